import Form from '@rjsf/core';
import { customizeValidator } from '@rjsf/validator-ajv8';
import type { JSONSchema7 } from 'json-schema';
import { type ReactNode, useEffect } from 'react';
import { type Edit, valueAt, type ValuePath } from '../../../model/edits.ts';
import type { ContentDocument, SiteOutline } from '../../protocol.ts';
import { setState, useEditor } from '../state/store.ts';
import { below } from './model/edits.ts';
import { labelOf } from './model/labels.ts';
import { placeDiagnostics, within } from './model/notes.ts';
import { pathOfWords } from './model/pointed.ts';
import { type FieldSchema, withoutKeys } from './model/schemas.ts';
import { Notes } from './Notes.tsx';
import { type Panel, PanelContext } from './panel.ts';
import { fields, templates } from './registry.tsx';
import { bare } from './structure/Child.tsx';
import styles from './structure/structure.module.css';

interface Props {
  document: ContentDocument;
  /** Of the value to edit, in `document.value`. */
  path: ValuePath;
  schema: JSONSchema7;
  /** Keys to leave out. */
  hide?: string[];
  site: SiteOutline;
  onEdit: (edits: Edit[]) => void;
}

// It only picks among a schema's branches. What is wrong with a value is for `check` to say.
const validator = customizeValidator({ ajvOptionsOverrides: { validateFormats: false } });
const noDefaults = {
  emptyObjectFields: 'skipDefaults',
  arrayMinItems: { populate: 'never' },
  constAsDefaults: 'never',
} as const;

export function Fields({ document, path, schema, hide = [], site, onEdit }: Props): ReactNode {
  const value = valueAt(document.value, path);
  const root = {
    schema: schema as FieldSchema,
    value,
    isOptional: typeof path.at(-1) === 'string',
  };
  const words = useEditor((state) => state.pointedWords);
  useEffect(() => {
    if (words !== undefined) setState({ pointedWords: undefined });
  }, [words]);
  const panel: Panel = {
    root,
    file: document.file,
    site,
    diagnostics: placeDiagnostics(document.diagnostics, path, root, hide),
    form: document.kind === 'form' && path.length === 0 ? value : undefined,
    isTranslatedForm: document.kind === 'form' && document.original !== undefined,
    shared: within(document.shared, path),
    inherited: within(document.inherited, path),
    pointed: words ? pathOfWords(value, words) : undefined,
    edit: (edits) => edits.length > 0 && onEdit(edits.map((edit) => below(path, edit))),
  };

  return (
    <PanelContext value={panel}>
      <div className={styles.stack}>
        <Notes path={[]} />
        <Form
          tagName="div"
          schema={withoutKeys(root.schema, hide) as JSONSchema7}
          formData={value}
          uiSchema={bare(labelOf(String(path.at(-1) ?? '')))}
          validator={validator}
          fields={fields}
          templates={templates}
          experimental_defaultFormStateBehavior={noDefaults}
        />
      </div>
    </PanelContext>
  );
}
