// A form's steps, and the fields that each one asks.
import type { Registry } from '@rjsf/utils';
import { type ReactNode, useState } from 'react';
import { type Edit, valueAt } from '../../../../model/edits.ts';
import { count } from '../../../../model/text.ts';
import { asList } from '../../state/apply.ts';
import { removeEdits } from '../model/edits.ts';
import { addStep, moveToStep, removeStep, spareFields } from '../model/form-steps.ts';
import { textOf } from '../model/values.ts';
import { Notes } from '../Notes.tsx';
import { type Field, usePanel } from '../panel.ts';
import { bare, Child } from './Child.tsx';
import { NameDialog } from './EntryDialogs.tsx';
import { Rows, useRowKeys } from './Rows.tsx';
import styles from './structure.module.css';

export function Steps({ field, registry }: { field: Field; registry: Registry }): ReactNode {
  const { root, form, isTranslatedForm, edit } = usePanel();
  const { path, schema } = field;
  const steps = asList(field.value);
  const order = useRowKeys(steps.length);
  // A translation's steps hold only words, and follow the original's by their order.
  const adding: Edit[] = isTranslatedForm
    ? [{ op: 'set', path, value: [...steps, { title: 'New step' }] }]
    : addStep(form);
  const rows = steps.map((step, index) => ({
    path: [...path, index],
    name: textOf(valueAt(step, ['title'])) || `Step ${index + 1}`,
    detail: isTranslatedForm ? '' : count(asList(valueAt(step, ['fields'])).length, 'field'),
    folds: true,
    commands: [],
    children: (
      <Child
        registry={registry}
        path={[...path, index]}
        schema={schema.items ?? {}}
        uiSchema={bare(`Step ${index + 1}`)}
      />
    ),
  }));
  return (
    <Rows
      rows={rows}
      order={order}
      noun="step"
      canAdd={adding.length > 0}
      canRemove
      onAdd={() => {
        order.insert(steps.length);
        edit(adding);
      }}
      onRemove={(index) =>
        edit(isTranslatedForm ? removeEdits(root, [...path, index]) : removeStep(form, index))
      }
      onMove={(from, to) => edit([{ op: 'move', from: [...path, from], path: [...path, to] }])}
    />
  );
}

export function StepFields({ field: { path, value } }: { field: Field }): ReactNode {
  const { form, edit } = usePanel();
  const names = asList(value).map(textOf);
  const order = useRowKeys(names.length);
  const [isPicking, setPicking] = useState(false);
  const choices = spareFields(form).filter((choice) => !names.includes(choice.value));
  const rows = names.map((name, index) => {
    const label = textOf(valueAt(form, ['fields', name, 'label'])) || name;
    const children = (
      <>
        <bdi className={styles.listed}>{label}</bdi>
        <Notes path={[...path, index]} />
      </>
    );
    return { path: [...path, index], name: label, folds: false, commands: [], children };
  });
  return (
    <>
      <Rows
        rows={rows}
        order={order}
        noun="a field to this step"
        canAdd={choices.length > 0}
        canRemove={names.length > 1}
        onAdd={() => setPicking(true)}
        onRemove={(index) => edit([{ op: 'remove', path: [...path, index] }])}
        onMove={(from, to) => edit([{ op: 'move', from: [...path, from], path: [...path, to] }])}
      />
      {isPicking && (
        <NameDialog
          title="Move a field to this step"
          taken={names}
          choices={choices}
          onName={(name) => {
            const step = Number(path[1]);
            // A step that lists nothing yet has no list to insert into.
            const list = Array.isArray(value) ? [] : [{ op: 'set' as const, path, value: [] }];
            edit([...list, ...moveToStep(form, name, step)]);
          }}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
