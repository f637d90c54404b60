import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAnswers } from '../../engine/forms/answers.ts';
import { compileValidator, validatorModule } from '../../engine/forms/compile.ts';
import { anyForm, anyPosts, fieldsOf, seeded } from './support.ts';

test("the browser's module stands alone, and agrees with the server's validator", async () => {
  const verdicts = new Set();
  const agrees = fc.asyncProperty(anyForm, anyPosts, async (form, posts) => {
    const fields = fieldsOf(form);
    const code = validatorModule(fields);
    expect(code).not.toMatch(/\b(?:import|require|eval|Function)\b/);
    const browser = await import(
      `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
    );
    const server = compileValidator(fields);
    for (const post of posts) {
      const checked = checkAnswers(fields, server, post);
      expect(checkAnswers(fields, browser.default, post)).toEqual(checked);
      verdicts.add(Object.keys(checked.errors).length === 0);
    }
  });
  await fc.assert(agrees, seeded);
  expect(verdicts).toEqual(new Set([true, false]));
});

/** The errors of a post, which the server and the browser must agree on. */
async function judge(declared) {
  const fields = fieldsOf(declared);
  const code = Buffer.from(validatorModule(fields)).toString('base64');
  const browser = await import(`data:text/javascript;base64,${code}`);
  const server = compileValidator(fields);
  return (post) => {
    const { errors } = checkAnswers(fields, server, post);
    expect(checkAnswers(fields, browser.default, post).errors).toEqual(errors);
    return Object.keys(errors);
  };
}

test('a select may have 2,000 options', async () => {
  const options = Array.from({ length: 2000 }, (_, n) => `Town ${n}`);
  const errors = await judge({ town: { type: 'select', label: 'Town', options } });
  expect([errors({ town: 'Town 1999' }), errors({ town: 'Town 2000' })]).toEqual([[], ['town']]);
});

test('300 conditions may each rest on those before', async () => {
  const boxes = Array.from({ length: 300 }, (_, n) => [
    `f${n}`,
    {
      type: 'checkbox',
      label: 'A',
      showWhen: n > 1 ? { [`f${n - 1}`]: 'false', [`f${n - 2}`]: 'false' } : undefined,
    },
  ]);
  const why = { type: 'text', label: 'Why none?', required: true, showWhen: { f299: 'false' } };
  const errors = await judge({ ...Object.fromEntries(boxes), why });
  // Once one is ticked the last is hidden, which is not the same as unticked.
  expect([errors({}), errors({ why: 'No need' }), errors({ f7: true })]).toEqual([['why'], [], []]);
});
