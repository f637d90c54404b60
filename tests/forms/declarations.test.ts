import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { tempSite } from '../support/folders.ts';

async function load(fields, block = '') {
  const site = await loadSite(
    tempSite({
      '_forms/a.yaml': `endpoint: /api/a\nfields:\n${fields.map((line) => `  ${line}\n`).join('')}`,
      'index.yaml': `title: A\ndescription: A page.\nblocks:\n  - { type: form, form: a, ${block} }\n`,
    }),
  );
  const errors = site.diagnostics.map(({ code, file, excerpt, column, length, message, hint }) => ({
    code,
    file: basename(file),
    at: excerpt.slice(column - 1, column - 1 + length),
    says: `${message} ${hint}`,
  }));
  return { errors, view: site.pages[0].notes.forms[0]?.view, placement: site.placements[0] };
}

const error = (code, file, at, says) => [{ code, file, at, says: expect.stringContaining(says) }];
const field = (type, rules = '') => `a: { type: ${type}, label: A, ${rules} }`;
const dependent = (condition) => `b: { type: text, label: B, showWhen: { ${condition} } }`;
const choice = field('select', 'options: [Audit, Other]');

test.for([
  [['toString: { type: text, label: A }'], 'toString', 'cannot be the name'],
  [['classNames: { type: text, label: A }'], 'classNames', 'cannot be the name'],
  [['a: { type: text }'], 'a', 'has no label'],
  [[field('radio')], 'a', 'has no options'],
  [[field('hidden', 'required: true, value: ""')], 'a', 'its value is empty'],
  [[field('text', 'digits: 10')], 'digits', 'make the type phone'],
  [[field('text', 'min: 1')], 'min', 'does not apply to a field of type text'],
  [[field('date', 'min: 2030-02-30')], '2030-02-30', 'Write a date'],
  [[field('number', 'max: ten')], 'ten', 'Write a number'],
  [[field('number', 'min: 10, max: 9')], '10', '"min" is above "max"'],
  [[field('date', 'min: 2031-01-01, max: 2030-01-01')], '2031-01-01', '"min" is above "max"'],
  [[field('text', 'minLength: 10, maxLength: 9')], '10', '"minLength" is above "maxLength"'],
  [[field('phone', 'digits: 10, maxLength: 9')], '10', '"digits" is above "maxLength"'],
  [[field('phone', 'digits: 10, minLength: 11')], '11', '"minLength" is above "digits"'],
  [[field('phone', 'digits: 10, pattern: a')], 'pattern', 'cannot have both'],
  [[field('text', "pattern: '(a'")], '(a', 'not a valid regular expression'],
  [[field('file', 'maxSize: 51MB')], '51MB', 'at most 50MB'],
  [[field('file', 'maxSize: 0KB')], '0KB', 'above 0'],
  [[field('file', 'value: cv.pdf')], 'cv.pdf', 'cannot have a value'],
  [[field('checkbox', 'value: yes')], 'yes', 'true'],
  [[field('radio', 'options: [One, Two, One]')], 'One', 'already listed'],
  [[field('radio', 'options: [One, Two], value: two')], 'two', 'Did you mean "Two"?'],
  [[field('checkboxes', 'options: [One], min: 2')], 'min', 'more ticks than there are options'],
  [[choice, dependent('nope: Other')], 'nope', 'no such field'],
  [[dependent('a: Other'), choice], 'a', 'stands above this one'],
  [[dependent('b: Other')], 'b', 'cannot depend on'],
  [[field('file'), dependent('a: x')], 'a', 'is not a file'],
  [[choice, dependent('a: [Audit, other]')], 'other', 'Did you mean "Other"?'],
  [[field('checkbox'), dependent('a: ticked')], 'ticked', 'would never show'],
  [[choice, 'b: { type: hidden, value: x, showWhen: { a: Other } }'], 'showWhen', 'always sent'],
])('%j is a conflict at %j', async ([fields, at, says]) => {
  expect((await load(fields)).errors).toEqual(error('form-conflict', 'a.yaml', at, says));
});

describe('a block', () => {
  const phone = field('phone', 'required: true, digits: 10, hint: Ten');

  test.for([
    [[field('hidden', 'required: true')], '', 'form-conflict', 'form', 'nothing gives it a value'],
    [[phone], 'fields: { a: { maxLength: 0x } }', 'wrong-type', '0x', 'maxLength'],
    [[phone], 'fields: { a: { rows: 2 } }', 'form-conflict', 'rows', 'does not apply'],
    [[phone], 'fields: { A: false }', 'unknown-key', 'A', 'Did you mean "a"?'],
    [[phone], 'fields: { a: { digit: false } }', 'unknown-key', 'digit', 'has no key "digit"'],
    [[phone], 'values: { b: x }', 'unknown-key', 'b', 'no field "b" to fix'],
  ])('of %j with %j is told of its mistake', async ([fields, block, code, at, says]) => {
    expect((await load(fields, block)).errors).toEqual(error(code, 'index.yaml', at, says));
  });

  test('cannot remove a field that another depends on', async () => {
    expect((await load([choice, dependent('a: Other')], 'fields: { a: false }')).errors).toEqual(
      error('form-conflict', 'a.yaml', 'a', 'no such field'),
    );
  });

  test('removes rules with false, and keeps the others', async () => {
    const { view } = await load([phone], 'fields: { a: { digits: false, hint: false } }');
    expect(view.fields[0]).toMatchObject({ required: true, autocomplete: 'tel' });
    expect([view.fields[0].digits, view.fields[0].hint]).toEqual([undefined, undefined]);
  });

  test('may remove what the form never had', async () => {
    const block =
      'consent: false, labels: { submit: false }, fields: { a: { messages: { required: false } } }';
    expect((await load([phone], block)).view).toEqual({
      ...(await load([phone])).view,
      variant: expect.any(String),
    });
  });

  test('makes a field depend on an unticked box', async () => {
    const fields = [field('checkbox'), dependent('a: true')];
    const { view } = await load(fields, 'fields: { b: { showWhen: { a: false } } }');
    expect(view.fields[1].condition).toBe('Only if you did not tick “A”.');
  });

  test('fixes any value without changing the validator', async () => {
    const fields = [choice, 'b: { type: text, label: B }'];
    const [one, two] = await Promise.all(
      ['Audit', 'Not listed'].map((a) => load(fields, `values: { a: ${a} }`)),
    );
    expect(two.placement.values).toEqual({ a: 'Not listed' });
    expect(two.view).toEqual(one.view);
  });

  test.for<[string, string[]]>([
    ['screen', ['success screen', 'failure inline']],
    ['[{ style: toast, on: failure }]', ['success inline', 'failure toast']],
    ['[text, { style: alert, on: success }]', ['success text', 'success alert', 'failure text']],
  ])('with the feedback %s tells both outcomes', async ([feedback, told]) => {
    const { view } = await load([phone], `feedback: ${feedback}`);
    expect(view.feedback.map(({ on, style }) => `${on} ${style}`)).toEqual(told);
  });
});
