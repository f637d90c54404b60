import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber, parseTypedNumber, separatorsOf } from '../../engine/forms/numbers.ts';
import { checker, fieldsOf, seeded } from './support.ts';

const parse = (lang, text) => parseTypedNumber(text, separatorsOf(lang));

test.for([
  ['de', '2,5', 2.5],
  ['de', '1.250,50', 1250.5],
  ['de', '1.250', 1250],
  ['de', '1,250', 1.25],
  ['de', '2.5', 2.5],
  ['de', '0.125', 0.125],
  ['de', '1 250', 1250],
  ['de-CH', "1'250.50", 1250.5],
  ['fr', '1\u202F250,5', 1250.5],
  ['fr', '1.250,5', 1250.5],
  ['en', '1,250', 1250],
  ['en', '1.250', 1.25],
  ['en', '2,5', 2.5],
  ['en', '12,34,567.5', 1_234_567.5],
  ['en', '−3', -3],
  ['ar', '١٬٢٥٠٫٥', 1250.5],
  ['ja', '１，２５０', 1250],
  ['en-UK-1x', '1,250', 1250],
  ['xx', '1,250', 1250],
])('in %s, %j is %d', ([lang, text, number]) => expect(parse(lang, text)).toBe(number));

test.for([
  ['fr', '1.250'],
  ['de-CH', '1,250'],
  ['de', '1.2.3'],
  ['de', '2 5'],
  ['en', '1,25,0'],
  ['en', '1,250 000'],
  ['en', '5-6'],
  ['en', '10²'],
  ['en', '1½'],
  ['en', '12 €'],
  ['en', '9007199254740993'],
])('in %s, %j is not taken for any number', ([lang, text]) => {
  expect(parse(lang, text)).toBeUndefined();
});

test('a number comes back from how its language writes it, and from how a field shows it', () => {
  const langs = 'en en-IN de de-AT de-CH fr es it pt-BR nl sv ar-EG fa bn ja zh'.split(' ');
  const thousandths = fc.integer({ min: -1e12, max: 1e12 }).map((whole) => whole / 1000);
  const comesBack = fc.property(fc.constantFrom(...langs), thousandths, (lang, number) => {
    expect(parse(lang, number.toLocaleString(lang))).toBe(number);
    expect(parse(lang, formatNumber(number, separatorsOf(lang)))).toBe(number);
  });
  fc.assert(comesBack, { ...seeded, numRuns: 1000 });
});

test("a field's first value and its limits are written in the site's language", () => {
  const form = { kilos: { type: 'number', value: '1.125', min: 0.5 } };
  const [{ value }] = fieldsOf(form, 'de');
  expect(checker(form, 'de')({ kilos: value }).answers).toEqual({ kilos: 1.125 });
  expect(checker(form, 'de')({ kilos: '0,25' }).errors).toEqual({ kilos: 'Enter 0,5 or more.' });
});
