import type { ObjectFieldTemplateProps } from '@rjsf/utils';
import { ADDITIONAL_PROPERTY_FLAG } from '@rjsf/utils';
import { Fragment, type ReactNode, useState } from 'react';
import { isMapping, valueAt } from '../../../../model/edits.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Picture } from '../controls/Picture.tsx';
import { FieldNotes, Frame, Hint } from '../Frame.tsx';
import { removalOf } from '../model/edits.ts';
import { rankOf, rareKeys } from '../model/folding.ts';
import { fitsFormField, isTranslated } from '../model/form-fields.ts';
import { summaryOf } from '../model/labels.ts';
import { entrySchema, type FieldSchema, holdsBlocks, withoutKeys } from '../model/schemas.ts';
import { type Field, useField, usePanel } from '../panel.ts';
import { Entries } from './Entries.tsx';
import { FoldButton, useOpen } from './Fold.tsx';
import styles from './structure.module.css';

type Properties = ObjectFieldTemplateProps['properties'];

export function Mapping(props: ObjectFieldTemplateProps): ReactNode {
  const field = useField(props);
  // RJSF lists the keys that a mapping happens to hold among those that its schema declares.
  const free = Object.entries(field.schema.properties ?? {})
    .filter(([, property]) => ADDITIONAL_PROPERTY_FLAG in property)
    .map(([key]) => key);
  const declared = withoutKeys(field.schema, free);
  const properties = props.properties.filter(({ name }) => !free.includes(name));
  const schema = properties.length > 0 ? declared : { ...declared, properties: undefined };
  const own = { ...field, schema };
  if (schema.format === 'image') return <Picture field={own} properties={properties} />;

  const entries = entrySchema(schema) && <Entries field={own} registry={props.registry} />;
  if (!schema.properties) {
    return (
      <Frame field={own} isGroup>
        {entries}
      </Frame>
    );
  }
  const keys = (
    <>
      <Keys field={own} properties={properties} />
      {entries}
    </>
  );
  if (!field.isBare) return <Section field={own}>{keys}</Section>;
  return (
    <div className={styles.stack}>
      <FieldNotes field={own} />
      {keys}
    </div>
  );
}

function Section({ field, children }: { field: Field; children: ReactNode }): ReactNode {
  const { root } = usePanel();
  const { path, label, value, isRequired } = field;
  const isSmall = isMapping(value) && Object.values(value).every((v) => typeof v !== 'object');
  const [isOpen, toggle] = useOpen([path], isRequired || isSmall);
  const detail = isOpen ? '' : value === undefined ? 'Not set' : summaryOf(value);
  return (
    <div className={styles.section} role="group" aria-label={label}>
      <FoldButton label={label} detail={detail} isOpen={isOpen} onToggle={toggle} />
      {isOpen && (
        <div className={styles.inside}>
          <Hint field={field} />
          <FieldNotes field={field} />
          {children}
          {value !== undefined && !isRequired && removalOf(root, path) && (
            <div>
              <Button
                onPress={() => {
                  field.clear();
                  toggle();
                }}
              >
                Remove {label.toLowerCase()}
              </Button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function Keys({ field, properties }: { field: Field; properties: Properties }): ReactNode {
  const { diagnostics, isTranslatedForm } = usePanel();
  const { schema, value, path } = field;
  const has = (key: string): boolean => valueAt(value, [key]) !== undefined;
  // Settled once, so that no field moves while it is filled in.
  const [rare] = useState(() => rareKeys(schema).filter((key) => !has(key)));
  const [wasSample] = useState(() => has('sample'));
  const ordered = properties.toSorted((a, b) => rankOf(a.name) - rankOf(b.name));
  const shown = ordered.filter(({ name }) => {
    const property: FieldSchema = schema.properties?.[name] ?? {};
    // The mark of stand-in content is only there to be taken off.
    if (property.format === 'sample') return wasSample || has(name);
    const isNamed = diagnostics.some((problem) => problem.field[path.length] === name);
    if (isTranslatedForm && !isNamed && !isTranslated(schema, path, name)) return false;
    return !holdsBlocks(property) && (has(name) || isNamed || fitsFormField(schema, value, name));
  });
  const folded = shown.filter(({ name }) => rare.includes(name));
  const [isOpen, toggle] = useOpen(folded.map(({ name }) => [...path, name]));
  const draw = (list: Properties): ReactNode =>
    list.map(({ name, content }) => <Fragment key={name}>{content}</Fragment>);
  return (
    <>
      {draw(shown.filter((property) => !folded.includes(property)))}
      {folded.length > 0 && (
        <div className={styles.more}>
          <FoldButton label="More options" isOpen={isOpen} onToggle={toggle} />
        </div>
      )}
      {isOpen && draw(folded)}
    </>
  );
}
