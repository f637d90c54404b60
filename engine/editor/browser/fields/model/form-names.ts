// Where a form names its own fields: in steps, conditions and comparisons. Paths start at the form.
import { type Edit, isMapping, valueAt, type ValuePath } from '../../../../model/edits.ts';
import { textOf, type Value } from './values.ts';

export interface Suggestion {
  value: string;
  label: string;
}

const comparisons = ['after', 'notBefore'];

const entriesAt = (form: Value, path: ValuePath): [string, Value][] => {
  const value = valueAt(form, path);
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
};

/** The fields that can be named at `path`: those of the form, and of the group that it is in. */
function fieldsAround(form: Value, path: ValuePath): Map<string, Value> {
  const isInGroup = path[0] === 'fields' && path[2] === 'fields';
  const own = path[0] === 'fields' ? path[isInGroup ? 3 : 1] : undefined;
  const row = isInGroup ? entriesAt(form, path.slice(0, 3)) : [];
  return new Map([...entriesAt(form, ['fields']), ...row].filter(([name]) => name !== own));
}

export const fieldNames = (form: Value, path: ValuePath): Suggestion[] =>
  Array.from(fieldsAround(form, path), ([name, field]) => ({
    value: name,
    label: textOf(valueAt(field, ['label'])) || name,
  }));

/** What the text at `path` is picked from, if it names a field or one of its answers. */
export function formSuggestions(form: Value, path: ValuePath): Suggestion[] | undefined {
  const isComparison = comparisons.includes(String(path.at(-1))) && path.at(-3) === 'fields';
  if (isComparison) {
    const type = valueAt(form, [...path.slice(0, -1), 'type']);
    const around = fieldsAround(form, path);
    return fieldNames(form, path).filter(
      ({ value }) => valueAt(around.get(value), ['type']) === type,
    );
  }
  const condition = path.lastIndexOf('showWhen');
  if (condition < 0) return undefined;
  const field = fieldsAround(form, path).get(String(path[condition + 1]));
  if (valueAt(field, ['type']) === 'checkbox') {
    return [
      { value: 'true', label: 'Ticked' },
      { value: 'false', label: 'Not ticked' },
    ];
  }
  return entriesAt(field, ['options']).map(([, option]) => ({
    value: textOf(isMapping(option) ? option.value : option),
    label: textOf(isMapping(option) ? option.label : option),
  }));
}

/** The places where steps list the field `name`. */
export const listingsOf = (form: Value, name: string): ValuePath[] =>
  entriesAt(form, ['steps']).flatMap(([step]) =>
    entriesAt(form, ['steps', Number(step), 'fields'])
      .filter(([, listed]) => listed === name)
      .map(([index]) => ['steps', Number(step), 'fields', Number(index)]),
  );

/** Gives the new name to all that refers to the field at `path`. */
export function renameReferences(form: Value, path: ValuePath, key: string): Edit[] {
  const name = String(path.at(-1));
  const isTop = path.length === 2;
  const fieldsIn = (list: ValuePath): ValuePath[] =>
    entriesAt(form, list).flatMap(([each]) => {
      const row = [...list, each, 'fields'];
      // Inside a group, its own field of that name is meant.
      const isHidden = valueAt(form, [...row, name]) !== undefined;
      return [[...list, each], ...(isHidden ? [] : fieldsIn(row))];
    });
  const steps = isTop ? entriesAt(form, ['steps']).map(([step]) => ['steps', Number(step)]) : [];
  const holders = [...fieldsIn(path.slice(0, -1)), ...steps];
  const texts = [
    ...(isTop ? listingsOf(form, name) : []),
    ...holders.flatMap((holder) => comparisons.map((each) => [...holder, each])),
  ];
  return [
    ...texts
      .filter((at) => valueAt(form, at) === name)
      .map((at): Edit => ({ op: 'set', path: at, value: key })),
    ...holders
      .map((holder) => [...holder, 'showWhen', name])
      .filter((at) => valueAt(form, at) !== undefined)
      .map((at): Edit => ({ op: 'renameKey', path: at, key })),
  ];
}
