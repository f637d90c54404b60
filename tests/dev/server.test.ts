import { chmodSync, cpSync, existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { quoin } from '../support/command.ts';
import { copyOf, readFolder, tempFolder, tempSite, writeFiles } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';
import { contactForm, dev, noticeBlock, page, picture } from './support.ts';

const reached = [];
const farEnd = createServer((incoming, response) => {
  reached.push(incoming.url);
  response.end();
});
const tools = tempFolder({ editor: '#!/bin/sh\necho "$@" >> "$0.log"\n', 'private.txt': '' });
const opened = () =>
  existsSync(join(tools, 'editor.log')) ? readFileSync(join(tools, 'editor.log'), 'utf8') : '';
let server;

beforeAll(async () => {
  await new Promise((resolve) => farEnd.listen(0, '127.0.0.1', resolve));
  const { port } = farEnd.address();
  chmodSync(join(tools, 'editor'), 0o755);
  const photo = sharp({ create: { width: 700, height: 400, channels: 3, background: 'teal' } });
  const site = tempSite({
    '_site.yaml': {
      name: 'Example',
      receiver: `https://localhost:${port}`,
      redirects: { '/old': '/' },
    },
    '_assets/photo.png': await photo.png().toBuffer(),
    '_assets/film.mp4': '0123456789',
    '_forms/contact.yaml': { ...contactForm, deliver: ['sales'] },
    '_forms/outside.yaml': { ...contactForm, endpoint: `https://localhost:${port}/post` },
    'index.yaml': page(
      'Home',
      { type: 'split', title: 'Photo', image: { src: 'photo.png', alt: 'Teal' } },
      { type: 'video', video: { src: 'film.mp4', title: 'Film' } },
      { type: 'form', form: 'contact' },
      { type: 'form', form: 'outside' },
    ),
    'soon.yaml': { ...page('Coming soon'), draft: true },
  });
  server = await dev(site, {
    LAUNCH_EDITOR: join(tools, 'editor'),
    QUOIN_DATABASE_URL: `postgres://127.0.0.1:${port}/leads`,
    QUOIN_CHANNEL_SALES_URL: `http://127.0.0.1:${port}/hook`,
    QUOIN_CHANNEL_SALES_SECRET: `whsec_${btoa('a'.repeat(32))}`,
  });
  farEnd.on('connection', () => reached.push('a connection'));
});
afterAll(() => farEnd.close());

test('serves drafts, redirects and the not-found page, under the policy of a build', async () => {
  const draft = await server.get('/soon');
  expect(await draft.text()).toContain('Coming soon');
  expect(draft.headers.get('content-security-policy')).toContain("script-src 'self';");
  for (const [from, to] of [
    ['/old?a=1', '/?a=1'],
    ['/Soon/', '/soon'],
  ]) {
    const { status, headers } = await server.get(from);
    expect([status, headers.get('location')]).toEqual([302, to]);
  }
  for (const path of ['/nope/x', '/_site.yaml', '/_blocks/nope', '/_quoin/nope.js']) {
    const missing = await server.get(path);
    expect(missing.status).toBe(404);
    expect(await missing.text()).toContain('404 - Page Not Found');
  }
});

test('serves resized pictures, and video in ranges', async () => {
  const html = await server.text('/');
  const small = await server.get(/\/_quoin\/photo-\w+-320\.webp/.exec(html)[0]);
  expect(await sharp(await small.arrayBuffer()).metadata()).toMatchObject({ width: 320 });
  const part = await server.get(/\/_quoin\/film-\w+\.mp4/.exec(html)[0], {
    headers: { range: 'bytes=2-4' },
  });
  expect([part.status, part.headers.get('content-type'), await part.text()]).toEqual([
    206,
    'video/mp4',
    '234',
  ]);
});

test('keeps every trial lead to itself, whatever the site and the settings name', async () => {
  const actions = Array.from(
    (await server.text('/')).matchAll(/<form[^>]* action="(.*?)"/g),
    (match) => match[1],
  );
  expect(actions).toEqual(['/api/contact', '/_preview/post']);
  for (const action of actions) {
    const post = (name) =>
      server.get(action, {
        method: 'POST',
        headers: { accept: 'text/html' },
        body: new URLSearchParams({ name }),
      });
    expect((await post('Ada')).status).toBe(303);
    const refused = await post(' ');
    expect(refused.status).toBe(422);
    expect(await refused.text()).toContain('aria-invalid="true"');
  }
  const leads = await server.leads();
  expect(leads.map(({ form, fields }) => `${form} ${fields.name}`).toSorted()).toEqual([
    'contact Ada',
    'outside Ada',
  ]);
  expect(reached).toEqual([]);
});

test.for([
  ['localhost:4000', 200],
  ['site.localhost', 200],
  ['[::1]:4000', 200],
  ['example.com', 403],
  ['localhost.example.com', 403],
  ['127.0.0.1.example.com:4000', 403],
])('answers the Host header %s with %i', async ([host, status]) => {
  const response = await new Promise((resolve) =>
    request(server.url, { headers: { host } }, resolve).end(),
  );
  expect(response.resume().statusCode).toBe(status);
});

test('opens only files of the site, and only for its own pages', async () => {
  const own = { origin: new URL(server.url).origin };
  const open = async (body, headers = own) =>
    (await server.get('/_preview/editor', { method: 'POST', headers, body })).status;
  const source = join(server.site, 'index.yaml');
  expect(await open(`${source}:1:1`, {})).toBe(403);
  expect(await open(`${source}:1:1`, { origin: 'https://example.com' })).toBe(403);
  expect(await open(`${join(tools, 'private.txt')}:1:1`)).toBe(404);
  expect(await open(`${server.site}/../${tools.split('/').at(-1)}/private.txt:1:1`)).toBe(404);
  expect(await open(`${source}:one`)).toBe(404);
  expect(await open(`${source}:5:11`)).toBe(204);
  await expect.poll(opened).toBe(`${realpathSync(source)} 5 11\n`);
});

test('follows folders that come and go, the site folder too', async () => {
  const { site, text } = await dev(tempSite({ 'index.yaml': page('Home') }));
  for (const title of ['First', 'Second']) {
    rmSync(join(site, 'news'), { recursive: true, force: true });
    writeFiles(site, { 'news/2030/a.yaml': page(title) });
    await expect.poll(() => text('/news/2030/a')).toContain(title);
  }
  const kept = copyOf(site);
  rmSync(site, { recursive: true });
  await expect.poll(() => text('/')).toContain('There is no site folder');
  cpSync(kept, site, { recursive: true });
  await expect.poll(() => text('/')).toContain('"blocking":false');
  writeFiles(site, { 'news/2030/a.yaml': page('Third') });
  await expect.poll(() => text('/news/2030/a')).toContain('Third');
});

test('a wrong call ends with a plain message', async () => {
  const cwd = tempFolder();
  const absent = await quoin(['dev', 'nowhere', '--port', '0'], { cwd });
  expect(absent).toMatchObject({ status: 2, stderr: expect.stringContaining('no site folder') });
  const taken = await quoin(['dev', server.site, '--port', new URL(server.url).port], { cwd });
  expect(taken).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot listen.*--port\.\n$/),
  });
});

test('stops on Ctrl+C while a browser is listening', async () => {
  const { get, kill } = await dev(tempSite({ 'index.yaml': page('Home') }));
  const events = (await get('/_preview/events')).body.getReader();
  expect(new TextDecoder().decode((await events.read()).value)).toContain('data: change');
  expect(await kill('SIGINT')).toBe(0);
});

test('nothing of the preview reaches a build', async () => {
  const site = tempSite({
    ...noticeBlock,
    '_blocks/notice/examples.yaml': {
      Plain: { type: 'notice', words: 'Only an example', image: { src: 'bell.svg', alt: '' } },
    },
    '_assets/bell.svg': picture,
    'index.yaml': page('Home', { type: 'notice', words: 'Hello' }),
  });
  // With the preview's bundle in the cache that the build reads.
  expect(await (await dev(site)).text('/')).toContain('data-source=');
  const traces =
    /_preview|_blocks"|quoin-preview|quoin-overlay|EventSource|quoin:update|data-source=|index\.yaml|Only an example|bell-|meadow/;
  const files = Object.entries(readFolder(await buildSite(site)));
  expect(files.map(([path]) => path)).toContain('public/index.html');
  const published = files.filter(([path]) => !path.endsWith('renderer.mjs'));
  expect(published.flatMap(([path, content]) => traces.exec(path + content)?.[0] ?? [])).toEqual(
    [],
  );
});
