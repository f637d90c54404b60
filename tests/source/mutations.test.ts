// Whatever is done to a valid site, the result is a whole site or well-formed diagnostics.
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { parse, stringify } from 'yaml';
import { formats } from '../../engine/diagnostics/formats.ts';
import { siteSchema } from '../../engine/schema/prepare.ts';
import { readFolder, repository, tempFolder, writeFiles } from '../support/folders.ts';

const original = readFolder(join(repository, 'tests/sites/editing'));
const files = Object.keys(original).filter((file) => !file.startsWith('_assets'));
const site = tempFolder(original);
afterEach(() => writeFiles(site, original));
const settings = {
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 25),
};

// Left to itself, fast-check favours the smallest numbers, and so the start of a file.
const anywhere = fc.noBias(fc.nat());
const signs = [
  ...' \t\n:-#"\'[]{},&*!|>?%@\\\u00A0“\0\uD83D'.split(''),
  ': ',
  '- ',
  '\n  ',
  '---\n',
  '<<: ',
  '*a',
  '&a ',
  '!!set ',
  '? ',
];
const textEdit = fc.tuple(
  anywhere,
  fc.constantFrom(0, 0, 1, 2, 9, 80),
  fc.constantFrom('', '', '', ...signs),
);
const editText = (text: string, [place, length, added]) => {
  const at = place % (text.length + 1);
  return text.slice(0, at) + added + text.slice(at + length);
};

const words = [
  '',
  ' ',
  'true',
  'false',
  '0',
  '-1',
  '1e999',
  '/',
  '#',
  '%',
  '../a',
  'a.svg',
  'hero',
  'ask',
  'cards',
  '__proto__',
  'constructor',
  '[a](',
  '2030-01-31',
];
const keys = [
  'type',
  'include',
  'limit',
  'sample',
  'id',
  'blocks',
  'fields',
  'values',
  'form',
  'path',
  'draft',
  '__proto__',
  'toString',
  '',
  'a/b',
  '0',
];
const value = fc.oneof(
  fc.constantFrom(...words),
  fc.constantFrom(null, [], {}, [null], [[]], [{}], { include: 'cards' }, { sample: true }),
  fc.jsonValue({ maxDepth: 2 }),
);
const treeEdit = fc.tuple(
  anywhere,
  fc.constantFrom('remove', 'set', 'add', 'rename', 'wrap', 'copy'),
  fc.constantFrom(...keys),
  value,
  anywhere,
);

const slotsOf = (holder: object) =>
  Object.entries(holder).flatMap(([key, held]) => [
    { holder, key, held },
    ...(typeof held === 'object' && held ? slotsOf(held) : []),
  ]);

function editTree(root: object, [place, kind, newKey, newValue, otherPlace]) {
  const slots = slotsOf(root);
  if (slots.length === 0) return;
  const { holder, key, held } = slots[place % slots.length];
  const put = (name: string, content: unknown) =>
    Object.defineProperty(holder, name, {
      value: structuredClone(content),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  if (kind === 'remove' || kind === 'rename') Reflect.deleteProperty(holder, key);
  if (kind === 'set') put(key, newValue);
  if (kind === 'add') put(newKey, newValue);
  if (kind === 'rename') put(newKey, held);
  if (kind === 'wrap') put(key, [held]);
  if (kind === 'copy') put(key, slots[otherPlace % slots.length].held);
}

/** The paths at which a value lacks what its schema promises to a component. */
function holesIn(held, schema, path: string, blocks): string[] {
  if (held === undefined || held === null || Number.isNaN(held)) return [path];
  if (schema.format === 'blocks')
    return held.flatMap((block) =>
      holesIn({ ...block.props }, blocks.get(block.type).schema, `${path}.${block.type}`, blocks),
    );
  if (Array.isArray(held))
    return Array.from(held).flatMap((item, index) =>
      holesIn(item, schema.items ?? {}, `${path}.${index}`, blocks),
    );
  if (typeof held !== 'object' || (schema.format && schema.format !== 'image')) return [];
  const shape = schema.anyOf?.find(({ type }) => type === 'object') ?? schema;
  const present = Object.keys(held).filter(
    (key) => held[key] !== undefined || shape.properties?.[key],
  );
  return [...new Set([...(shape.required ?? []), ...present])].flatMap((key) =>
    holesIn(held[key], shape.properties?.[key] ?? {}, `${path}.${key}`, blocks),
  );
}

async function expectSiteOrDiagnostics(file: string, text: string) {
  writeFiles(site, { [file]: text });
  const { diagnostics, pages, blocks, settings: shell, variants } = await loadSite(site);
  writeFiles(site, { [file]: original[file] });
  for (const { line, column, excerpt, message, hint } of diagnostics) {
    expect(line).toBeGreaterThan(0);
    expect(column).toBeGreaterThan(0);
    expect(column).toBeLessThanOrEqual(excerpt.length + 1);
    expect(hint).not.toBe('');
    expect(message + hint).not.toMatch(/undefined|\[object|\{other\}|NaN|must NOT|must match/);
  }
  for (const format of Object.values(formats)) format(diagnostics);
  if (diagnostics.some(({ severity }) => severity === 'error')) return;
  const { header = {}, footer = {}, name } = shell;
  expect([
    ...pages.flatMap((page) => holesIn(page.blocks, { format: 'blocks' }, page.file, blocks)),
    ...Object.entries({ header, footer, name }).flatMap(([key, held]) =>
      holesIn(held, siteSchema.properties[key], key, blocks),
    ),
    ...variants.flatMap(({ fields }) =>
      holesIn(fields, { items: { required: ['name', 'type', 'label'] } }, 'fields', blocks),
    ),
  ]).toEqual([]);
  expect(pages.filter((page) => page.blocks.length === 0)).toEqual([]);
  expect(name).not.toBe('');
}

test('the site starts out valid', async () => {
  expect((await loadSite(site)).diagnostics).toEqual([]);
});

test.each(files)('any change to the text of %s', async (file) => {
  const property = fc.asyncProperty(fc.array(textEdit, { minLength: 1, maxLength: 3 }), (edits) =>
    expectSiteOrDiagnostics(file, edits.reduce(editText, original[file])),
  );
  await fc.assert(property, settings);
});

test.each(files)('any change to the tree of %s', async (file) => {
  const property = fc.asyncProperty(fc.array(treeEdit, { minLength: 1, maxLength: 2 }), (edits) => {
    const root = { content: parse(original[file]) };
    for (const edit of edits) editTree(root, edit);
    const write = file.endsWith('.json') ? JSON.stringify : stringify;
    return expectSiteOrDiagnostics(file, write(root.content) ?? '');
  });
  await fc.assert(property, settings);
});
