// A form's answers, taken out of its controls and put into those of a later load of the page.
import type { Answers, Field, PlacedForm } from '../../model/form.ts';
import { sortEarlierAnswers } from '../../forms/earlier-answers.ts';
import type { Draft } from './filling.ts';
import { controlsOf, fileOf, readAnswers } from './read-form.ts';

export function readDraft(form: HTMLFormElement, { view: { fields }, values }: PlacedForm): Draft {
  const answers = readAnswers(form, fields);
  return {
    answers: [
      ...fields.map(({ name, label }): Draft['answers'][number] => [
        name,
        answers[name] ?? '',
        label,
      ]),
      ...Object.entries(values),
    ],
    files: fields.map(({ name }) => name).filter((name) => fileOf(form, name)),
  };
}

/** Returns the answers that found no field, and the fields whose file is to be chosen again. */
export function restoreDraft(form: HTMLFormElement, placed: PlacedForm, draft: Draft) {
  const { fields } = placed.view;
  const { kept, leftOver } = sortEarlierAnswers({ fields, values: placed.values }, draft.answers);
  const present = readAnswers(form, fields);
  for (const field of fields) {
    const answer = kept[field.name];
    if (answer !== undefined && isUntouched(field, present)) write(form, field, answer);
  }
  const files = fields.filter(({ name, type }) => type === 'file' && draft.files.includes(name));
  return { leftOver, files: files.map(({ name }) => name).filter((name) => !fileOf(form, name)) };
}

// What the visitor has typed since the page loaded is newer than the draft.
function isUntouched({ name, type, value = '' }: Field, present: Answers): boolean {
  const first = type === 'checkbox' ? (value === 'true' ? 'on' : '') : value;
  const [answer = '', ...more] = [present[name]].flat();
  return answer === first && more.length === 0;
}

function write(form: HTMLFormElement, { name, type }: Field, answer: Answers[string]): void {
  for (const control of controlsOf(form, name)) {
    if (type === 'checkbox') control.checked = answer === true;
    else if (type === 'radio' || type === 'checkboxes')
      control.checked = [answer].flat().includes(control.value);
    else if (typeof answer === 'string') control.value = answer;
  }
}
