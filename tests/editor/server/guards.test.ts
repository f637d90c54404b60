import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Preview } from '../../../engine/dev/preview.ts';
import { createEditor } from '../../../engine/editor/server/app.ts';
import { BuildCache } from '../../../engine/system/cache.ts';
import { noticeBlock, page, picture } from '../../dev/support.ts';
import { quoin } from '../../support/command.ts';
import { readFolder, repository, tempFolder, tempSite } from '../../support/folders.ts';
import { buildSite } from '../../support/sites.ts';
import { editInPlace } from '../support.ts';

let editor;
let elsewhere: string;
const routes: { method: string; path: string }[] = [];

beforeAll(async () => {
  elsewhere = tempFolder({ 'theirs.yaml': page('Theirs') });
  const site = tempSite({
    ...noticeBlock,
    'index.yaml': page('Home'),
    'edit.yaml': page('Our editing service'),
    '_public/_editorial.txt': 'Ours',
    '_assets/pond.svg': picture,
    '.github/work.yaml': 'a: b\n',
  });
  editor = await editInPlace(site);
  // From the router itself, so that a new route is walked too.
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      for (const each of [method].flat())
        routes.push({ method: each, path: url.replace(/\*|:name/, 'x') });
    });
  subscribe('fastify.initialization', watch);
  await createEditor(new Preview(site, new BuildCache(false), () => {}));
  unsubscribe('fastify.initialization', watch);
});

const statusOf = (method: string, path: string, headers: object) =>
  new Promise((resolve, reject) => {
    const options = { method, headers: { 'content-type': 'application/json', ...headers } };
    request(new URL(path, editor.url), options, (response) =>
      resolve(response.destroy().statusCode),
    )
      .on('error', reject)
      .end(method === 'POST' ? '{}' : undefined);
  });

test('it listens on loopback, beside pages of the site with like routes', async () => {
  expect(new URL(editor.url).hostname).toBe('127.0.0.1');
  expect(await (await editor.get('/edit')).text()).toContain('Our editing service');
  expect(await (await editor.get('/_editorial.txt')).text()).toBe('Ours');
  const response = await editor.get('/_edit/');
  expect(await response.text()).toContain('<div id="editor">');
  expect(response.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
});

test.for([
  { host: 'example.com' },
  { origin: 'https://example.com' },
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'iframe' },
  { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' },
])('every route refuses %o', async (headers) => {
  const own = routes.filter(({ path }) => path.startsWith('/_edit'));
  expect(own).toContainEqual({ method: 'POST', path: '/_edit/api/propose' });
  expect(own).toContainEqual({ method: 'GET', path: '/_edit/api/review' });
  for (const { method, path } of own)
    expect(await statusOf(method, path, headers), `${method} ${path}`).toBe(403);
});

test('a link from elsewhere opens the editor, and nothing behind it', async () => {
  const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
  expect(await statusOf('GET', '/_edit', link)).toBe(200);
  expect(await statusOf('GET', '/_edit/api/site', link)).toBe(403);
  expect(await statusOf('POST', '/_edit/api/save', { 'content-type': 'text/plain' })).toBe(415);
});

test('every route explains a request of the wrong shape', async () => {
  for (const route of [
    'POST /edit',
    'POST /pages',
    'POST /resolve',
    'POST /assets',
    'GET /document',
    'GET /links',
    'GET /icons',
  ])
    await expect(editor.call(route), route).rejects.toMatchObject({ status: 400 });
  await expect(editor.edit('index.yaml', [{ op: 'burn', path: [] }])).rejects.toMatchObject({
    status: 400,
  });
});

test('the canvas may be framed by the editor alone, and has nothing of the overlay', async () => {
  const response = await editor.get('/_edit/page/');
  expect(response.headers.get('content-security-policy')).toContain("frame-ancestors 'self'");
  expect(await response.text()).not.toContain('quoin-preview');
  const asset = await editor.get('/_edit/assets/pond.svg');
  expect(asset.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect((await editor.get('/_edit/assets/..%2F_site.yaml')).status).toBe(404);
});

test('neither the editor nor a draft reaches a build', async () => {
  await editor.edit('index.yaml', [
    { op: 'set', path: ['blocks', 0, 'title'], value: 'Unsaved words' },
  ]);
  await editor.call('POST /pages', {
    action: 'create',
    route: '/unsaved',
    title: 'Unsaved page',
    kind: 'page',
  });
  expect(await editor.canvas('/')).toContain('Unsaved words');
  // It leaves what it has read in the cache that the build uses.
  await editor.kill('SIGINT');
  const built = Object.entries(readFolder(await buildSite(editor.site)));
  expect(built.map(([path]) => path)).toContain('public/index.html');
  const traces = /Unsaved|\/_edit\b|quoin:patched|data-source=|quoin-source/;
  const published = built.filter(([path]) => path.startsWith('public/'));
  expect(published.flatMap(([path, content]) => traces.exec(path + content)?.[0] ?? [])).toEqual(
    [],
  );
  editor = await editInPlace(editor.site);
});

test.for(['check', 'build'])('%s loads none of the editor', async (command) => {
  const { status, stderr } = await quoin([command, tempSite({ 'index.yaml': page('Home') })], {
    cwd: tempFolder(),
    env: { NODE_DEBUG: 'esm' },
  });
  const code = [...new Set(stderr.match(/lib\/command\/[\w.-]+\.js/g))]
    .map((file) => readFileSync(join(repository, file), 'utf8'))
    .join('');
  // The bundler marks where each module starts.
  const folders = new Set(code.match(/(?<=^\/\/ engine\/)\w+/gm));
  expect([status, folders.has('site'), folders.has('editor')]).toEqual([0, true, false]);
});

test('nothing is written but content, inside the site folder', async () => {
  const { site } = editor;
  symlinkSync(join(elsewhere, 'theirs.yaml'), join(site, 'linked.yaml'));
  symlinkSync(elsewhere, join(site, 'away'));
  symlinkSync(join(elsewhere, 'absent.yaml'), join(site, 'dangling.yaml'));
  symlinkSync(join(site, '_blocks/notice/schema.json'), join(site, 'schema.json'));
  const before = [readFolder(site), readFolder(elsewhere)];
  const refused = { status: expect.toBeOneOf([400, 403, 404]) };
  for (const file of [
    '../outside.yaml',
    join(elsewhere, 'theirs.yaml'),
    'a/../index.yaml',
    'a\\..\\index.yaml',
    'linked.yaml',
    'away/theirs.yaml',
    'schema.json',
    '_blocks/notice/schema.json',
    '_blocks/notice/Notice.tsx',
    '.github/work.yaml',
    '_public/_editorial.txt',
    'index.yaml\0',
  ]) {
    const edits = [{ op: 'set', path: ['title'], value: 'Mine' }];
    for (const [route, body] of [
      ['GET /document', {}],
      ['POST /edit', { version: '', edits }],
      ['POST /pages', { action: 'delete' }],
      ['POST /pages', { action: 'duplicate', route: '/copy', title: 'Copy' }],
    ])
      await expect(
        editor.call(route, { ...body, file }),
        JSON.stringify([route, file]),
      ).rejects.toMatchObject(refused);
  }
  for (const route of [
    '/../up',
    '/away/new',
    '/dangling',
    '/_blocks/new',
    '/.git/new',
    '/node_modules/new',
    '/index.yaml/x',
  ])
    for (const action of [
      { action: 'create', title: 'New', kind: 'page' },
      { action: 'rename', file: 'edit.yaml' },
    ])
      await expect(editor.call('POST /pages', { ...action, route }), route).rejects.toMatchObject(
        refused,
      );
  await editor.call('POST /save');
  expect([readFolder(site), readFolder(elsewhere)]).toEqual(before);
});

test('a folder that has become a link since the edit is not saved into', async () => {
  await editor.call('POST /pages', {
    action: 'create',
    route: '/later/page',
    title: 'New',
    kind: 'page',
  });
  symlinkSync(elsewhere, join(editor.site, 'later'));
  await expect(editor.call('POST /save')).rejects.toMatchObject({ status: 403 });
  expect(existsSync(join(elsewhere, 'page.yaml'))).toBe(false);
  expect(readFileSync(join(editor.cwd, 'quoin-data/.drafts/.gitignore'), 'utf8')).toBe('*\n');
});
