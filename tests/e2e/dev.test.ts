import { chmodSync, existsSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { builtInBlocks } from '../../engine/schema/blocks.ts';
import { contactForm, dev, noticeBlock, page as pageOf, picture } from '../dev/support.ts';
import { axeViolations, liveForm, newTab, pointAt, visit } from '../support/browser.ts';
import { quoin } from '../support/command.ts';
import { tempFolder, tempSite, writeFiles } from '../support/folders.ts';

const prose = { type: 'richText', body: 'A paragraph.\n\n'.repeat(60) };
const form = { type: 'form', form: 'contact' };
const notice = (words) => ({ type: 'notice', words });
const overlay = (page) => page.locator('quoin-overlay dialog[open]');
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const scrollOf = (page) => page.evaluate(() => scrollY);
const isSameDocument = (page) => page.evaluate(() => window.marked === true);

const tools = tempFolder({ editor: '#!/bin/sh\necho "$@" > "$0.log"\n' });
const opened = () =>
  existsSync(join(tools, 'editor.log')) && readFileSync(join(tools, 'editor.log'), 'utf8');
let server;

beforeAll(async () => {
  chmodSync(join(tools, 'editor'), 0o755);
  const site = tempSite({
    ...noticeBlock,
    '_site.yaml': 'name: Example\ntheme: { colors: { paper: "#ffffff" } }\n',
    '_blocks/notice/examples.yaml': `Plain: &plain
  type: notice
  words: Closed on Monday # a comment
With a bell:
  <<: *plain
  image: { src: bell.svg, alt: A bell }
`,
    '_assets/bell.svg': picture,
    '_forms/contact.yaml': contactForm,
    '_shared/closing.yaml': 'type: richText\nbody: "[Shared words](/)"\n',
    'index.yaml': pageOf('Home', form, { include: 'closing' }),
  });
  server = await dev(site, { LAUNCH_EDITOR: join(tools, 'editor') });
});

const save = (files) => writeFiles(server.site, files);

/** Adds a page and opens it, with a mark on the window that any full load would wipe. */
async function open(name, ...blocks) {
  save({ [`${name}.yaml`]: pageOf(name, ...blocks) });
  // An error left in it would stop the preview for the tests that follow.
  onTestFinished(() => rmSync(join(server.site, `${name}.yaml`), { force: true }));
  await expect.poll(() => server.text(`/${name}`)).toContain(`About ${name}.`);
  const tab = await newTab();
  await visit(tab.page, server.url + name);
  await tab.page.evaluate(() => (window.marked = true));
  return tab;
}

describe('a saved file', () => {
  test('shows new starting values, and keeps each answer with its own field and form', async () => {
    const fields = (size, colours, starts = {}) => ({
      endpoint: '/api/contact',
      fields: {
        name: { type: 'text', label: 'Buyer' },
        colour: { type: 'radio', label: 'Colour', options: colours },
        size: { type: 'select', label: 'Size', options: ['S', 'M'], value: size },
        gift: { type: 'checkbox', label: 'Gift', ...starts },
      },
    });
    const order = { type: 'form', form: 'order' };
    save({ '_forms/order.yaml': fields('S', ['Red', 'Blue']) });
    const { page, errors } = await open('ordering', order);
    await (await liveForm(page)).getByLabel('Buyer').fill('Ada');
    await page.getByLabel('Blue').check();

    save({ '_forms/order.yaml': fields('M', ['Green', 'Red', 'Blue'], { value: true }) });
    await page.getByLabel('Green').waitFor();
    expect(await page.getByLabel('Size').inputValue()).toBe('M');
    expect(await page.getByLabel('Gift').isChecked()).toBe(true);
    expect(await page.locator('[type=radio]:checked').inputValue()).toBe('Blue');

    save({ 'ordering.yaml': pageOf('ordering', form, order) });
    expect(await page.getByLabel('Name').inputValue()).toBe('');
    expect(await page.getByLabel('Buyer').inputValue()).toBe('Ada');
    expect(await isSameDocument(page)).toBe(true);
    expect(errors).toEqual([]);
    onTestFinished(() => rmSync(join(server.site, '_forms/order.yaml')));
  });

  test('updates the page in place, and keeps the scroll position and what is typed', async () => {
    const { page, errors } = await open('typing', prose, form, prose);
    await (await liveForm(page)).getByLabel('Name').fill('Ada');
    const position = await scrollOf(page);
    expect(position).toBeGreaterThan(1000);

    server.edit('typing.yaml', /typing/g, 'Edited');
    await heading(page, 'Edited');
    expect(await page.title()).toBe('Edited | Example');
    expect(await scrollOf(page)).toBe(position);
    expect(await page.getByLabel('Name').inputValue()).toBe('Ada');

    // A block whose code the page has yet to fetch, in a place that moves the form.
    const lazy = { type: 'testimonials', title: 'Voices', items: [{ text: 'Good' }] };
    save({ 'typing.yaml': pageOf('Edited', lazy, prose, form, prose) });
    await heading(page, 'Voices');
    await (await liveForm(page)).getByRole('button', { name: 'Submit' }).click();
    await expect.poll(server.leads).toMatchObject([{ fields: { name: 'Ada' } }]);
    expect(await isSameDocument(page)).toBe(true);
    expect(errors).toEqual([]);
  });

  test('changes the theme, a form and an include in place, and links still lead on', async () => {
    const { page, errors } = await open('theme', form, { include: 'closing' });
    await page.getByRole('link', { name: 'Shared words' }).hover();
    server.edit('_site.yaml', '#ffffff', '#fffff0');
    server.edit('_forms/contact.yaml', 'label: Name', 'label: Full name');
    server.edit('index.yaml', /Home/g, 'Welcome');
    server.edit('_shared/closing.yaml', 'Shared words', 'Onwards');
    await page.getByRole('link', { name: 'Onwards' }).waitFor();
    await (await liveForm(page)).getByLabel('Full name').waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      'rgb(255, 255, 240)',
    );
    expect(await page.locator('link[rel=stylesheet]').count()).toBe(1);

    await (await pointAt(page.getByRole('link', { name: 'Onwards' }))).click();
    await heading(page, 'Welcome');
    server.edit('index.yaml', /Welcome/g, 'Home');
    await heading(page, 'Home');
    await page.goBack();
    await heading(page, 'theme');
    expect(await isSameDocument(page)).toBe(true);
    expect(errors).toEqual([]);
  });

  test('reaches more tabs than a browser has connections, after the first has closed too', async () => {
    const { page: first } = await open('tabs');
    const others = [];
    while (others.length < 7) {
      others.push(await first.context().newPage());
      await visit(others.at(-1), first.url());
    }
    server.edit('tabs.yaml', /tabs/g, 'Once');
    for (const page of [first, ...others]) await heading(page, 'Once');
    await first.close();
    server.edit('tabs.yaml', /Once/g, 'Twice');
    for (const page of others) await heading(page, 'Twice');
  });

  test('that is renamed leaves the not-found page, and comes back', async () => {
    const { page } = await open('moving');
    const [here, there] = ['moving.yaml', 'moved.yaml'].map((file) => join(server.site, file));
    renameSync(here, there);
    await heading(page, '404 - Page Not Found');
    renameSync(there, here);
    await heading(page, 'moving');
  });

  test('of block code reloads the page at the same scroll position', async () => {
    const { page, errors } = await open('code', prose, notice('Hello'));
    await page.evaluate(() => scrollTo(0, 900));
    const oldScript = await page.locator('script[src*=client]').getAttribute('src');
    server.edit('_blocks/notice/Notice.tsx', 'Notice: ', 'Notice - ');
    await page.getByText('Notice - Hello').waitFor({ timeout: 100_000 });
    await expect.poll(() => scrollOf(page)).toBe(900);
    // A page that was on its way during the save would otherwise be left with no script at all.
    expect((await server.get(oldScript)).status).toBe(200);
    expect(errors).toEqual([]);
  });
});

describe('the overlay', () => {
  test('shows what check reports, as text, until the file is mended', async () => {
    const { page, errors } = await open('broken', prose);
    await page.evaluate(() => scrollTo(0, 700));
    for (const content of ['', 'title: [\n', pageOf('broken', { type: '<b>cardgrid</b>' })]) {
      save({ 'broken.yaml': content });
      const checked = await quoin(['check', server.site, '--format', 'json']);
      const [{ code, file, line, column, message, hint }] = JSON.parse(checked.stdout).diagnostics;
      for (const part of [code, `${file}:${line}:${column}`, message, hint]) {
        await expect.poll(() => overlay(page).textContent()).toContain(part);
        await expect.poll(server.log).toContain(part);
      }
    }
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: '1 error' }).click();
    await overlay(page).waitFor();

    save({ 'broken.yaml': pageOf('Mended', prose) });
    await heading(page, 'Mended');
    expect(await overlay(page).count()).toBe(0);
    expect([await scrollOf(page), await isSameDocument(page), errors]).toEqual([700, true, []]);
  });

  test('keeps a warning behind a button', async () => {
    const { page } = await open('warned');
    save({ '_assets/spare.svg': picture });
    const badge = page.getByRole('button', { name: '1 warning' });
    await badge.waitFor();
    expect(await overlay(page).count()).toBe(0);
    await badge.click();
    expect(await overlay(page).textContent()).toContain('unused-asset');
    rmSync(join(server.site, '_assets/spare.svg'));
    await page.locator('quoin-overlay .badge').waitFor({ state: 'hidden' });
  });

  test.for([
    ['server', 'throw', /block-failed.*server\.yaml:7:.*Out of order/],
    ['browser', 'throw later', /in the browser.*Out of order/],
  ])('shows a block that throws in the %s', async ([name, words, shown]) => {
    const { page } = await open(name, notice('Hello'));
    save({ [`${name}.yaml`]: pageOf(name, notice(words)) });
    await expect.poll(() => overlay(page).textContent()).toMatch(shown);
    await page.reload();
    await expect.poll(() => overlay(page).textContent()).toMatch(shown);
    save({ [`${name}.yaml`]: pageOf('Working', notice('Hello')) });
    await heading(page, 'Working');
    expect(await overlay(page).count()).toBe(0);
  });

  test('shows errors that are there at the start, in content and then in code', async () => {
    const component = '_blocks/notice/Notice.tsx';
    const { site, url } = await dev(
      tempSite({
        ...noticeBlock,
        [component]: '\nexport default <;\n',
        'index.yaml': pageOf('Home', { type: 'notise' }),
      }),
    );
    const { page } = await newTab();
    page.setDefaultTimeout(100_000);
    await page.goto(url);
    await overlay(page).getByText('Did you mean "notice"?').waitFor();
    writeFiles(site, { 'index.yaml': pageOf('Home', notice('Hello')) });
    await overlay(page).getByText(`${component}:2:`).waitFor();
    writeFiles(site, { [component]: noticeBlock[component] });
    await page.getByText('Notice: Hello').waitFor();
    expect(await overlay(page).count()).toBe(0);
  });
});

test('Alt-click opens the line where a block is written', async () => {
  const nested = { type: 'columns', blocks: [{ type: 'richText', body: 'Inner words' }] };
  const { page } = await open('source', nested, { include: 'closing' });
  const site = realpathSync(server.site);
  await page.getByText('Inner words').click({ modifiers: ['Alt'] });
  await expect.poll(opened).toBe(`${site}/source.yaml 9 15\n`);
  await page.locator('main a').click({ modifiers: ['Alt'] });
  await expect.poll(opened).toBe(`${site}/_shared/closing.yaml 1 7\n`);
  expect(page.url()).toBe(`${server.url}source`);
});

describe('the gallery', () => {
  test('lists every block, the site’s own first, and finds one by its description', async () => {
    const { page, errors } = await newTab();
    await page.goto(`${server.url}_blocks`);
    const names = () => page.locator('.cards h2 a:visible').allTextContents();
    expect(await names()).toEqual(['notice', ...builtInBlocks().keys()]);
    await page.frameLocator('.cards iframe >> nth=0').getByText('Closed on Monday').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('searchbox').fill('Announcement');
    expect(await names()).toEqual(['notice']);
    expect(errors).toEqual([]);
  });

  test('shows a block’s examples and options, with YAML that works in a page', async () => {
    const { page, errors } = await newTab({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(`${server.url}_blocks/notice`);
    const bell = page.frameLocator('#example-2 iframe').getByAltText('A bell');
    await expect.poll(() => bell.evaluate((image) => image.naturalWidth)).toBe(8);
    expect(await page.locator('#options').textContent()).toContain(
      'wordsrequiredtextWhat to announce.',
    );
    expect(await axeViolations(page)).toEqual([]);

    await page.getByRole('button', { name: 'Copy YAML' }).nth(1).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(parse(`blocks:\n  - type: hero\n${copied}`, { merge: true }).blocks[1]).toEqual({
      ...notice('Closed on Monday'),
      image: { src: 'bell.svg', alt: 'A bell' },
    });

    server.edit('_blocks/notice/examples.yaml', 'Monday', 'Tuesday');
    await page.locator('#example-1 pre').getByText('Closed on Tuesday # a comment').waitFor();
    expect(errors).toEqual([]);
  });

  test('fits a phone, and its forms work', async () => {
    const { page } = await newTab({ viewport: { width: 320, height: 640 } });
    await page.goto(`${server.url}_blocks/form`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const frame = page.frameLocator('#example-2 iframe');
    await frame.getByLabel('Name').fill('Grace');
    await frame.getByLabel('E-mail').fill('grace@example.com');
    await frame.getByRole('button', { name: 'Join the list' }).click();
    await frame.getByText('You are on the list.').first().waitFor();
    expect((await server.leads()).map(({ fields }) => fields.name)).toContain('Grace');
  });
});
