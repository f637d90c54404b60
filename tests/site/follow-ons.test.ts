// What a mistake keeps from being read is not blamed as well, and nothing else is forgiven.
import { expect, test } from 'vitest';
import {
  diagnose,
  form,
  hero,
  linkTo,
  page,
  siteWith,
  svg,
  unlisted,
} from '../support/diagnostics.ts';

const codes = async (given) =>
  (await diagnose(siteWith(given))).map(({ code, file }) => `${code} ${file}`);
const other = (blocks) => `noindex: true\nblocks:\n${blocks}\n`;

test('a missing #comment is an error beside a warning about a comment', async () => {
  expect(await codes(hero('eyebrow: We are #1', 'text: "[Go](#comment)"'))).toEqual([
    'text-became-comment index.yaml',
    'broken-anchor index.yaml',
  ]);
});

test.for([
  [
    "a word of an error's message",
    'block',
    '  - { type: hero, title: A, colour: red }',
    'unknown-key',
  ],
  [
    'a word in a comment',
    'prices',
    '  - { type: hero, title: A, tone: red } # prices',
    'invalid-value',
  ],
  [
    'a title that was read',
    'prices',
    '  - { type: hero, title: Prices, tone: red }',
    'invalid-value',
  ],
  [
    'an error whose hint names "include"',
    'a',
    '  - { type: hero, title: B, tone: includ }',
    'invalid-value',
  ],
])('an anchor is still missing beside %s', async ([, anchor, blocks, code]) => {
  expect(await codes({ 'index.yaml': linkTo(`/b#${anchor}`), 'b.yaml': other(blocks) })).toEqual([
    `${code} b.yaml`,
    'broken-anchor index.yaml',
  ]);
});

test.for([
  ['the id of an unknown block', '  - { type: heor, id: our-prices }', 'unknown-block'],
  [
    'a heading under a misspelt key',
    '  - { type: richText, bdoy: "## Our prices" }',
    'unknown-key',
  ],
  ['an id that is not valid', '  - { type: hero, title: A, id: Our prices }', 'invalid-value'],
  ['an include that is missing', '  - include: pricing', 'unknown-include'],
])('an anchor is not blamed that may be %s', async ([, blocks, code]) => {
  const files = { 'index.yaml': linkTo('/b#our-prices'), 'b.yaml': other(blocks) };
  expect(await codes(files)).toEqual([`${code} b.yaml`]);
});

test('an error excuses the files that it hides, and no others', async () => {
  const files = {
    'index.yaml': page(
      '  - { type: heor, text: "![A](a.svg)" }\n  - { type: qouteForm }\n  - { type: hero, title: b.svg }',
    ),
    '_assets/a.svg': svg,
    '_assets/b.svg': svg,
    '_forms/quote.yaml': form('  a: { type: text, label: A }'),
  };
  expect(await codes(files)).toEqual([
    'unused-asset _assets/b.svg',
    'unknown-block index.yaml',
    'unknown-block index.yaml',
  ]);
});

test('a file that cannot be parsed keeps its path, and no path in its text', async () => {
  const broken = 'text: |\n  path: /nowhere\nblocks: ]]\n  : [\npath: /elsewhere\n';
  const links = hero('text: "[A](/elsewhere) [B](/nowhere)"');
  const found = await diagnose(
    siteWith({ 'index.yaml': links, 'b.yaml': broken, 'c.yaml': unlisted() }),
  );
  expect(found.filter(({ file }) => file !== 'b.yaml')).toMatchObject([
    { code: 'broken-link', message: expect.stringContaining('/nowhere') },
  ]);
});
