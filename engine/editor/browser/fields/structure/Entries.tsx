import type { Registry } from '@rjsf/utils';
import { Pencil } from 'lucide-static';
import { type ReactNode, useState } from 'react';
import { isMapping, type Json, valueAt } from '../../../../model/edits.ts';
import { removeEdits, setEdits } from '../model/edits.ts';
import { isFormField, typeLabelOf } from '../model/form-fields.ts';
import { fieldNames, renameReferences } from '../model/form-names.ts';
import { listInStep, unlist } from '../model/form-steps.ts';
import { nounOf, summaryOf } from '../model/labels.ts';
import { newValue } from '../model/new-values.ts';
import { declaredSchema, entrySchema, hasParts } from '../model/schemas.ts';
import { textOf } from '../model/values.ts';
import { type Field, usePanel } from '../panel.ts';
import { bare, Child } from './Child.tsx';
import { NameDialog, NewFormField } from './EntryDialogs.tsx';
import { Rows, useRowKeys } from './Rows.tsx';

/** The keys of a mapping that its author names, such as a form's fields. */
export function Entries({ field, registry }: { field: Field; registry: Registry }): ReactNode {
  const { root, form, isTranslatedForm, diagnostics, edit } = usePanel();
  const { path, schema, value, isRequired } = field;
  const taken = isMapping(value) ? Object.keys(value) : [];
  const keys = taken.filter((key) => !declaredSchema(schema, key));
  const entry = entrySchema(schema) ?? {};
  const isForm = isFormField(entry);
  const isTop = isForm && path.length === 1;
  // A translation has the fields of its original. One that has gone from there is an error, and can go.
  const isFixed = isForm && isTranslatedForm;
  const hasError = diagnostics.some(({ code }) => code === 'translation-conflict');
  const order = useRowKeys(keys.length);
  const [dialog, setDialog] = useState<{ renames?: string }>();
  const isCondition = path.at(-1) === 'showWhen';
  const asked = isCondition && form ? fieldNames(form, path) : undefined;
  const noun = isCondition ? 'condition' : nounOf(field.label, entry);
  const at = (index: number) => [...path, keys[index] ?? ''];

  function add(key: string, added: Json): void {
    order.insert(keys.length);
    const isAsked = isTop && valueAt(added, ['type']) !== 'hidden';
    edit([...setEdits(root, [...path, key], added), ...(isAsked ? listInStep(form, key) : [])]);
  }
  function rename(from: string, key: string): void {
    const references = isForm ? renameReferences(form, [...path, from], key) : [];
    edit([...references, { op: 'renameKey', path: [...path, from], key }]);
  }
  function remove(index: number): void {
    edit([
      ...removeEdits(root, at(index)),
      ...(isTop && !isFixed ? unlist(form, keys[index] ?? '') : []),
    ]);
  }

  const rows = keys.map((key, index) => {
    const held = valueAt(value, [key]);
    const folds = hasParts(entry, held);
    const type = textOf(valueAt(held, ['type']));
    const title = asked?.find((each) => each.value === key)?.label ?? key;
    const uiSchema = folds ? bare(title) : { 'ui:title': title, 'ui:description': '' };
    return {
      path: at(index),
      name: (isForm && textOf(valueAt(held, ['label']))) || title,
      detail: isForm ? typeLabelOf(type) : summaryOf(held),
      folds,
      commands: [
        {
          label: 'Rename',
          icon: Pencil,
          isDisabled: isFixed,
          run: () => setDialog({ renames: key }),
        },
      ],
      children: <Child registry={registry} path={at(index)} schema={entry} uiSchema={uiSchema} />,
    };
  });
  const common = { taken, onClose: () => setDialog(undefined) };
  const renamed = dialog?.renames;
  return (
    <>
      <Rows
        rows={rows}
        order={order}
        noun={noun}
        canAdd={!isFixed}
        canRemove={isFixed ? hasError : taken.length > 1 || !isRequired}
        onAdd={() => setDialog({})}
        onRemove={remove}
        onMove={(from, to) =>
          edit([{ op: 'moveKey', path: at(from), index: taken.indexOf(keys[to] ?? '') }])
        }
      />
      {dialog &&
        (isForm && renamed === undefined ? (
          <NewFormField {...common} schema={entry} onAdd={add} />
        ) : (
          <NameDialog
            {...common}
            title={renamed === undefined ? `Add ${noun}` : `Rename “${renamed}”`}
            name={renamed}
            hint={isForm ? 'Answers are sent and stored under this name.' : field.hint}
            rule={schema.propertyNames}
            choices={asked}
            onName={(key) =>
              renamed === undefined ? add(key, newValue(entry, '')) : rename(renamed, key)
            }
          />
        ))}
    </>
  );
}
