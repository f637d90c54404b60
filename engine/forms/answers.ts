// The one check of a form's answers, run alike by the browser and the server.
import type { Answer, Answers, Field, FieldErrors, FileAnswer, Rule } from '../model/form.ts';
import { formats, phoneDigits, tidyEmail } from './formats.ts';
import { parseProgramNumber, parseTypedNumber } from './numbers.ts';

interface SchemaError {
  keyword: string;
  instancePath: string;
  params: { missingProperty?: string };
}

/** A compiled `answersSchema`. */
export interface Validate {
  (data: unknown): boolean;
  errors?: SchemaError[] | null;
}

export interface Checked {
  /** Tidied answers of the fields that show, and of no others. */
  answers: Answers;
  errors: FieldErrors;
}

/** What was typed, ticked or posted, as JSON values or as the strings of a plain HTML form. */
type Given = Record<string, unknown>;

const rules: Record<string, Rule> = {
  required: 'required',
  not: 'required',
  minLength: 'minLength',
  maxLength: 'maxLength',
  pattern: 'pattern',
  minimum: 'min',
  formatMinimum: 'min',
  minItems: 'min',
  maximum: 'max',
  formatMaximum: 'max',
  maxItems: 'max',
};

export function checkAnswers(fields: Field[], validate: Validate, given: Given): Checked {
  const answers = tidyAnswers(fields, given);
  const broken = new Map<string, Rule>();
  const filled: Answers = Object.create(null);
  for (const field of fields) {
    const { name, maxLength = Infinity } = field;
    const answer = Object.hasOwn(answers, name) ? answers[name] : undefined;
    if (answer === undefined || isBlankFor(field, answer)) continue;
    // Overlong text never reaches a pattern, which might take minutes over it.
    if (typeof answer === 'string' && answer.length > maxLength) broken.set(name, 'maxLength');
    else if (typeof answer === 'string' && formats[field.type]?.(answer) === false)
      broken.set(name, 'invalid');
    filled[name] = broken.has(name) ? '' : answer;
  }
  validate(filled);
  for (const { keyword, instancePath, params } of validate.errors ?? []) {
    const [, name = params.missingProperty, part] = instancePath.split('/');
    if (name === undefined || broken.has(name)) continue;
    if (part === 'kinds') broken.set(name, 'accept');
    else broken.set(name, part === 'size' ? 'maxSize' : (rules[keyword] ?? 'invalid'));
  }
  const errors: FieldErrors = {};
  for (const { name, messages, digits } of fields) {
    const rule = broken.get(name);
    if (!rule) continue;
    errors[name] =
      messages[rule === 'pattern' && digits ? 'digits' : rule] ?? messages.invalid ?? rule;
  }
  return { answers, errors };
}

/** Drops undeclared keys and fields that `showWhen` hides, and gives each answer its type. */
export function tidyAnswers(fields: Field[], given: Given): Answers {
  const answers: Answers = {};
  for (const field of fields) {
    if (!isShown(field, answers)) continue;
    answers[field.name] = tidy(field, Object.hasOwn(given, field.name) ? given[field.name] : null);
  }
  return answers;
}

/** The answers together with the fixed values, in declared order. */
export function payload(order: string[], answers: Answers, fixed: Answers): Answers {
  const all = new Map(Object.entries({ ...answers, ...fixed }));
  return Object.fromEntries(
    order.filter((name) => all.has(name)).map((name) => [name, all.get(name) ?? null]),
  );
}

/** Whether an answer is one that a condition lists. */
export function isAmong(wanted: string[], answer: Answer | undefined): boolean {
  if (typeof answer === 'number') return wanted.map(Number).includes(answer);
  return typeof answer !== 'object' && answer !== undefined && wanted.includes(String(answer));
}

export function isEmpty(answer: Answer): boolean {
  return (
    answer === '' ||
    answer === null ||
    answer === false ||
    (Array.isArray(answer) && !answer.length)
  );
}

export function isFile(answer: unknown): answer is FileAnswer {
  return typeof answer === 'object' && answer !== null && 'kinds' in answer;
}

/** An unticked box is not left out, so that a condition can tell it from one that is hidden. */
function isBlankFor(field: Field, answer: Answer): boolean {
  if (field.type === 'checkbox') return false;
  return field.type === 'checkboxes' ? isEmpty(answer) : answer === tidy(field, '');
}

function isShown({ showWhen = {} }: Field, earlier: Answers): boolean {
  return Object.entries(showWhen).every(([name, wanted]) =>
    [earlier[name]].flat().some((answer) => isAmong(wanted, answer)),
  );
}

// A value of the wrong type passes through, for the schema to refuse.
function tidy(field: Field, value: unknown): Answer {
  const given = (typeof value === 'string' ? tidyText(value) : (value ?? '')) as Answer;
  switch (field.type) {
    case 'checkbox':
      if (given === 'on' || given === 'true') return true;
      return given === '' || given === 'false' ? false : given;
    case 'checkboxes':
      return given === '' ? [] : ([...new Set([given].flat())] as string[]);
    case 'number':
      if (typeof given !== 'string') return given;
      return parseNumber(given, field) ?? (given || null);
    case 'email':
      return typeof given === 'string' ? tidyEmail(given) : given;
    case 'file':
      return given === '' ? null : given;
    case 'phone':
      return field.digits && typeof given === 'string' ? phoneDigits(given) : given;
    default:
      return given;
  }
}

const tidyText = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

const parseNumber = (text: string, { separators }: Field): number | undefined =>
  separators ? parseTypedNumber(text, separators) : parseProgramNumber(text);
