// Each of these would take hours, or all memory, if it were written out.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { worthComparing } from '../../engine/diagnostics/names.ts';
import { nearest } from '../../engine/diagnostics/suggest.ts';
import { loadSite } from '../../engine/site/site.ts';
import { tempFolder } from '../support/folders.ts';
import { diagnose, hero, page, siteWith, svg, unlisted } from '../support/diagnostics.ts';

const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));
const chain = (count: number, link: (next: string) => string) => ({
  'index.yaml': page('  - include: s0'),
  ...Object.fromEntries(
    times(count, (n) => link(`{ include: s${n + 1} }`)).map((text, n) => [
      `_shared/s${n}.yaml`,
      text,
    ]),
  ),
  [`_shared/s${count}.yaml`]: '{ type: backToTop }',
});
const aliases = times(30, (n) => `a${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`).join(', ')}]`);

test.each([
  ['a 50 MB page', hero(`text: ${'x'.repeat(50 * 2 ** 20)}`), '1 MB'],
  ['an alias bomb', ['a0: &a0 [x]', ...aliases].join('\n'), '4 MB'],
  ['an alias bomb with a slip in it', ['a0: &a0 [x]', ...aliases, 'b: c: d'].join('\n'), '4 MB'],
  ['an include bomb of lists', chain(30, (next) => `[${times(9, () => next).join(', ')}]`), '4 MB'],
  [
    'an include bomb of keys',
    chain(30, (next) => times(9, (n) => `k${n}: ${next}`).join('\n')),
    '4 MB',
  ],
  ['a long chain of includes', chain(200, (next) => next), '64 levels'],
  ['100 levels of YAML', times(100, (n) => `${' '.repeat(n)}a:`).join('\n'), '64 levels'],
  ['50,000 brackets in YAML', '['.repeat(50_000) + ']'.repeat(50_000), '64 levels'],
  ['1,000 brackets, never closed', `title:\n${' [\n'.repeat(1000)}`, '64 levels'],
  ['1,500 braces', `title: ${'{a: '.repeat(1500)}`, '64 levels'],
  ['50,000 brackets in JSON', { 'a.json': '['.repeat(50_000) + ']'.repeat(50_000) }, '64 levels'],
])('%s names the limit', async (_, given, limit) => {
  const found = await diagnose(siteWith(given));
  expect(found.filter(({ code }) => code !== 'needs-quotes')).toMatchObject([
    { code: 'limit-exceeded', message: expect.stringContaining(limit) },
  ]);
});

test('an alias inside its own anchor is an error', async () => {
  expect(await diagnose(siteWith(hero('actions: &a [*a]')))).toMatchObject([
    { code: 'syntax', line: 6, column: 18 },
  ]);
});

test.each([
  ['title: !!omap [a: 1]', 'title: !!omap [a: 1]\nblocks: [{ type: backToTop }]', 1],
  ['title: !!pairs [a: 1]', 'title: !!pairs [a: 1]\nblocks: [{ type: backToTop }]', 1],
  ['1,000 brackets on a line', `title: ${'['.repeat(1000)}\nblocks: [{ type: backToTop }]`, 1],
  ['a colon in 700 titles', page('  - type: hero\n    title: Note: this\n'.repeat(700)), 5],
  ['a colon in one title, 700 times', 'title: Note: this\n'.repeat(700), 1],
])('%s is told to take quotes', async (_, given, line) => {
  expect((await diagnose(siteWith(given)))[0]).toMatchObject({ code: 'needs-quotes', line });
});

test('20,000 identical headings are numbered in turn', async () => {
  const body = `  - type: richText\n    id: same-3\n    body: |\n${'      ## Same\n\n'.repeat(20_000)}`;
  const [{ notes }] = (await loadSite(siteWith(page(body)))).pages;
  const anchors = [...notes.anchors.keys()];
  expect(anchors.slice(0, 4)).toEqual(['same-3', 'same', 'same-2', 'same-4']);
  expect(anchors.at(-1)).toBe('same-20001');
});

test('among thousands of names, a slip at either end still gets its suggestion', () => {
  const names = times(10_000, (n) => `${n.toString(36)}-picture-${(n * 7).toString(36)}.png`);
  const meant = names[4321];
  for (const typed of [`zz${meant}`, meant.replace('.png', '.pgn')])
    expect(nearest(typed, names)?.name).toBe(meant);
  expect([...worthComparing(meant, names)].length).toBeLessThanOrEqual(400);
});

test('thousands of mistakes in one file are all placed', async () => {
  const found = await diagnose(siteWith(hero(...times(5000, (n) => `zz${n}: A`))));
  expect(found.map(({ line }) => line)).toEqual(times(5000, String).map((_, n) => n + 6));
});

describe.skipIf(process.platform === 'win32')('symbolic links', () => {
  const pictured = hero('image: { src: a/b.svg, alt: A }');

  test.each([
    ['a picture', '_assets/a/b.svg', 'b.svg', pictured],
    ['a folder of pictures', '_assets/a/more', '.', pictured.replace('a/', 'a/more/')],
    ['a shared file', '_shared/b.yaml', 'b.yaml', hero('text: { include: b }')],
    ['a page', 'b.yaml', 'b.yaml', hero('text: See [it](/b)')],
    ['nothing', 'b.yaml', 'gone.yaml', hero()],
  ])('one that leads out of the site to %s is the only error', async (_, file, target, text) => {
    const outside = tempFolder({ 'b.svg': svg, 'b.yaml': 'secret' });
    const site = siteWith({ 'index.yaml': text, '_assets/a/.keep': '', '_shared/.keep': '' });
    symlinkSync(join(outside, target), join(site, file));
    const { diagnostics } = await loadSite(site);
    expect(diagnostics).toMatchObject([{ code: 'outside-site', file: join(site, file), line: 1 }]);
    expect(JSON.stringify(diagnostics)).not.toMatch(/secret|<svg/);
  });

  test('one that leads to its own folder is refused', async () => {
    const site = siteWith({ 'a/b.yaml': unlisted() });
    symlinkSync(join(site, 'a'), join(site, 'a/again'));
    expect(await diagnose(site)).toMatchObject([{ code: 'outside-site', file: 'a/again' }]);
  });

  test('one inside the site, or to the site itself, is followed', async () => {
    const site = siteWith({ 'index.yaml': pictured, '_art/b.svg': svg, '_assets/.keep': '' });
    symlinkSync('../_art', join(site, '_assets/a'));
    const link = join(tempFolder(), 'site');
    symlinkSync(site, link);
    expect(await diagnose(link)).toEqual([]);
  });
});
