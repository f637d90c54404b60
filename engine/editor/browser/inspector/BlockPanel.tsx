import type { JSONSchema7 } from 'json-schema';
import { ArrowDown, ArrowUp, ChevronLeft, Copy, TextCursorInput, Trash2 } from 'lucide-static';
import type { ReactNode } from 'react';
import { Button as PlainButton } from 'react-aria-components';
import { startsWith, valueAt, type ValuePath } from '../../../model/edits.ts';
import { count } from '../../../model/text.ts';
import type { ContentDocument, Schemas, SiteOutline } from '../../protocol.ts';
import { Fields } from '../fields/Fields.tsx';
import { samePath } from '../fields/model/values.ts';
import { keyOf } from '../state/address.ts';
import {
  canShift,
  deleteBlock,
  duplicateBlock,
  nameOf,
  select,
  shiftBlock,
  typeAt,
} from '../state/blocks.ts';
import { edit, open } from '../state/session.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import styles from './Inspector.module.css';
import { Panel } from './Panel.tsx';

interface Props {
  path: ValuePath;
  document: ContentDocument;
  site: SiteOutline;
  schemas: Schemas;
}

export function BlockPanel({ path, document, site, schemas }: Props): ReactNode {
  const type = typeAt(document.value, path);
  const schema = type && schemas.blocks[type]?.schema;
  const shared = document.shared.findLast((each) => startsWith(path, each.path));
  const form = schema ? formOf(schema, { path, document, site }) : undefined;
  const isOwn = ({ path: at }: { path: ValuePath }) =>
    schema ? samePath(at, path) || samePath(at, [...path, 'type']) : startsWith(at, path);
  const shift = (by: 1 | -1) => ({
    // Not disabled, which would take the focus away as the block reaches an end.
    'aria-disabled': !canShift(document.value, path, by),
    onPress: () => shiftBlock(path, by),
  });
  return (
    <Panel
      context={
        <PlainButton className={styles.back} onPress={() => select()}>
          <Icon svg={ChevronLeft} />
          Page
        </PlainButton>
      }
      title={nameOf(type, schemas)}
      diagnostics={document.diagnostics.filter(isOwn)}
      actions={
        <>
          <IconButton icon={ArrowUp} label="Move block up" {...shift(-1)} />
          <IconButton icon={ArrowDown} label="Move block down" {...shift(1)} />
          <IconButton icon={Copy} label="Duplicate block" onPress={() => duplicateBlock(path)} />
          <IconButton icon={Trash2} label="Delete block" onPress={() => deleteBlock(path)} />
        </>
      }
      bodyKey={keyOf(path)}
    >
      {shared && (
        <Notice tone="shared">
          This block is shared: it is written{' '}
          {shared.via === 'include' ? `in ${shared.name}` : `under the name “${shared.name}”`}, and
          shows on {count(shared.pages, 'page')}.
        </Notice>
      )}
      {form && (
        <Button
          icon={TextCursorInput}
          onPress={() => open({ file: form.file, on: document.route })}
        >
          Edit the questions of “{form.name}”
        </Button>
      )}
      {schema && (
        <Fields
          key={type}
          document={document}
          site={site}
          path={path}
          schema={schema}
          hide={['type']}
          onEdit={edit}
        />
      )}
    </Panel>
  );
}

/** The form that the block places, in the page's language. */
function formOf(schema: JSONSchema7, { path, document, site }: Omit<Props, 'schemas'>) {
  const properties = Object.entries(schema.properties ?? {}) as [string, JSONSchema7][];
  const [key, property] = properties.find(([, { format }]) => format === 'form') ?? [];
  const name = key && (valueAt(document.value, [...path, key]) ?? property?.default);
  const lang = site.pages.find(({ file }) => file === document.file)?.lang;
  return site.forms.find((form) => form.name === name && form.lang === lang);
}
