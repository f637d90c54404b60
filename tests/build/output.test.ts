import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quoin } from '../support/command.ts';
import { readFolder, tempFolder, tempSite, writeFiles } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const home = 'title: Home\ndescription: The start.\nblocks:\n  - type: hero\n    title: Welcome\n';

test('a misspelt block type stops the build at its line, and leaves the last build untouched', async () => {
  const site = tempSite({ 'index.yaml': home });
  const dist = await buildSite(site);
  const before = readFolder(dist);
  writeFiles(site, { 'index.yaml': home.replace('hero', 'heor') });

  const { status, stderr } = await quoin(['build', site, '--out', dist]);

  expect(status).toBe(1);
  expect(stderr).toContain(`unknown-block  ${site}/index.yaml:4:11`);
  expect(stderr).toContain('Did you mean "hero"?');
  expect(readFolder(dist)).toEqual(before);
  expect(readdirSync(dist)).toEqual(['public', 'server']);
});

test('a picture that is cut short is located, and no folder is left behind', async () => {
  const { default: sharp } = await import('sharp');
  const png = await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const site = tempSite({
    'index.yaml': `${home}    image: { src: cut.png, alt: Cut }\n`,
    '_assets/cut.png': png.subarray(0, 200),
  });
  const dist = join(tempFolder(), 'dist');

  const { status, stderr } = await quoin(['build', site, '--out', dist]);

  expect(status).toBe(1);
  expect(stderr).toContain(`invalid-asset  ${site}/index.yaml:6:19`);
  expect(existsSync(dist)).toBe(false);
});

test('a rebuild drops the pages that are gone, and nothing that stands beside the build', async () => {
  const site = tempSite({ 'index.yaml': home, 'old.yaml': home });
  const dist = await buildSite(site);
  writeFiles(dist, { 'notes.txt': 'mine' });
  writeFiles(site, { 'old.yaml': `draft: true\n${home}` });

  expect((await quoin(['build', site, '--out', dist])).status).toBe(0);

  expect(existsSync(join(dist, 'public/old'))).toBe(false);
  expect(readFolder(dist)['notes.txt']).toBe('mine');
});

test.each([
  [
    'a folder of other files',
    () => tempFolder({ 'public/index.html': 'mine' }),
    'holds files that no build wrote',
  ],
  ['a file', () => join(tempFolder({ dist: 'mine' }), 'dist'), 'holds files that no build wrote'],
  ['the site itself', (site) => site, 'is inside the site folder'],
  ['a folder among the pages', (site) => join(site, 'dist'), 'is inside the site folder'],
  ['a folder among the assets', (site) => join(site, '_assets/dist'), 'is inside the site folder'],
])('refuses to build into %s', async (_name, out, message) => {
  const site = tempSite({ 'index.yaml': home });

  const { status, stderr } = await quoin(['build', site, '--out', out(site)]);

  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test.each([
  [['build', 'nowhere']],
  [['build', '--base', 'https://example.com/']],
  [['build', '--fast']],
  [['publish']],
])('a wrong call exits with 2: %j', async (args) => {
  const { status, stderr } = await quoin(args, { cwd: tempFolder() });
  expect(status).toBe(2);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a byte-order mark and CRLF change no byte of the output', async () => {
  const files = {
    '_site.yaml': 'name: Example\nfooter:\n  text: >\n    Two\n    lines\n',
    'index.yaml': `${home}  - type: richText\n    body: |\n      One.\n\n      [Two](/data).\n`,
    'data.json':
      '{\n"title": "Data",\n"description": "In JSON.",\n"blocks": [{ "type": "hero", "title": "Zoë" }]\n}\n',
  };
  const saved = Object.entries(files).map(([path, text]) => [
    path,
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ]);

  expect(readFolder(await buildSite(tempSite(Object.fromEntries(saved))))).toEqual(
    readFolder(await buildSite(tempSite(files))),
  );
});
