// What the schema of a form's field does not say.
import { type Json, valueAt, type ValuePath } from '../../../../model/edits.ts';
import { inWords } from './labels.ts';
import type { FieldSchema } from './schemas.ts';
import { textOf, type Value } from './values.ts';

export const isFormField = (schema: FieldSchema): boolean =>
  schema.properties?.type?.enum?.includes('checkboxes') === true;

const texts = ['text', 'textarea', 'email', 'phone', 'url'];
const choices = ['select', 'radio', 'checkboxes'];
const ordered = ['number', 'date', 'time'];
const ranged = [...ordered, 'checkboxes', 'group'];

/** The types that a key is offered for. One that is not here is offered for all but `hidden`. */
const typesByKey = new Map(
  Object.entries({
    minLength: texts,
    maxLength: texts,
    pattern: texts,
    placeholder: [...texts, 'number', 'select'],
    autocomplete: [...texts, 'number', 'date', 'select'],
    value: [...texts, ...ordered, ...choices, 'checkbox'],
    digits: ['phone'],
    integer: ['number'],
    min: ranged,
    max: ranged,
    rows: ['textarea'],
    options: choices,
    accept: ['file'],
    maxSize: ['file'],
    after: ordered,
    notBefore: ordered,
    fields: ['group'],
    itemLabel: ['group'],
  }),
);

export function fitsFormField(schema: FieldSchema, field: Value, key: string): boolean {
  if (!isFormField(schema)) return true;
  const type = textOf(valueAt(field, ['type']));
  if (type === 'hidden') return ['type', 'value', 'required', 'sendAs'].includes(key);
  return typesByKey.get(key)?.includes(type) ?? true;
}

const wordKeys = {
  form: ['fields', 'steps', 'consent', 'labels', 'messages', 'feedback', 'redirect'],
  field: ['label', 'hint', 'placeholder', 'options', 'itemLabel', 'fields', 'messages'],
  step: ['title', 'text'],
};

/** Whether a translation offers this key of the mapping at `path`. The rest is for every language. */
export function isTranslated(schema: FieldSchema, path: ValuePath, key: string): boolean {
  if (path.length === 0) return wordKeys.form.includes(key);
  if (isFormField(schema)) return wordKeys.field.includes(key);
  return path[0] !== 'steps' || wordKeys.step.includes(key);
}

export function newFormField(type: string, label: string): Json {
  if (type === 'hidden') return { type };
  if (choices.includes(type)) return { type, label, options: ['First choice', 'Second choice'] };
  if (type === 'group') return { type, label, fields: { name: { type: 'text', label: 'Name' } } };
  return { type, label };
}

/** "Your e-mail address?" is sent as `yourEmailAddress`. */
export function fieldNameFor(label: string, taken: string[]): string {
  const words = label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’-]/gu, '')
    .match(/[a-z][a-z\d]*/g) ?? ['field'];
  const name = words
    .slice(0, 3)
    .map((word, index) => (index > 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word))
    .join('');
  let free = name;
  for (let number = 2; taken.includes(free) || free in Object.prototype; number++)
    free = `${name}${number}`;
  return free;
}

const typeLabels = new Map(
  Object.entries({
    text: 'Short text',
    textarea: 'Long text',
    email: 'E-mail address',
    phone: 'Phone number',
    url: 'Web address',
    select: 'Dropdown',
    radio: 'One of several',
    checkbox: 'Tick box',
    checkboxes: 'Any of several',
    group: 'Repeating group',
  }),
);

export const typeLabelOf = (type: string): string => typeLabels.get(type) ?? inWords(type);
