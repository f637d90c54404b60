import { FileWarning } from 'lucide-static';
import type { ReactNode } from 'react';
import { valueAt } from '../../../model/edits.ts';
import type { ContentDocument, Schemas, SiteOutline } from '../../protocol.ts';
import { Fields } from '../fields/Fields.tsx';
import { MarkdownEditor } from '../fields/MarkdownEditor.tsx';
import { Loading } from '../frame/Messages.tsx';
import { PageMenu } from '../pages/PageMenu.tsx';
import { pathOf } from '../state/address.ts';
import { edit, editBody } from '../state/session.ts';
import { useEditor } from '../state/store.ts';
import { EmptyState, Notice } from '../../../ui/Notice.tsx';
import { BlockPanel } from './BlockPanel.tsx';
import { Panel } from './Panel.tsx';
import { sectionNamed, sectionOf } from './sections.ts';

interface Props {
  document: ContentDocument;
  site: SiteOutline;
  schemas: Schemas;
}

/** The fields of whatever is selected. */
export function Inspector(): ReactNode {
  const document = useEditor((state) => state.document);
  const site = useEditor((state) => state.site);
  const schemas = useEditor((state) => state.schemas);
  const { file, block, section } = useEditor((state) => state.address);
  if (!document || !site || !schemas || document.file !== file) return <Loading />;
  const props = { document, site, schemas };

  if (document.value === undefined)
    return (
      <Panel context="Cannot be opened" title={document.file} diagnostics={document.diagnostics}>
        <EmptyState icon={FileWarning} title="This file has a typing mistake">
          It needs to be put right in a text editor. It will open here as soon as it is saved.
        </EmptyState>
      </Panel>
    );
  if (document.kind === 'settings')
    return <SettingsPanel key={`${file} ${section}`} id={section} {...props} />;
  if (document.kind === 'form') return <FormPanel key={file} {...props} />;
  if (block && valueAt(document.value, pathOf(block)) !== undefined)
    return <BlockPanel path={pathOf(block)} {...props} />;
  return <PagePanel key={file} {...props} />;
}

const aboutFile = ({ diagnostics }: ContentDocument, ...keys: string[]) =>
  diagnostics.filter(({ path }) => path.length === 0 || keys.includes(path.join()));

function PagePanel({ document, site, schemas }: Props): ReactNode {
  const { file, route, body } = document;
  return (
    <Panel
      context={body === undefined ? 'Page' : 'Article'}
      title={site.pages.find((page) => page.file === file)?.title || route}
      actions={<PageMenu file={file} />}
      diagnostics={aboutFile(document, 'blocks')}
    >
      {body !== undefined && (
        <MarkdownEditor label="Text" file={file} value={body} onChange={editBody} />
      )}
      <Fields
        document={document}
        site={site}
        path={[]}
        schema={schemas.page}
        hide={['blocks']}
        onEdit={edit}
      />
    </Panel>
  );
}

function SettingsPanel({ id, document, site, schemas }: Props & { id?: string }): ReactNode {
  const section = sectionNamed(id);
  const { properties = {} } = schemas.settings;
  const only = section.keys?.length === 1 ? section.keys[0] : undefined;
  const own = only && properties[only];
  const fields =
    typeof own === 'object' && only
      ? { path: [only], schema: own }
      : {
          path: [],
          schema: schemas.settings,
          hide: Object.keys(properties).filter((key) => sectionOf(key) !== section),
        };
  const language = site.languages.find(({ settings }) => settings === document.file);
  const isTranslation = language && language !== site.languages[0];
  return (
    <Panel
      context={isTranslation ? `All pages in ${language.label}` : 'All pages'}
      title={section.title}
      diagnostics={only ? aboutFile(document, only) : aboutFile(document)}
    >
      <Fields document={document} site={site} onEdit={edit} {...fields} />
    </Panel>
  );
}

function FormPanel({ document, site, schemas }: Props): ReactNode {
  const name = site.forms.find(({ file }) => file === document.file)?.name ?? document.file;
  return (
    <Panel context="Form, wherever it is placed" title={name} diagnostics={aboutFile(document)}>
      {document.original && (
        <Notice>
          Only the words are translated here. The questions and their rules are those of the form in{' '}
          {site.languages[0]?.label}.
        </Notice>
      )}
      <Fields document={document} site={site} path={[]} schema={schemas.form} onEdit={edit} />
    </Panel>
  );
}
