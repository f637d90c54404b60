import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { applyFixes } from '../../engine/source/fix.ts';
import { diagnose, form, siteWith } from '../support/diagnostics.ts';

const placing = (keys) => `noindex: true\nblocks:\n  - { type: form, form: ask, ${keys} }\n`;
const withField = (name) =>
  siteWith({
    '_forms/ask.yaml': form(`  ${name}: { type: text, label: A }`),
    'a.yaml': placing('fields: { subject: { label: B } }'),
    'b.yaml': placing('values: { subject: Audit }'),
    'c.yaml': placing('fields: { more: { type: text, label: C, showWhen: { subject: Audit } } }'),
  });

test('a field that is renamed in its form is one error, which lists the places', async () => {
  expect(await diagnose(withField('topic'))).toMatchObject([
    {
      file: 'a.yaml',
      message: 'The form "ask" has no field "subject".',
      hint: expect.stringMatching(/It has topic\..* 2 more places: \S+b\.yaml:3, \S+c\.yaml:3\.$/),
    },
  ]);
});

test('a fix mends every place of a group', async () => {
  const site = withField('subjects');
  expect(applyFixes((await loadSite(site)).diagnostics)).toHaveLength(3);
  expect(await diagnose(site)).toEqual([]);
});
