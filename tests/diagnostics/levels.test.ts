// Drafts, samples and the levels of warnings.
import { expect, test } from 'vitest';
import {
  diagnose,
  hero,
  linkTo,
  load,
  page,
  siteWith,
  svg,
  unlisted,
} from '../support/diagnostics.ts';

const routesOf = ({ pages }) => pages.map(({ route }) => route);

test('a draft is left out of a build, shown in the preview, and checked in both', async () => {
  const files = {
    'soon.yaml': `draft: yes\n${linkTo('/later')}`,
    'later.yaml': unlisted('draft: true'),
  };
  expect(await load(files)).toMatchObject({ diagnostics: [] });
  expect(routesOf(await load(files))).toEqual(['/', '/404']);
  expect(routesOf(await load(files, { drafts: true }))).toEqual(['/', '/later', '/soon', '/404']);
  expect(
    await diagnose(siteWith({ 'soon.yaml': `draft: true\n${hero('txet: A')}` })),
  ).toMatchObject([{ code: 'unknown-key', file: 'soon.yaml', line: 7 }]);
});

const withSamples = {
  '_site.yaml': 'name: A\norganization: { legalName: B, sample: true }',
  '_shared/card.yaml': '{ title: A, sample: yes }',
  'index.yaml': page(`
  - { type: cardGrid, items: [{ include: card }, { include: card }], sample: false }
  - { type: hero, title: A, sample: true }`),
  'soon.yaml': unlisted('draft: true\nsample: true'),
};

test('samples are counted, and are no diagnostics', async () => {
  const { samples, diagnostics, settings } = await load(withSamples);
  expect(diagnostics).toEqual([]);
  expect(samples).toHaveLength(3);
  expect(settings.organization).toBeUndefined();
});

test('for a release, each published sample is an error where it is written', async () => {
  const error = {
    severity: 'error',
    code: 'sample-content',
    hint: expect.stringContaining('sample: true'),
  };
  expect(await diagnose(siteWith(withSamples), { release: true })).toMatchObject([
    { ...error, file: '_shared/card.yaml', line: 1, column: 13 },
    { ...error, file: '_site.yaml', line: 2, column: 31 },
    { ...error, file: 'index.yaml', line: 5, column: 29 },
  ]);
});

test.each([
  ['off', []],
  ['warning', ['warning']],
  ['error', ['error']],
])('a warning can be set to %s', async (level, expected) => {
  const files = {
    '_site.yaml': `name: A\nwarnings: { unused-asset: ${level} }`,
    '_assets/a.svg': svg,
  };
  expect((await load(files)).diagnostics.map(({ severity }) => severity)).toEqual(expected);
});

test('an error cannot be switched off', async () => {
  const files = {
    '_site.yaml': 'name: A\nwarnings: { broken-link: off }',
    'index.yaml': linkTo('/a'),
  };
  expect(await diagnose(siteWith(files))).toMatchObject([
    { code: 'unknown-key' },
    { code: 'broken-link' },
  ]);
});

test('pages that link only to each other are orphans', async () => {
  const linking = (name: string, to: string) =>
    page(`  - { type: richText, body: "[a](${to})" }`, name);
  const files = { 'a.yaml': linking('A', '/b'), 'b.yaml': linking('B', '/a') };
  expect(await diagnose(siteWith(files))).toMatchObject([
    { code: 'orphan-page', file: 'a.yaml' },
    { code: 'orphan-page', file: 'b.yaml' },
  ]);
});
