// After any edits, renames and deletions, a cached build equals a cold one.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { build } from '../../engine/build/build.ts';
import { inputStamp } from '../../engine/build/bundle-inputs.ts';
import { SiteFault } from '../../engine/build/faults.ts';
import { copyOf, readFolder, tempFolder, writeFiles } from '../support/folders.ts';

const svg = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="9"/>`;
const page = (title, ...blocks) => ({ title, blocks: [{ type: 'hero', title }, ...blocks] });
const text = (body) => ({ type: 'richText', body });
const image = { src: 'a.svg', alt: 'A' };
const form = (rest) => ({ endpoint: '/api/ask', fields: { include: 'fields' }, ...rest });

/** What each file may hold. It starts as the first; `null` is no file. */
const content = {
  '_site.yaml': [
    { name: 'One', url: 'https://example.com' },
    { name: 'One', url: 'https://example.org', lang: 'de', words: { home: 'Start' } },
    { name: 'Two', footer: { text: { include: 'words' } }, redirects: { '/old': '/' } },
  ],
  'index.yaml': [
    page('Home', { include: 'closing' }),
    page('Start', { type: 'form', form: 'ask' }, text('[News](/news#latest)')),
  ],
  'news.yaml': [
    page('News', { type: 'pageList', id: 'latest', pages: { under: '/news' } }),
    page('Stories', { type: 'pageList', pages: { under: '/news', limit: 1 } }),
  ],
  'news/a.yaml': [
    { ...page('A'), image },
    { ...page('A'), draft: true },
    page('Z', text('[A](a.svg)')),
  ],
  'news/b.yaml': [null, { ...page('B'), date: '2030-01-01' }, { ...page('B'), path: '/b' }],
  'ask.yaml': [page('Ask', { type: 'form', form: 'ask' }), page('Ask', { include: 'closing' })],
  '404.yaml': [null, page('Lost')],
  '_shared/closing.yaml': [text({ include: 'words' }), { type: 'form', form: 'ask', delay: 5 }],
  '_shared/words.yaml': ['Hello\n', '"![A](a.svg)"\n', 'Bye\n'],
  '_shared/fields.yaml': [
    { a: { type: 'text', label: 'A' } },
    { b: { type: 'email', label: 'B' } },
  ],
  '_forms/ask.yaml': [form(), form({ consent: { label: '[Terms](a.svg)' } })],
  '_assets/a.svg': [svg(1), svg(2), svg(3)],
};
const contentRenames = [
  ['news/a.yaml', 'news/b.yaml'],
  ['news.yaml', 'news/index.yaml'],
  ['ask.yaml', 'news/ask.yaml'],
  ['_shared/words.yaml', '_shared/words.yml'],
  ['_forms/ask.yaml', '_forms/tell.yaml'],
  ['_assets/a.svg', '_assets/b.svg'],
];

const word = (value) => `export const word = '${value}';`;
const note = (tag) => `
  import { word } from '../_lib';
  import styles from './Note.module.css';
  export default () => <${tag} className={styles.note}>{word}</${tag}>;`;
const code = {
  'note.yaml': [page('Note', { type: 'note' }), page('Notes', { type: 'note' }, { type: 'note' })],
  '_blocks/note/schema.json': ['{}', '{ "lazy": true }'],
  '_blocks/note/Note.tsx': [note('p'), note('div')],
  '_blocks/note/Note.module.css': [
    `@import '../_styles/base.css';
    @value gap from '../_values/values.css';
    .note { composes: boxed from '../_mixins/box.css'; margin: gap; background: url(../_art/dot.svg) }`,
    '.note { color: red }',
  ],
  '_blocks/_lib/index.ts': ["export * from './one';", "export * from './two';"],
  '_blocks/_lib/one.tsx': [word('one'), word('uno')],
  '_blocks/_lib/one.ts': [null, word('nearer')],
  '_blocks/_lib/two.ts': [word('two'), word('due')],
  '_blocks/_lib.ts': [null, word('beside')],
  '_blocks/_styles/base.css': ['p { order: 1 }', 'p { order: 2 }'],
  '_blocks/_mixins/box.css': ['.boxed { order: 3 }', '.boxed { order: 4 }'],
  '_blocks/_values/values.css': ['@value gap: 1px;', '@value gap: 2px;'],
  '_blocks/_art/dot.svg': [svg(4), svg(5)],
};
const codeRenames = [['_blocks/_lib/two.ts', '_blocks/_lib/one.ts']];

function apply(site, [file, change]) {
  const path = join(site, file);
  if (change === null) rmSync(path, { force: true });
  else if (!change.renameTo) writeFiles(site, { [file]: change });
  else if (existsSync(path)) {
    mkdirSync(dirname(join(site, change.renameTo)), { recursive: true });
    renameSync(path, join(site, change.renameTo));
  }
}

/** A step is a few changes. Those that break a site are often taken back by the next. */
function steps(files, renames, length) {
  const writes = Object.entries(files).flatMap(([file, all]) => all.map((each) => [file, each]));
  const removals = [
    ...Object.keys(files).map((file) => [
      [file, null],
      [file, files[file][0]],
    ]),
    ...renames.map(([from, to]) => [
      [from, { renameTo: to }],
      [to, { renameTo: from }],
    ]),
  ];
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .array(fc.constantFrom(...writes), { minLength: 1, maxLength: 3 })
        .map((all) => [all]),
    },
    { weight: 1, arbitrary: fc.constantFrom(...removals).map((pair) => pair.map((one) => [one])) },
  );
  return fc.array(step, { minLength: length, maxLength: length }).map((all) => all.flat());
}

function startSite(files) {
  const site = tempFolder();
  for (const [file, [first]] of Object.entries(files)) apply(site, [file, first]);
  return site;
}

async function outcome(site, out = join(tempFolder(), 'dist')) {
  const shown = (diagnostics) => JSON.stringify(diagnostics).replaceAll(site, '');
  try {
    const built = await build(site, { out, base: '/', cache: true });
    return { diagnostics: shown(built.site.diagnostics), files: readFolder(out) };
  } catch (error) {
    if (error instanceof SiteFault) return { diagnostics: shown(error.diagnostics) };
    throw error;
  }
}

/** With a cache that has seen nothing, and so with a bundle of its own. */
function coldOutcome(site) {
  const cache = process.env.QUOIN_CACHE_DIR;
  vi.stubEnv('QUOIN_CACHE_DIR', tempFolder());
  return outcome(site).finally(() => vi.stubEnv('QUOIN_CACHE_DIR', cache));
}

async function expectSameAsCold(files, changes, cold) {
  const [site, out] = [startSite(files), join(tempFolder(), 'dist')];
  expect((await outcome(site, out)).files).toBeDefined();
  const outcomes = [];
  for (const step of changes) {
    for (const change of step) apply(site, change);
    outcomes.push(await outcome(site, out));
    expect(outcomes.at(-1), JSON.stringify(step)).toEqual(await cold(site));
  }
  return outcomes;
}

test('after changes to pages, includes, forms and assets', async () => {
  const outcomes = [];
  // The cache has never seen a copy. It shares only the bundle, which holds no content.
  const cold = (site) => outcome(copyOf(site));
  const property = fc.asyncProperty(steps(content, contentRenames, 10), async (changes) => {
    outcomes.push(...(await expectSameAsCold(content, changes, cold)));
  });
  await fc.assert(property, { seed: 11, numRuns: 6, endOnFailure: true });
  expect(outcomes.filter(({ files }) => files).length).toBeGreaterThan(30);
  expect(outcomes.filter(({ files }) => !files).length).toBeGreaterThan(5);
});

test('after changes to block code and what it imports', async () => {
  const files = { '_site.yaml': content['_site.yaml'], ...code };
  const property = fc.asyncProperty(steps(files, codeRenames, 3), async (changes) => {
    const outcomes = await expectSameAsCold(files, changes, coldOutcome);
    expect(outcomes.some((each) => each.files)).toBe(true);
  });
  await fc.assert(property, { seed: 11, numRuns: 1, endOnFailure: true });
});

// Each alone, since a step that also changes another input would hide a missed one.
test('every file that the bundle draws on, or would, is among its inputs', async () => {
  const site = startSite({ '_site.yaml': content['_site.yaml'], ...code });
  const { inputs } = (
    await build(site, { out: join(tempFolder(), 'dist'), base: '/', cache: true })
  ).code.bundle;
  const unused = ['note.yaml', '_blocks/note/schema.json', '_blocks/_lib/two.ts'];
  const stamps = () => inputs.map(([path]) => inputStamp(path));
  expect(stamps()).toEqual(inputs.map(([, stamp]) => stamp));
  for (const [file, [, second]] of Object.entries(code)) {
    const before = stamps();
    apply(site, [file, second]);
    expect(stamps().join() === before.join(), file).toBe(unused.includes(file));
  }
});
