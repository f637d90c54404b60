import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../engine/build/build.ts';
import { writeSite } from '../../scripts/bench/site.js';
import { contactForm } from '../dev/support.ts';
import { cleanEnv, quoin } from '../support/command.ts';
import {
  copyOf,
  copyOfEngine,
  readFolder,
  repository,
  tempFolder,
  tempSite,
  writeFiles,
} from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const page = (title, ...blocks) => ({ title, blocks: [{ type: 'hero', title }, ...blocks] });
const svg = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;
const component = (word) => `export default function Note() { return <p>${word}</p>; }`;

test('a cached build is the cold one after a change to the engine, the output or the cache', async () => {
  const engine = copyOfEngine();
  const site = tempSite({
    '_site.yaml': { name: 'Example', url: 'https://example.com' },
    'index.yaml': page('Home', { include: 'closing' }, { type: 'note' }),
    'news.yaml': page('News', { type: 'pageList', pages: { under: '/news' } }),
    'news/a.yaml': page('First', {
      type: 'gallery',
      items: [{ image: { src: 'a.svg', alt: 'A' } }],
    }),
    '_shared/closing.yaml': { type: 'callToAction', title: 'Call' },
    '_assets/a.svg': svg(10),
    '_blocks/note/schema.json': '{}',
    '_blocks/note/Note.tsx': component('One'),
  });
  const [work, cache] = [tempFolder(), tempFolder()];
  const run = (out, ...flags) => {
    const options = {
      cwd: work,
      env: { ...cleanEnv, QUOIN_CACHE_DIR: cache },
      stdio: 'pipe' as const,
    };
    const printed = execFileSync(
      process.execPath,
      [join(engine, 'bin/quoin.js'), 'build', site, '--out', out, ...flags],
      options,
    );
    return {
      files: readFolder(join(work, out)),
      unchanged: Number(/(\d+) unchanged/.exec(String(printed))?.[1] ?? 0),
    };
  };
  const edit = (path, from, to) =>
    writeFileSync(join(engine, path), readFileSync(join(engine, path), 'utf8').replace(from, to));
  const headCode = readdirSync(join(engine, 'lib/command'))
    .map((name) => `lib/command/${name}`)
    .find((file) => readFileSync(join(engine, file), 'utf8').includes('"og:type"'));
  const changes = [
    ["the engine's browser code", () => edit('engine/app/shell/Footer.tsx', '©', '(c)')],
    ["the engine's Node code", () => edit(headCode, '"website"', '"site"')],
  ];

  let last = run('cached').files;
  expect(run('cached')).toEqual({ files: last, unchanged: 3 });
  for (const [name, change] of changes) {
    change();
    const cached = run('cached');
    expect(cached, name).toEqual(run('cold', '--no-cache'));
    expect(cached.files, name).not.toEqual(last);
    last = cached.files;
  }

  writeFiles(work, { 'cached/public/index.html': 'Edited by hand' });
  rmSync(join(work, 'cached/public/news/a'), { recursive: true });
  expect(run('cached')).toEqual({ files: last, unchanged: 1 });

  for (const part of ['assets', 'bundles', 'pages', 'output'])
    for (const file of readdirSync(join(cache, part)))
      writeFileSync(join(cache, part, file), 'damaged');
  expect(run('cached')).toEqual({ files: last, unchanged: 0 });
}, 300_000);

test.for([
  ['a page that another lists', { 'news/a.yaml': page('Second') }, 2],
  ["a page in another's breadcrumbs", { 'news.yaml': page('Stories') }, 2],
  ['an include', { '_shared/closing.yaml': { type: 'callToAction', title: 'Ring' } }, 3],
  ['a form', { '_forms/ask.yaml': { ...contactForm, delay: 10 } }, 3],
  ['the settings', { '_site.yaml': { name: 'Example', url: 'https://example.org' } }, 0],
])('an edit to %s writes only the pages that show it', async ([, changed, reused]) => {
  const site = tempSite({
    '_site.yaml': { name: 'Example', url: 'https://example.com' },
    'index.yaml': page('Home', { include: 'closing' }),
    'ask.yaml': page('Ask', { type: 'form', form: 'ask' }),
    'news.yaml': page('News', { type: 'pageList', pages: { under: '/news' } }),
    'news/a.yaml': page('First'),
    '_shared/closing.yaml': { type: 'callToAction', title: 'Call' },
    '_forms/ask.yaml': contactForm,
  });
  const out = await buildSite(site);
  writeFiles(site, changed);
  expect((await build(site, { out, base: '/', cache: true })).reused).toBe(reused);
  expect(readFolder(out)).toEqual(readFolder(await buildSite(copyOf(site))));
});

test('a build is the same from any current folder', async () => {
  const site = tempSite({ 'index.yaml': page('Home') });
  const from = async (cwd) => {
    const out = tempFolder();
    await quoin(['build', site, '--out', out, '--no-cache'], { cwd });
    return readFolder(out);
  };
  const [one, other] = [await from(repository), await from(site)];
  expect(Object.keys(one)).toContain('public/index.html');
  expect(Object.keys(one).filter((path) => one[path] !== other[path])).toEqual([]);
});

// Gives the command two cores on any machine, and prints the files that a further thread has read.
const watchThreads = `
  require('node:os').availableParallelism = () => 2;
  require('node:module').syncBuiltinESMExports();
  process.on('worker', (worker) =>
    worker.on('message', (pages) => {
      if (Array.isArray(pages)) for (const { file } of pages) console.log('On a thread: ' + file);
    }),
  );`;

test('a large site, built on several threads, has the same pages at the same weight, and the same checks', async () => {
  const [large, small] = [tempFolder(), tempFolder()];
  writeSite(large, 1300);
  writeSite(small, 20);
  // Spread through the site, so that each thread gets some.
  const names = ['a', ...Array.from({ length: 45 }, (_, n) => `service-${10 + 2 * n}x`), 'zz'];
  const same = page('The same', { type: 'quoteForm', service: 'Audit' });
  const copies = Object.fromEntries(names.map((name) => [`${name}.yaml`, same]));
  for (const site of [large, small]) writeFiles(site, copies);
  const dist = join(tempFolder(), 'dist');
  const watcher = join(tempFolder({ 'watch.cjs': watchThreads }), 'watch.cjs');
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(watcher)}` };

  const { stdout } = await quoin(['build', large, '--out', dist], { env });

  expect(names.filter((name) => stdout.includes(`On a thread: ${name}.yaml`))).not.toEqual([]);
  const [many, few] = [
    readFolder(join(dist, 'public')),
    readFolder(join(await buildSite(small), 'public')),
  ];
  const pages = Object.keys(many).filter((path) => path.endsWith('index.html'));
  expect(pages).toHaveLength(1300 + names.length);
  const compared = names.map((name) => `${name}/index.html`);
  expect(pages).toEqual(expect.arrayContaining(compared));
  const assets = Object.keys(few).filter((path) => path.startsWith('_quoin/'));
  expect(assets.length).toBeGreaterThan(2);
  for (const path of [...assets, ...compared]) expect(many[path], path).toBe(few[path]);

  writeFiles(large, {
    'service-7.yaml': page('Seven', { type: 'richText', body: '[Gone](/nowhere)' }),
  });
  const { status, stderr } = await quoin(['build', large, '--out', dist]);
  expect(status).toBe(1);
  expect(stderr).toContain(`broken-link  ${large}/service-7.yaml:6:`);
});
