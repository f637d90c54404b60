import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isEmpty, payload } from '../../engine/forms/answers.ts';
import { formWords as words } from '../../engine/model/words.ts';
import { anyForm, anyPosts, checker, seeded } from './support.ts';

const phone = { type: 'phone', digits: 10 };
const boxes = { type: 'checkboxes', options: ['A', 'B'] };
const check = (field, given) => checker({ a: field })({ a: given });

test.for([
  [{ type: 'text' }, '  Zoë\u00A0', 'Zoë'],
  [{ type: 'text', minLength: 2 }, undefined, ''],
  [{ type: 'textarea', maxLength: 3 }, 'a\r\nb', 'a\nb'],
  [{ type: 'email' }, " o'neil+a@example.co.uk ", "o'neil+a@example.co.uk"],
  [{ type: 'email' }, 'jörg@example.com', 'jörg@example.com'],
  [{ type: 'email' }, 'info@straße.example', 'info@straße.example'],
  [{ type: 'email' }, '用户@例子.中国', '用户@例子.中国'],
  [{ type: 'email' }, '\u200Fａｋｉ＠example．jp', 'aki@example.jp'],
  [{ type: 'url' }, 'https://bücher.example:8443/ä?q', 'https://bücher.example:8443/ä?q'],
  [phone, '020/7946010', '0207946010'],
  [phone, '02.07.94.60.10', '0207946010'],
  [phone, '０２０ー７９４６ー０１０', '0207946010'],
  [phone, '٠٢٠ ٧٩٤٦ ٠١٠', '0207946010'],
  [phone, '९८७६५ ४३२१०', '9876543210'],
  [phone, '(987) 654-3210', '9876543210'],
  [phone, '\u202A987\u2011654.3210\u202C', '9876543210'],
  [phone, '９８７６５４３２１０', '9876543210'],
  [{ type: 'phone' }, '+44 20 7946 0000', '+44 20 7946 0000'],
  [{ type: 'number', required: true }, '0', 0],
  [{ type: 'number' }, '-1.5e2', -150],
  [{ type: 'number' }, '', null],
  [{ type: 'date' }, '2000-02-29', '2000-02-29'],
  [{ type: 'select', options: ['A folded line\n'] }, 'A folded line\r\n', 'A folded line'],
  [{ type: 'checkbox' }, 'on', true],
  [{ type: 'checkbox' }, undefined, false],
  [boxes, 'A', ['A']],
  [boxes, ['B', 'B'], ['B']],
  [boxes, '', []],
  [{ type: 'file' }, '', null],
])('%j takes %j as %j', ([field, given, answer]) => {
  expect(check(field, given)).toEqual({ answers: { a: answer }, errors: {} });
});

test.for([
  [{ type: 'text', required: true }, ' \t\n\u00A0', words.required],
  [{ type: 'text' }, 5, words.invalid],
  [{ type: 'text' }, false, words.invalid],
  [{ type: 'text' }, [], words.invalid],
  [{ type: 'text' }, 'x'.repeat(501), 'Use at most 500 characters.'],
  [{ type: 'text', pattern: 'a|b' }, 'ab', words.invalid],
  [
    { type: 'text', pattern: '(a+)+', maxLength: 9 },
    `${'a'.repeat(99)}!`,
    'Use at most 9 characters.',
  ],
  [{ type: 'text', pattern: 'a', hint: 'Hint', messages: { pattern: 'Own' } }, 'b', 'Own'],
  [{ type: 'email' }, 'a@b.c\nBcc: d@e.f', words.invalidEmail],
  [{ type: 'email' }, '"a\nBcc: d@e.de"@example.com', words.invalidEmail],
  [{ type: 'email' }, 'te..st@example.com', words.invalidEmail],
  [{ type: 'email' }, 'anna@gmail', words.invalidEmail],
  [{ type: 'email' }, 'anna\u00A0b@example.com', words.invalidEmail],
  [{ type: 'email' }, '\uD800@example.com', words.invalidEmail],
  [{ type: 'url' }, 'http://example.com:abc/', words.invalidUrl],
  [{ type: 'url' }, 'http://example.com:99999/', words.invalidUrl],
  [{ type: 'url' }, 'javascript:alert(1)', words.invalidUrl],
  [{ ...phone, hint: 'Ten, please' }, '+91 98765 43210', 'Ten, please'],
  [phone, '()', 'Enter a number of 10 digits.'],
  [{ type: 'number' }, '0x10', words.invalidNumber],
  [{ type: 'number' }, '1e999', words.invalidNumber],
  [{ type: 'number' }, false, words.invalidNumber],
  [{ type: 'date' }, '2100-02-29', words.invalidDate],
  [{ type: 'date', min: '2030-01-01', max: '2030-12-31' }, '?', words.invalidDate],
  [{ type: 'radio', options: ['A'] }, 'a', words.invalidChoice],
  [{ type: 'checkbox', required: true }, 'false', words.requiredTick],
  [boxes, ['A', 'C'], words.invalidChoice],
  [{ type: 'file' }, 'cv.pdf', words.invalid],
])('%j refuses %j', ([field, given, message]) => {
  expect(check(field, given).errors).toEqual({ a: message });
});

test('a condition on a number compares numbers', () => {
  const form = {
    n: { type: 'number' },
    why: { type: 'text', required: true, showWhen: { n: '2.0' } },
  };
  expect(checker(form)({ n: '2' })).toEqual({
    answers: { n: 2, why: '' },
    errors: { why: words.required },
  });
});

test('the payload has fixed values in their declared place', () => {
  const sent = payload(['a', 'b', 'c', 'd'], { d: 1, a: '' }, { b: 'fixed' });
  expect(JSON.stringify(sent)).toBe('{"a":"","b":"fixed","d":1}');
});

test('dates agree with the calendar', () => {
  const date = checker({ a: { type: 'date' } });
  const year = fc.oneof(fc.integer({ min: 1000, max: 9999 }), fc.constantFrom(1900, 2000, 2028));
  const day = fc.oneof(fc.nat(32), fc.integer({ min: 28, max: 31 }));
  const agrees = fc.property(year, fc.nat(13), day, (...parts) => {
    const a = parts.map((part) => String(part).padStart(2, '0')).join('-');
    const exists = new Date(a).toJSON()?.startsWith(a) ?? false;
    expect(date({ a }).errors).toEqual(exists ? {} : { a: words.invalidDate });
  });
  fc.assert(agrees, { ...seeded, numRuns: 3000 });
});

describe('for any form and any post', () => {
  const holds = (property) =>
    fc.assert(
      fc.property(anyForm, anyPosts, (form, posts) => {
        const judge = checker(form);
        for (const post of posts) property(judge(post), form, judge);
      }),
      seeded,
    );

  test('only declared fields are kept, and only those that show have errors', () =>
    holds(({ answers, errors }, form) => {
      expect(Object.keys(answers).filter((name) => !(name in form))).toEqual([]);
      expect(Object.keys(errors).filter((name) => !(name in answers))).toEqual([]);
    }));

  test('an accepted post answers every required field that shows', () =>
    holds(({ answers, errors }, form) => {
      if (Object.keys(errors).length > 0) return;
      const empty = Object.keys(answers).filter((name) => isEmpty(answers[name]));
      expect(empty.filter((name) => form[name].required)).toEqual([]);
    }));

  test('the server judges what the browser sends as the browser did', () =>
    holds((checked, _form, judge) => {
      expect(judge(JSON.parse(JSON.stringify(checked.answers)))).toEqual(checked);
    }));
});
