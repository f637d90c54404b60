import type { FieldProps, Registry } from '@rjsf/utils';
import { Copy } from 'lucide-static';
import type { ReactNode } from 'react';
import { type Edit, startsWith, valueAt, type ValuePath } from '../../../../model/edits.ts';
import { Checkboxes } from '../controls/Choices.tsx';
import { OptionWords } from '../controls/OptionWords.tsx';
import { Frame } from '../Frame.tsx';
import { followersOf } from '../model/columns.ts';
import { removeEdits, setEdits } from '../model/edits.ts';
import { detailOf, inWords, nounOf, summaryOf } from '../model/labels.ts';
import { newValue } from '../model/new-values.ts';
import { type FieldSchema, hasParts } from '../model/schemas.ts';
import { isBlank } from '../model/values.ts';
import { type Field, useField, usePanel } from '../panel.ts';
import { bare, Child } from './Child.tsx';
import { Rows, useRowKeys } from './Rows.tsx';
import { StepFields, Steps } from './Steps.tsx';
import styles from './structure.module.css';

interface Props {
  field: Field;
  registry: Registry;
}

export function List(props: FieldProps): ReactNode {
  const field = useField(props);
  const { root, form, isTranslatedForm, diagnostics } = usePanel();
  const { schema, value, path } = field;
  if (schema.items?.enum) return <Checkboxes field={field} />;
  // Options that are at odds with the original's need all their controls.
  const isSound = !diagnostics.some(
    ({ code, field: at }) => code === 'translation-conflict' && startsWith(at, path),
  );
  if (isTranslatedForm && path.at(-1) === 'options' && isSound)
    return <OptionWords field={field} />;
  if (form && path[0] === 'steps' && (path.length === 1 || path[2] === 'fields')) {
    const Own = path.length === 1 ? Steps : StepFields;
    return (
      <Frame field={field} isGroup>
        <Own field={field} registry={props.registry} />
      </Frame>
    );
  }
  const columns = schema.sameLengthAs && valueAt(root.value, [schema.sameLengthAs]);
  const isInStep =
    Array.isArray(columns) && Array.isArray(value) && columns.length === value.length;
  return (
    <Frame field={field} isGroup>
      {isInStep ? (
        <div className={styles.stack}>
          {columns.map((column, index) => (
            <Child
              key={index}
              registry={props.registry}
              path={[...path, index]}
              schema={schema.items ?? {}}
              uiSchema={{
                'ui:title': summaryOf(column) || `Column ${index + 1}`,
                'ui:description': '',
              }}
            />
          ))}
        </div>
      ) : (
        <Items field={field} registry={props.registry} />
      )}
    </Frame>
  );
}

function Items({ field, registry }: Props): ReactNode {
  const { root, edit } = usePanel();
  const { path, schema, value, isRequired } = field;
  const list = Array.isArray(value) ? value : [];
  const { items = {}, minItems = 0, maxItems = Infinity } = schema;
  const order = useRowKeys(list.length);
  const noun = nounOf(field.label, items);
  const canAdd = list.length < maxItems;
  // A table's cells go with their column.
  const followers =
    path.length === 1 ? followersOf(String(path[0]), list.length, root.schema, root.value) : [];
  const inEach = (make: (at: ValuePath, itemSchema: FieldSchema) => Edit): void =>
    edit([{ path, items }, ...followers].map((each) => make(each.path, each.items)));
  const fresh = (itemSchema: FieldSchema) => newValue(itemSchema, `New ${noun}`, root.value);

  function add(): void {
    // A value that was written without its list becomes the first item.
    const kept = value === undefined || isBlank(value) ? [] : [value];
    order.insert(list.length);
    if (!Array.isArray(value)) edit(setEdits(root, path, [...kept, fresh(items)]));
    else inEach((at, each) => ({ op: 'insert', path: [...at, list.length], value: fresh(each) }));
  }
  function duplicate(index: number): void {
    order.insert(index + 1);
    inEach((at) => ({ op: 'copy', from: [...at, index], path: [...at, index + 1] }));
  }
  function remove(index: number): void {
    if (followers.length > 0) inEach((at) => ({ op: 'remove', path: [...at, index] }));
    else edit(removeEdits(root, [...path, index]));
  }

  const rows = list.map((item, index) => {
    const place = `${inWords(noun)} ${index + 1}`;
    const folds = hasParts(items, item);
    return {
      path: [...path, index],
      name: (folds && summaryOf(item)) || place,
      detail: detailOf(item),
      folds,
      commands: [
        { label: 'Duplicate', icon: Copy, isDisabled: !canAdd, run: () => duplicate(index) },
      ],
      children: (
        <Child registry={registry} path={[...path, index]} schema={items} uiSchema={bare(place)} />
      ),
    };
  });
  return (
    <Rows
      rows={rows}
      order={order}
      noun={noun}
      canAdd={canAdd}
      canRemove={list.length > minItems || (list.length === 1 && !isRequired)}
      onAdd={add}
      onRemove={remove}
      onMove={(from, to) =>
        inEach((at) => ({ op: 'move', from: [...at, from], path: [...at, to] }))
      }
    />
  );
}
