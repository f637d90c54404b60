// A site's own blocks get all that built-in ones do, here under a base path.
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { loadSite } from '../../../engine/site/site.ts';
import { axeViolations, liveForm, newTab, visit } from '../../support/browser.ts';
import { build } from '../../support/command.ts';
import { copyOf, readFolder, tempFolder } from '../../support/folders.ts';
import { serveBuild } from '../../support/sites.ts';

const svg = (width: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"/>`;
const common = (name: string) => ({ $ref: `common.json#/definitions/${name}` });
const marked = (format: string) => ({ type: 'string', format });
const pageOf = (title: string, ...blocks: object[]) => ({ title, description: title, blocks });

const kit = {
  type: 'kit',
  id: 'kit',
  tone: 'dark',
  title: 'The kit',
  href: '/chart',
  file: 'prices.txt',
  icon: 'wheat',
  image: { src: 'shop.svg', alt: 'The shop' },
  body: '# Inside\n\nSee the [**chart**](/chart).',
  form: 'note',
  labels: { submit: 'Pin it' },
  blocks: [{ type: 'faq', title: 'Nested', items: [{ question: 'Why?', answer: 'Because.' }] }],
};

const project = tempFolder({
  // Its React is not the engine's: a second copy would break its hook.
  'node_modules/react/package.json': '{ "name": "react", "main": "index.js" }',
  'node_modules/react/index.js': 'throw new Error("A second React");',
  'node_modules/use-count/package.json': '{ "name": "use-count", "main": "index.js" }',
  'node_modules/use-count/index.js':
    'exports.useCount = (start) => require("react").useReducer((count) => count + 1, start);',
  'site/_site.yaml': { name: 'Shop' },
  'site/index.yaml': pageOf('Home', kit, { type: 'stats', figure: 'Ours' }),
  'site/chart.yaml': pageOf('Chart', { type: 'chart' }),
  'site/_assets/shop.svg': svg(20),
  'site/_assets/prices.txt': 'Bread 4',
  'site/_forms/note.yaml': {
    endpoint: '/api/note',
    fields: { note: { type: 'text', label: 'Note' } },
  },
  'site/_blocks/kit/schema.json': JSON.stringify({
    properties: {
      ...Object.fromEntries(['title', 'image', 'blocks'].map((name) => [name, common(name)])),
      href: marked('link'),
      file: marked('asset'),
      icon: marked('icon'),
      body: marked('markdown'),
      form: marked('form'),
      start: { type: 'integer', default: 5 },
    },
  }),
  'site/_blocks/kit/stamp.svg': svg(30),
  'site/_blocks/kit/paper.svg': svg(40),
  'site/_blocks/kit/Kit.module.css': '.count { padding: 13px; background: url(./paper.svg) }',
  'site/_blocks/kit/Kit.tsx': `
    import { Blocks, Form, Icon, Image, Link, Markdown, Section } from 'quoin';
    import { useCount } from 'use-count';
    import styles from './Kit.module.css';
    import stamp from './stamp.svg';

    export default function Kit({ title, href, file, icon, image, body, form, blocks, start }) {
      const [count, add] = useCount(start);
      return (
        <Section title={title}>
          <button className={styles.count} onClick={add}>{'Count ' + count}</button>
          <Link href={href}><Icon value={icon} />Onward</Link>
          <Link href={file}>Prices</Link>
          <Image value={image} />
          <img src={stamp} alt="A stamp" />
          <Markdown value={body} />
          <Form value={form} />
          <Blocks items={blocks} />
        </Section>
      );
    }`,
  'site/_blocks/chart/schema.json': '{ "lazy": true }',
  'site/_blocks/chart/Chart.tsx': `
    import { useState } from 'react';

    export default function Chart() {
      const [drawn, setDrawn] = useState(false);
      return <button onClick={() => setDrawn(true)}>{drawn ? 'A heavy drawing' : 'Draw'}</button>;
    }`,
  'site/_blocks/stats/schema.json': '{ "properties": { "figure": { "type": "string" } } }',
  'site/_blocks/stats/Stats.tsx': 'export default ({ figure }) => <p id="figure">{figure}</p>;',
});
const site = join(project, 'site');

let server: Awaited<ReturnType<typeof buildAndServe>>;
beforeAll(async () => void (server = await serveBuild(await build(site, '--base', '/shop/'))));
const at = (path: string) => new URL(path, server.url).href;

test('a block is prerendered with its defaults, and replaces a built-in of its name', async () => {
  const html = await (await fetch(at('/shop/'))).text();
  expect(html).toContain('Count 5');
  expect(html).toContain('<p id="figure">Ours</p>');
});

test('it hydrates, with a hook from its own package and its own styles', async () => {
  const { page, errors } = await newTab();
  await visit(page, at('/shop/'));
  await page.getByText('Count 5').click();
  const padding = await page.getByText('Count 6').evaluate((it) => getComputedStyle(it).padding);
  expect(padding).toBe('13px');
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test('its links, files and pictures get the base once, and lead somewhere', async () => {
  const { page } = await newTab();
  await visit(page, at('/shop/'));
  const addresses = await page
    .locator('#kit :is(a, img)')
    .evaluateAll((all) => all.map((it) => it.getAttribute('href') ?? it.getAttribute('src')));
  const background = await page
    .getByText('Count')
    .evaluate((it) => getComputedStyle(it).backgroundImage);
  addresses.push(new URL(background.slice(5, -2)).pathname);
  const hashed = (name: string) => expect.stringMatching(`^/shop/_quoin/${name}-`);
  expect(addresses).toEqual([
    '/shop/chart',
    ...['prices', 'shop', 'stamp'].map(hashed),
    '/shop/chart',
    hashed('paper'),
  ]);
  for (const address of addresses) expect((await fetch(at(`${address}`))).status).toBe(200);
  expect(await page.locator('#kit a svg path').count()).toBeGreaterThan(0);
});

test('its section takes the anchor and the tone, and headings nest below its title', async () => {
  const { page } = await newTab();
  await visit(page, at('/shop/'));
  const headings = await page
    .locator('#kit[data-tone=dark] :is(h1, h2, h3)')
    .evaluateAll((all) => all.map((it) => `${it.localName} ${it.textContent}`));
  expect(headings).toEqual(['h1 The kit', 'h2 Inside', 'h2 Nested']);
});

test('its form takes adjustments, and delivers', async () => {
  const { page } = await newTab();
  await visit(page, at('/shop/'));
  const form = await liveForm(page);
  await form.getByLabel('Note').fill('More rye');
  await form.getByRole('button', { name: 'Pin it' }).click();
  await expect.poll(server.leads).toMatchObject([{ form: 'note', fields: { note: 'More rye' } }]);
});

test('a lazy block loads only on its pages, by a link or directly', async () => {
  const files = Object.entries(readFolder(join(server.dist, 'public')));
  const scripts = files.filter(
    ([path, text]) => path.endsWith('.js') && text.includes('A heavy drawing'),
  );
  expect(scripts).toHaveLength(1);
  const { page, errors } = await newTab();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit(page, at('/shop/'));
  expect(requests).not.toContain(at(`/shop/${scripts[0][0]}`));
  for (const open of [() => page.getByText('Onward').click(), () => visit(page, page.url())]) {
    await open();
    await page.locator('html[data-hydrated] [data-href="/shop/chart"]').waitFor();
    await page.getByRole('button', { name: 'Draw', exact: true }).click();
    await page.getByText('A heavy drawing').waitFor();
  }
  expect(requests).toContain(at(`/shop/${scripts[0][0]}`));
  expect(errors).toEqual([]);
});

test.each([
  [{ titel: 'A' }, 'unknown-key'],
  [{ start: 'five' }, 'wrong-type'],
  [{ href: '/nowhere' }, 'broken-link'],
  [{ body: '[A](/nowhere)' }, 'broken-link'],
  [{ file: 'nothing.pdf' }, 'missing-asset'],
  [{ icon: 'weat' }, 'unknown-icon'],
  [{ form: 'nothing' }, 'unknown-form'],
  [{ blocks: [{ type: 'faq' }] }, 'missing-key'],
])('%j is reported as %s, in a page and in an example', async (mistake, code) => {
  const block = { type: 'kit', ...mistake };
  const broken = copyOf(site, {
    'wrong.yaml': pageOf('Wrong', block),
    '_blocks/kit/examples.yaml': { Wrong: block },
  });
  const { diagnostics } = await loadSite(broken);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code, file: expect.stringMatching(/examples\.yaml$/) },
    { code, file: expect.stringMatching(/wrong\.yaml$/) },
  ]);
});
