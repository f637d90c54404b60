// What a form's schema cannot say: rules that fit some types only, or that contradict each other.
import { either, type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import { isDate } from '../../model/dates.ts';
import type { FormDeclaration } from '../../model/declarations.ts';
import type { FieldDeclaration, FieldType } from '../../model/form.ts';
import { closest, keySpan, type Node, valueSpan } from '../../source/nodes.ts';
import { bytesOf, choiceTypes, maxUpload, optionsOf, textTypes } from './fields.ts';
import { fieldGroup } from './overrides.ts';

// RJSF reads the first as an option. The others would hide what React reads of the form element.
const reserved = ['classNames', 'nodeName', 'nodeType', 'parentNode'];
const ranged: FieldType[] = ['number', 'date', 'checkboxes'];
const appliesTo: Partial<Record<keyof FieldDeclaration, FieldType[]>> = {
  minLength: textTypes,
  maxLength: textTypes,
  pattern: textTypes,
  digits: ['phone'],
  min: ranged,
  max: ranged,
  rows: ['textarea'],
  options: choiceTypes,
  accept: ['file'],
  maxSize: ['file'],
};

const conflict = (span: Span, message: string, hint: string): Problem => ({
  code: 'form-conflict',
  span,
  message,
  hint,
});

export function findConflicts(
  formName: string,
  { fields }: FormDeclaration,
  form: Node,
): Problem[] {
  const all = closest(form, 'fields');
  return Object.entries(fields).flatMap(([name, field]) => {
    const node = closest(all, name);
    const misfits = [...misfitRules(field, node)];
    return [
      ...missingParts(name, field, keySpan(all, name)),
      ...(misfits.length > 0
        ? misfits
        : [...impossibleRules(field, node), ...optionConflicts(field, node)]),
      ...conditionConflicts(formName, name, fields, closest(node, 'showWhen')),
    ];
  });
}

function* missingParts(
  name: string,
  { type, label, options, required, value }: FieldDeclaration,
  span: Span,
) {
  if (name in Object.prototype || reserved.includes(name))
    yield conflict(span, `${quote(name)} cannot be the name of a field.`, 'Choose another name.');
  if (type !== 'hidden' && !label)
    yield conflict(
      span,
      `The field ${quote(name)} has no label.`,
      'Add label: … so that visitors know what to enter.',
    );
  if (choiceTypes.includes(type) && !options)
    yield conflict(
      span,
      `The ${type} field ${quote(name)} has no options.`,
      'Add options: [First, Second].',
    );
  if (type === 'hidden' && required && value === '')
    yield conflict(
      span,
      `The hidden field ${quote(name)} is required, but its value is empty.`,
      'Give it a value, or remove "required".',
    );
}

function* misfitRules(field: FieldDeclaration, node: Node) {
  for (const [rule, types] of Object.entries(appliesTo)) {
    if (rule in field && !types.includes(field.type)) {
      yield conflict(
        keySpan(node, rule),
        `"${rule}" does not apply to a field of type ${field.type}.`,
        `Remove it, or make the type ${either(types)}.`,
      );
    }
  }
}

function* impossibleRules(field: FieldDeclaration, node: Node) {
  const at = (key: string) => valueSpan(closest(node, key));
  for (const key of ['min', 'max'] as const) {
    const bound = field[key];
    const fits = field.type === 'date' ? isDate(String(bound)) : typeof bound === 'number';
    if (bound !== undefined && !fits)
      yield conflict(
        at(key),
        `"${key}" does not fit a ${field.type} field.`,
        field.type === 'date' ? 'Write a date such as 2030-01-31.' : 'Write a number.',
      );
  }
  for (const [low, high] of [
    ['min', 'max'],
    ['minLength', 'maxLength'],
    ['digits', 'maxLength'],
    ['minLength', 'digits'],
  ] as const) {
    const [least, most] = [field[low], field[high]];
    if (least !== undefined && most !== undefined && least > most)
      yield conflict(
        at(low),
        `"${low}" is above "${high}", so no answer can pass.`,
        `Lower "${low}", or raise "${high}".`,
      );
  }
  if (field.digits && field.pattern)
    yield conflict(
      keySpan(node, 'pattern'),
      'A field cannot have both "digits" and "pattern".',
      'Keep one of them. In a block, digits: false removes that rule.',
    );
  if (field.pattern && !compiles(field.pattern))
    yield conflict(
      at('pattern'),
      'This pattern is not a valid regular expression.',
      'Check its brackets and backslashes, and put it in single quotes.',
    );
  const size = field.maxSize ? bytesOf(field.maxSize) : 1;
  if (size < 1 || size > maxUpload)
    yield conflict(
      at('maxSize'),
      '"maxSize" must be above 0 and at most 50MB.',
      'Write a size such as 10MB.',
    );
  if (field.type === 'file' && field.value !== undefined)
    yield conflict(at('value'), 'A file field cannot have a value.', 'Remove it.');
  if (field.type === 'checkbox' && field.value && !['true', 'false'].includes(field.value))
    yield conflict(at('value'), 'A checkbox starts as true or false.', 'Write true to tick it.');
  if (field.type === 'hidden' && field.showWhen)
    yield conflict(
      keySpan(node, 'showWhen'),
      'A hidden field is always sent, so it cannot have "showWhen".',
      'Remove it.',
    );
}

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'u'));
  } catch {
    return false;
  }
}

function* optionConflicts(field: FieldDeclaration, node: Node) {
  const values = optionsOf(field)?.map((option) => option.value);
  if (!values) return;
  const firsts = new Map(values.map((value, index) => [value, index] as const).toReversed());
  for (const [index, value] of values.entries()) {
    const first = firsts.get(value) ?? index;
    const other = closest(node, 'options', first).span;
    if (first < index)
      yield {
        ...conflict(
          closest(node, 'options', index).span,
          `The option ${quote(value)} is already listed, at {other}.`,
          'Remove one of them.',
        ),
        other,
      };
  }
  if (field.value && !values.includes(field.value))
    yield {
      ...conflict(
        valueSpan(closest(node, 'value')),
        `${quote(field.value)} is not one of the options.`,
        '',
      ),
      ...suggest(field.value, values),
    };
  if (Number(field.min) > values.length)
    yield conflict(
      keySpan(node, 'min'),
      '"min" asks for more ticks than there are options.',
      'Lower it, or add options.',
    );
}

function* conditionConflicts(
  form: string,
  name: string,
  fields: FormDeclaration['fields'],
  node: Node,
) {
  const names = Object.keys(fields);
  const earlier = names.slice(0, names.indexOf(name));
  for (const [key, wanted] of Object.entries(fields[name]?.showWhen ?? {})) {
    const other = earlier.includes(key) ? fields[key] : undefined;
    const span = keySpan(node, key);
    if (!names.includes(key))
      yield {
        ...conflict(
          span,
          `"showWhen" names ${quote(key)}, and the form ${quote(form)} has no such field.`,
          '',
        ),
        group: fieldGroup(form, key),
        ...suggest(key, earlier, 'Name a field that stands above this one.'),
      };
    else if (!other || other.type === 'file')
      yield conflict(
        span,
        `${quote(name)} cannot depend on ${quote(key)}.`,
        'Name a field that stands above this one, and is not a file.',
      );
    const possible =
      other?.type === 'checkbox'
        ? ['true', 'false']
        : other && optionsOf(other)?.map((option) => option.value);
    for (const [index, answer] of [wanted].flat().entries()) {
      if (possible && !possible.includes(answer)) {
        yield {
          ...conflict(
            valueSpan(closest(node, key, index)),
            `${quote(key)} can never be ${quote(answer)}, so this field would never show.`,
            '',
          ),
          ...suggest(answer, possible),
        };
      }
    }
  }
}
