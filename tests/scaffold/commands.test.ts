// `quoin init` and `quoin new`, run from the checkout.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { editorSettings } from '../../engine/schema/editor-settings.ts';
import { quoin } from '../support/command.ts';
import { copyOf, readFolder, repository, tempFolder } from '../support/folders.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const manifestOf = (dir: string) => JSON.parse(read(dir, 'package.json'));

const starter = join(tempFolder(), 'my site');
beforeAll(async () => {
  const { status, stderr } = await quoin(['init', starter]);
  if (status !== 0) throw new Error(stderr);
});

describe('init', () => {
  test('writes a project that passes the strict check, with its schemas up to date', async () => {
    expect((await quoin(['check', '--strict'], { cwd: starter })).status).toBe(0);
    expect((await quoin(['schemas', '--check'], { cwd: starter })).status).toBe(0);
    expect(JSON.parse(read(starter, '.vscode/settings.json'))).toEqual(
      editorSettings('site-config'),
    );
    const workflow = '.github/workflows/site.yml';
    expect(read(starter, workflow)).toBe(read(repository, workflow));
    expect(read(starter, '.gitignore')).toContain('quoin-data/');
    expect(read(starter, '.gitattributes')).toContain('**/_schemas/** linguist-generated');
  });

  test('packs the checkout that it runs in into the project', () => {
    const tarball = manifestOf(starter).dependencies.quoin.replace('file:', '');
    expect(tarball).toMatch(/^vendor\/quoin-.*\.tgz$/);
    const packed = execFileSync('tar', ['-tzf', tarball], { cwd: starter, encoding: 'utf8' });
    expect(packed).toContain('package/lib/command/main.js');
  });

  test.each([
    ['git+https://example.com/quoin.git#v1', 'git+https://example.com/quoin.git#v1'],
    ['site/vendor/quoin.tgz', 'file:vendor/quoin.tgz'],
  ])('--from %s names the source', async (from, dependency) => {
    const cwd = tempFolder({ 'site/vendor/quoin.tgz': '' });
    await quoin(['init', 'site', '--from', from], { cwd });
    expect(manifestOf(join(cwd, 'site')).dependencies.quoin).toBe(dependency);
  });

  test.each(['quoin', '^0.1.0', 'npm:quoin', 'missing.tgz'])(
    '--from %s is refused, and nothing is written',
    async (from) => {
      const cwd = tempFolder();
      expect((await quoin(['init', '--from', from], { cwd })).status).toBe(2);
      expect(readdirSync(cwd)).toEqual([]);
    },
  );

  test("keeps a user's files, and only adds to package.json", async () => {
    const own = {
      name: 'mine',
      type: 'commonjs',
      scripts: { build: 'make' },
      devDependencies: { quoin: 'github:me/quoin', typescript: '5.9.0' },
    };
    const files = {
      'README.md': 'Mine.\n',
      '.gitignore': 'tmp/\n',
      '.vscode/settings.json': '{}',
      'site-config/_site.yaml': 'name: Mine\n',
    };
    const cwd = tempFolder({ ...files, 'package.json': JSON.stringify(own) });
    const { stdout } = await quoin(['init'], { cwd });
    expect(readFolder(cwd)).toMatchObject(files);
    expect(readdirSync(join(cwd, 'site-config'))).toEqual(['_site.yaml']);
    expect(manifestOf(cwd)).toMatchObject({ ...own, scripts: { build: 'make', dev: 'quoin dev' } });
    expect(manifestOf(cwd).dependencies).toBeUndefined();
    expect(stdout).toContain('kept   README.md');
    expect(stdout).toContain('Add dist/ and quoin-data/ to .gitignore');
  });

  test('changes nothing the second time', async () => {
    const cwd = copyOf(starter);
    expect((await quoin(['init'], { cwd })).stdout).not.toContain('wrote');
    expect(readFolder(cwd)).toEqual(readFolder(starter));
  });

  test.each([
    ['a file for a folder', 'package.json', 2],
    ['a package.json that is not JSON', '.', 1],
  ])('refuses %s', async (_, dir, status) => {
    const cwd = tempFolder({ 'package.json': '{ "name": ' });
    const result = await quoin(['init', dir], { cwd });
    expect(result).toMatchObject({ status, stderr: expect.stringContaining('package.json') });
    expect(readFolder(cwd)).toEqual({ 'package.json': '{ "name": ' });
  });
});

describe('new', () => {
  test('a page under a page list is dated, and passes the strict check as it is', async () => {
    const cwd = copyOf(starter);
    await quoin(['new', 'page', 'news/été-2030'], { cwd });
    expect(read(cwd, 'site-config/news/été-2030.md')).toMatch(
      /^---\ntitle: Été 2030\n.*\ndate: \d{4}-/,
    );
    expect((await quoin(['check', '--strict'], { cwd })).status).toBe(0);
  });

  test('any other page lacks only a link, and the command says so', async () => {
    const site = copyOf(join(starter, 'site-config'));
    expect((await quoin(['new', 'page', '/prices', site])).stdout).toContain('Link to /prices');
    const { stdout } = await quoin(['check', site, '--format', 'json']);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([{ code: 'orphan-page' }]);
  });

  test('a block is one folder, with its types and the editor schemas up to date', async () => {
    const site = copyOf(join(starter, 'site-config'));
    await quoin(['new', 'block', 'openingHours', site]);
    const before = readFolder(join(starter, 'site-config'));
    const added = Object.keys(readFolder(site)).filter((path) => !(path in before));
    expect(added).toEqual(
      [
        'OpeningHours.module.css',
        'OpeningHours.tsx',
        'examples.yaml',
        'props.ts',
        'schema.json',
      ].map((name) => `_blocks/openingHours/${name}`),
    );
    expect(read(site, '_schemas/page.json')).toContain('"openingHours"');
    expect((await quoin(['schemas', site, '--check'])).status).toBe(0);
    expect((await quoin(['check', site, '--strict'])).status).toBe(0);
    expect((await quoin(['new', 'block', 'openinghours', site])).status).toBe(2);
  });

  test.each([
    ['page', '../outside'],
    ['page', '_site'],
    ['page', 'two words'],
    ['page', ''],
    ['page', 'About'],
    ['page', 'news'],
    ['page', 'index'],
    ['block', 'opening-hours'],
    ['block', 'OpeningHours'],
    ['block', '../outside'],
    ['block', 'hero'],
  ])('%s "%s" is a wrong call, and writes nothing', async (kind, name) => {
    const cwd = copyOf(starter);
    const { status, stderr } = await quoin(['new', kind, name], { cwd });
    expect({ status, lines: stderr.trim().split('\n').length }).toEqual({ status: 2, lines: 1 });
    expect(readFolder(cwd)).toEqual(readFolder(starter));
  });

  test.each(['page', 'block'])('a %s needs a site', async (kind) => {
    const cwd = tempFolder();
    expect((await quoin(['new', kind, 'prices'], { cwd })).status).toBe(2);
    expect(readdirSync(cwd)).toEqual([]);
  });
});
