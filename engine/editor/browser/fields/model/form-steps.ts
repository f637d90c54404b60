// Edits to a form's steps that keep each field in exactly one step, and no step empty.
import { type Edit, valueAt } from '../../../../model/edits.ts';
import { fieldNames, listingsOf, type Suggestion } from './form-names.ts';
import { textOf, type Value } from './values.ts';

function listAt(value: Value, key: string): Value[] {
  const list = valueAt(value, [key]);
  return Array.isArray(list) ? list : [];
}

/** The names that each step lists. */
const stepsOf = (form: Value): string[][] =>
  listAt(form, 'steps').map((step) => listAt(step, 'fields').map(textOf));

const askedFields = (form: Value): Suggestion[] =>
  fieldNames(form, []).filter(({ value }) => valueAt(form, ['fields', value, 'type']) !== 'hidden');

/** A new field is asked in the last step, if the form has steps. */
export function listInStep(form: Value, name: string, step = stepsOf(form).length - 1): Edit[] {
  const names = stepsOf(form)[step];
  if (!names) return [];
  return [{ op: 'insert', path: ['steps', step, 'fields', names.length], value: name }];
}

/** A step goes with its last field. */
export function unlist(form: Value, name: string): Edit[] {
  const steps = stepsOf(form);
  return listingsOf(form, name)
    .toReversed()
    .map((path) => {
      const isLast = steps[Number(path[1])]?.length === 1;
      return { op: 'remove', path: isLast ? path.slice(0, steps.length > 1 ? 2 : 1) : path };
    });
}

/** Those that another step can take: fields in no step, and those that leave none empty. */
export function spareFields(form: Value): Suggestion[] {
  const alone = stepsOf(form).flatMap((names) => (names.length === 1 ? names : []));
  return askedFields(form).filter(({ value }) => !alone.includes(value));
}

export const moveToStep = (form: Value, name: string, step: number): Edit[] => [
  ...unlist(form, name),
  ...listInStep(form, name, step),
];

/** It takes the fields that are in no step, or else the last that can be spared. None, if there is none. */
export function addStep(form: Value): Edit[] {
  const steps = stepsOf(form);
  const listed = steps.flat();
  const spare = spareFields(form).map(({ value }) => value);
  const unlisted = spare.filter((name) => !listed.includes(name));
  const fields =
    unlisted.length > 0 ? unlisted : listed.filter((name) => spare.includes(name)).slice(-1);
  if (fields.length === 0) return [];
  const step = { title: 'New step', fields };
  if (steps.length === 0) return [{ op: 'set', path: ['steps'], value: [step] }];
  return [
    ...fields.flatMap((name) => unlist(form, name)),
    { op: 'insert', path: ['steps', steps.length], value: step },
  ];
}

/** Its fields join the step before, or for the first the one after, and so keep their order. */
export function removeStep(form: Value, index: number): Edit[] {
  const steps = stepsOf(form);
  if (steps.length === 1) return [{ op: 'remove', path: ['steps'] }];
  const [heir, start] = index === 0 ? [1, 0] : [index - 1, steps[index - 1]?.length ?? 0];
  return [
    ...(steps[index] ?? []).map((value, offset): Edit => ({
      op: 'insert',
      path: ['steps', heir, 'fields', start + offset],
      value,
    })),
    { op: 'remove', path: ['steps', index] },
  ];
}
