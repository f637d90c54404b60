// What every field knows of its panel. Fields read and write here rather than through RJSF's own state,
// which holds whole values, and so could not tell a moved item from two changed ones.
import type { FieldProps } from '@rjsf/utils';
import { createContext, use, useEffect, useId } from 'react';
import { type Edit, type Json, valueAt, type ValuePath } from '../../../model/edits.ts';
import type { ContentDocument, SharedValue, SiteOutline } from '../../protocol.ts';
import { clearEdits, type Root, setEdits } from './model/edits.ts';
import { hintOf, labelOf } from './model/labels.ts';
import type { PlacedDiagnostic } from './model/notes.ts';
import type { FieldSchema } from './model/schemas.ts';
import { samePath, type Value } from './model/values.ts';

/** All paths start at `root`. */
export interface Panel {
  root: Root;
  file: string;
  site: SiteOutline;
  /** The root's value, if it is a whole form. */
  form: Value;
  /** It is a form's translation, in which only the words may differ. */
  isTranslatedForm: boolean;
  inherited: ContentDocument['inherited'];
  diagnostics: PlacedDiagnostic[];
  shared: SharedValue[];
  /** For one render, the value that was clicked on the canvas. */
  pointed?: ValuePath;
  edit: (edits: Edit[]) => void;
}

export const PanelContext = createContext<Panel | undefined>(undefined);

export function usePanel(): Panel {
  const panel = use(PanelContext);
  if (!panel) throw new Error('A field must stand inside <Fields>.');
  return panel;
}

export interface Field {
  id: string;
  path: ValuePath;
  schema: FieldSchema;
  value: Value;
  label: string;
  hint?: string;
  isRequired: boolean;
  /** Its row or panel names it, and shows its notes. */
  isBare: boolean;
  set: (value: Json) => void;
  clear: () => void;
  /** For its control. */
  aria: {
    id: string;
    'aria-labelledby': string;
    'aria-describedby': string;
    'aria-invalid'?: true;
  };
}

type Props = Pick<FieldProps, 'fieldPathId' | 'schema' | 'uiSchema' | 'required'>;

export function useField({ fieldPathId: { path }, uiSchema, required, ...props }: Props): Field {
  const { root, diagnostics, pointed, edit } = usePanel();
  const id = useId();
  const isPointed = pointed !== undefined && samePath(pointed, path);
  useEffect(() => {
    const control = isPointed ? document.getElementById(id) : undefined;
    control?.focus();
    if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
  }, [id, isPointed]);
  const schema = props.schema as FieldSchema;
  const value = valueAt(root.value, path);
  const isBare = uiSchema?.['ui:label'] === false;
  const hasError = diagnostics.some(
    ({ field, severity }) => severity === 'error' && samePath(field, path),
  );
  const label = uiSchema?.['ui:title'] ?? schema.title ?? labelOf(String(path.at(-1) ?? ''));
  return {
    id,
    path,
    schema,
    value,
    label,
    hint: isBare ? undefined : (uiSchema?.['ui:description'] ?? hintOf(schema, label)),
    isRequired: required === true,
    isBare,
    set: (next) => edit(next === value ? [] : setEdits(root, path, next)),
    clear: () => edit(clearEdits(root, path)),
    aria: {
      id,
      'aria-labelledby': `${id}-label`,
      'aria-describedby': `${id}-hint ${id}-notes`,
      'aria-invalid': hasError || undefined,
    },
  };
}

/** For a button that goes with the value: the focus moves to the field's own control. */
export function clearAndFocus(field: Field): void {
  document.getElementById(field.id)?.focus();
  field.clear();
}
