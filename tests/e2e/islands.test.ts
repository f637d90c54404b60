// When a site's own blocks run in the browser, and what a page carries for them.
import { beforeAll, expect, test } from 'vitest';
import { contactForm, page as pageOf } from '../dev/support.ts';
import { liveForm, newTab, pointAt, visit } from '../support/browser.ts';
import { tempSite } from '../support/folders.ts';
import { buildAndServe } from '../support/sites.ts';
import { hold } from './forms/support.ts';
import { recordRequests } from './site/support/tabs.ts';

const blocks = { $ref: 'common.json#/definitions/blocks' };
const block = (type, schema, code) => ({
  [`_blocks/${type}/schema.json`]: JSON.stringify(schema),
  [`_blocks/${type}/${type[0].toUpperCase()}${type.slice(1)}.tsx`]: `
    import { Blocks, Form, Section, useAnchor, useNear, useWords } from 'quoin';
    import { useContext, useEffect, useId, useRef, useState } from 'react';
    import { Shade } from '../_lib/shade.ts';
    ${code}`,
});
const counter = (type, hydrate) =>
  block(
    type,
    { hydrate, properties: { label: { type: 'string' } } },
    `export default function Counter({ label }) {
      const [count, setCount] = useState(0);
      useEffect(() => {
        (window.log ??= []).push('start ' + label);
        return () => void window.log.push('stop ' + label);
      }, []);
      return <Section><button id={useId()} onClick={() => setCount(count + 1)}>{label + ' ' + count}</button></Section>;
    }`,
  );
const prose = { type: 'richText', body: 'Only in the HTML.\n\n'.repeat(80) };
const files = {
  '_site.yaml': {
    name: 'Example',
    header: { menu: ['modes', 'nested', 'plain'].map((label) => ({ label, href: `/${label}` })) },
  },
  '_forms/contact.yaml': contactForm,
  '_blocks/_lib/shade.ts':
    "import { createContext } from 'react';\nexport const Shade = createContext('none');",
  ...counter('early', undefined),
  ...counter('seen', 'visible'),
  ...counter('touched', 'interaction'),
  ...block(
    'frame',
    { properties: { blocks, form: { type: 'string', format: 'form' } } },
    `export default function Frame({ blocks, form }) {
      const [shade, setShade] = useState('light');
      const [anchor, setAnchor] = useState('');
      const current = useAnchor();
      useEffect(() => setAnchor(current), [current]);
      return (
        <Section>
          <button onClick={() => setShade('dark')}>{useWords().menu}</button>
          <a href="#end">{'At ' + anchor}</a>
          <Shade value={shade}><Blocks items={blocks} /></Shade>
          <Form value={form} />
          {shade === 'dark' && <p data-script="stamp" id="late" />}
        </Section>
      );
    }`,
  ),
  ...block(
    'shaded',
    { hydrate: 'never' },
    "export default () => <p>{'Shade ' + useContext(Shade)}</p>;",
  ),
  ...block(
    'stamp',
    { hydrate: 'never' },
    'export default () => <p id="stamp" data-script="stamp" />;',
  ),
  '_blocks/stamp/Stamp.script.ts': `export default (element, { signal, onAnchor }) => {
    onAnchor((anchor) => (element.title = 'At ' + anchor));
    signal.addEventListener('abort', () => (window.stopped = element.id));
  };`,
  ...block(
    'faulty',
    {},
    "export default () => { useEffect(() => { throw new Error('No'); }); return <p>Still here</p>; };",
  ),
  ...block(
    'far',
    {},
    "export default function Far() { const ref = useRef(null); return <p ref={ref}>{useNear(ref) ? 'Near' : 'Far'}</p>; }",
  ),
  'far.yaml': pageOf('Away', prose, { type: 'far' }),
  'index.yaml': pageOf('Home', { type: 'early', label: 'Early' }, { type: 'faulty' }),
  'modes.yaml': pageOf(
    'Modes',
    prose,
    { type: 'seen', label: 'Seen' },
    { type: 'touched', label: 'Touched' },
  ),
  'nested.yaml': pageOf(
    'Nested',
    {
      type: 'columns',
      blocks: [
        { type: 'early', label: 'Left' },
        { type: 'early', label: 'Right' },
      ],
    },
    {
      type: 'frame',
      form: 'contact',
      blocks: [{ type: 'shaded' }, { type: 'seen', label: 'Inner' }],
    },
    { type: 'richText', id: 'end', body: 'The end.' },
  ),
  'plain.yaml': pageOf(
    'Plain',
    { type: 'stamp' },
    { type: 'richText', id: 'end', body: '[Down](#end)' },
  ),
};

let server;
beforeAll(async () => void (server = await buildAndServe(tempSite(files))));

const logOf = (page) => page.evaluate(() => window.log ?? []);
const link = (page, name) => page.getByRole('link', { name, exact: true });
async function open(path, url = server.url) {
  const tab = await newTab();
  const scripts = recordRequests(tab.page, 'script');
  await visit(tab.page, url + path);
  return { ...tab, hasLoaded: (name) => scripts.some((script) => script.includes(`/${name}-`)) };
}

test('only the props of the outermost live blocks are in a page', async () => {
  const dataOf = async (path) => {
    const html = await (await fetch(server.url + path)).text();
    return /id="quoin-data">(.*?)<\/script>/s.exec(html)?.[1];
  };
  expect(await dataOf('plain')).toBeUndefined();
  expect(await dataOf('modes')).not.toContain('Only in the HTML');
  const { islands } = JSON.parse(await dataOf('nested'));
  expect(islands.map(({ types }) => types)).toEqual([
    ['early'],
    ['early'],
    ['frame', 'shaded', 'seen'],
  ]);
});

test('a block waits to be seen, or to be turned to, as its schema says', async () => {
  const { page, errors, hasLoaded } = await open('modes');
  expect(hasLoaded('hydrate')).toBe(false);
  await page.getByText('Touched 0').scrollIntoViewIfNeeded();
  await expect.poll(() => logOf(page)).toEqual(['start Seen']);
  expect(hasLoaded('Touched')).toBe(false);
  await page.getByText('Touched 0').focus();
  await expect.poll(() => logOf(page)).toEqual(['start Seen', 'start Touched']);
  expect(errors).toEqual([]);
});

test('useNear turns true as its element comes near the viewport', async () => {
  const { page } = await open('far');
  const last = page.locator('main p').last();
  expect(await last.textContent()).toBe('Far');
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => last.textContent()).toBe('Near');
});

test('clicks made while the code is on its way all count, once', async () => {
  const { page } = await open('modes');
  const release = await hold(page, '**/Touched-*.js');
  await page.getByText('Touched 0').dblclick();
  release();
  await page.getByText('Touched 2').click();
  await page.getByText('Touched 3').waitFor();
});

test('state, context, anchors, words, ids, forms and plain scripts work inside an island', async () => {
  const { page, errors } = await open('nested');
  await page.getByText('Right 0').click();
  await page.getByText('Inner 0').click();
  await (await liveForm(page)).getByLabel('Name').fill('Ada');
  await page.locator('main').getByRole('button', { name: 'Menu' }).click();
  await link(page, 'At').click();
  await link(page, 'At end').waitFor();
  expect(await page.locator('main').innerText()).toMatch(/Left 0.*Right 1.*Shade dark.*Inner 1/s);
  await expect.poll(() => page.locator('#late').getAttribute('title')).toBe('At end');
  const ids = await page.locator('main button[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(3);
  await page.getByLabel('Name').press('Enter');
  await expect.poll(server.leads).toMatchObject([{ fields: { name: 'Ada' } }]);
  expect(errors).toEqual([]);
});

test('leaving a page ends its effects and its scripts', async () => {
  const { page } = await open('nested');
  await (await pointAt(link(page, 'plain'))).click();
  await page.locator('#stamp[title]').waitFor({ state: 'attached' });
  expect((await logOf(page)).filter((line) => line.startsWith('stop'))).toHaveLength(3);
  await page.goBack();
  await page.getByText('Left 0').click();
  await page.getByText('Left 1').waitFor();
  expect(await page.evaluate(() => window.stopped)).toBe('stamp');
});

test("a block's plain script runs without React or the router", async () => {
  const { page, hasLoaded } = await open('plain');
  await link(page, 'Down').click();
  expect(await page.locator('#stamp').getAttribute('title')).toBe('At end');
  await page.goBack();
  await expect.poll(() => page.locator('#stamp').getAttribute('title')).toBe('At ');
  expect(['Stamp.script', 'hydrate', 'router'].map(hasLoaded)).toEqual([true, false, false]);
});

test('a block that fails in the browser keeps its HTML, and spoils no other', async () => {
  const { page, errors } = await open('');
  await page.getByText('Early 0').click();
  await page.getByText('Early 1').waitFor();
  await page.getByText('Still here').waitFor();
  expect(errors).toEqual(['No']);
});

test('a click does not wait for the router', async () => {
  const { page } = await open('plain');
  await page.route('**/router-*.js', () => {});
  const documents = recordRequests(page, 'document');
  await link(page, 'modes').click();
  await page.getByRole('heading', { name: 'Modes' }).waitFor();
  expect(documents).toEqual(['/modes']);
});

test('with navigation: browser, the router never loads', async () => {
  const settings = { ...files['_site.yaml'], navigation: 'browser' };
  const { url } = await buildAndServe(tempSite({ ...files, '_site.yaml': settings }));
  const { page, hasLoaded } = await open('nested', url);
  await link(page, 'plain').hover();
  await liveForm(page);
  await link(page, 'plain').click();
  await page.locator('#stamp[title]').waitFor({ state: 'attached' });
  expect(hasLoaded('router')).toBe(false);
});
