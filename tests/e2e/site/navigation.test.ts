import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, newTab, noScript, pointAt, visit } from '../../support/browser.ts';
import { serveConsultancy } from '../../support/sites.ts';
import {
  banner,
  block,
  box,
  heading,
  isFocused,
  linkTo,
  open,
  pathOf,
  recordRequests,
  scroll,
  scrollOf,
} from './support/tabs.ts';

let url;
beforeAll(async () => {
  url = (await serveConsultancy()).origin;
});

const footerLink = (page, href) => linkTo(page.locator('footer'), href);
const homeLink = (page) => linkTo(page.locator('main'), '/');

/** Waits until the tab shows the headline that a route is served with. */
async function shows(page, route) {
  const html = await (await fetch(url + route)).text();
  const [, headline] = /<h1[^>]*>(.+?)<\/h1>/s.exec(html);
  await expect.poll(() => page.locator('h1:visible').innerHTML()).toBe(unquoted(headline));
}

// React escapes these two, and a browser does not.
const unquoted = (html) => html.replaceAll('&#x27;', "'").replaceAll('&quot;', '"');
const headTags = (page) =>
  page
    .locator('head > :is(title, meta, link[rel=canonical], script[type="application/ld+json"])')
    .evaluateAll((tags) => tags.map((tag) => tag.outerHTML).toSorted());

test('a link loads no document, and leaves the head, focus and scroll as a load would', async () => {
  const { page, errors } = await open(`${url}/pci-dss`);
  const tags = await headTags(page);
  await visit(page, `${url}/hipaa`);
  expect(await headTags(page)).not.toEqual(tags);
  const documents = recordRequests(page, 'document');
  await (await pointAt(footerLink(page, '/pci-dss'))).click();
  await shows(page, '/pci-dss');
  expect(pathOf(page)).toBe('/pci-dss');
  expect(await headTags(page)).toEqual(tags);
  expect(await isFocused(page.locator('h1'))).toBe(true);
  expect(await scrollOf(page)).toBe(0);
  expect(documents).toEqual([]);
  expect(errors).toEqual([]);
});

test.each([
  ['/pci-dss', 'hover'],
  ['/', 'hover'],
  ['/world-map', 'focus'],
])('%s paints with no further request after %s', async (href, gesture) => {
  const { page } = await open(`${url}/core-values`);
  const link = footerLink(page, href);
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  await Promise.all([page.waitForResponse(url + href), link[gesture]()]);
  // The page's code is asked for once its HTML is read, so quiet must last for several looks.
  let quietLooks = 0;
  await expect.poll(() => (quietLooks = pending.size > 0 ? 0 : quietLooks + 1)).toBeGreaterThan(20);
  await page.context().setOffline(true);
  await link.press('Enter');
  await shows(page, href);
});

test('Back and Forward restore the scroll position, after a reload too', async () => {
  const { page } = await open(`${url}/hipaa`);
  await scroll(page, 1800);
  await (await pointAt(linkTo(page.locator('header'), '/contact'))).press('Enter');
  await shows(page, '/contact');
  await expect.poll(() => scrollOf(page)).toBe(0);
  await scroll(page, 600);
  await page.goBack();
  await expect.poll(() => scrollOf(page)).toBe(1800);
  await page.goForward();
  await expect.poll(() => scrollOf(page)).toBe(600);
  await page.reload();
  await page.locator('html[data-hydrated]').waitFor();
  await expect.poll(() => scrollOf(page)).toBe(600);
  await page.goBack();
  await shows(page, '/hipaa');
  expect(await scrollOf(page)).toBe(1800);
});

test('of two quick clicks the later wins, though the earlier page comes last', async () => {
  const { page } = await open(`${url}/hipaa`);
  await pointAt(footerLink(page, '/privacy-policy'));
  const held = new Promise((resolve) => void page.route('**/forensics', resolve));
  await footerLink(page, '/forensics').click();
  await footerLink(page, '/world-map').click();
  await shows(page, '/world-map');
  const late = await held;
  await Promise.all([page.waitForEvent('requestfinished'), late.continue()]);
  await page.goBack();
  await shows(page, '/hipaa');
});

test('the skip link leads past the header', async () => {
  const { page } = await open(`${url}/hipaa`);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(() => isFocused(page.locator('main'))).toBe(true);
  await page.keyboard.press('Tab');
  expect(await isFocused(page.locator('main a').first())).toBe(true);
});

test.each(['/nope/x', '/hipaa/a/b/c/'])(
  '%s is a live 404 page, and Back returns to it',
  async (path) => {
    const { page, errors } = await newTab();
    expect((await visit(page, url + path)).status()).toBe(404);
    await banner(page).waitFor();
    await homeLink(page).click();
    await shows(page, '/');
    await page.goBack();
    await page.getByRole('heading', { name: '404 - Page Not Found' }).waitFor();
    expect(errors.filter((error) => !error.includes('status of 404'))).toEqual([]);
  },
);

describe('the compliance form view', () => {
  const opener = (page) => linkTo(page.locator('main'), '#compliance-form');
  async function showsView(page) {
    const title = await page.locator('#compliance-form :is(h1, [aria-level="1"])').textContent();
    await expect.poll(() => heading(page)).toBe(title);
  }

  test.each([
    ['with', {}],
    ['without', noScript],
  ])('replaces the home blocks %s JavaScript, through Back and a reload', async (_, options) => {
    const { page, errors } = await newTab(options);
    await page.goto(url);
    if (options !== noScript) await banner(page).waitFor();
    await opener(page).focus();
    const position = await scrollOf(page);
    await opener(page).press('Enter');
    await showsView(page);
    expect(pathOf(page)).toBe('/#compliance-form');
    expect(await opener(page).count()).toBe(0);
    expect(await page.locator('form:visible option').count()).toBe(12);
    await expect.poll(() => scrollOf(page)).toBe(0);

    await page.goBack();
    await shows(page, '/');
    await expect.poll(() => scrollOf(page)).toBe(position);
    await page.goForward();
    await page.reload();
    await showsView(page);
    await homeLink(page).click();
    await shows(page, '/');
    expect(errors).toEqual([]);
  });

  test('is accessible, and outlasts the skip link', async () => {
    const { page } = await open(`${url}/#compliance-form`);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByText('Skip to content').press('Enter');
    await expect.poll(() => isFocused(page.locator('main'))).toBe(true);
    await showsView(page);
  });
});

test('an anchor of the home page lands clear of the header and the pinned strip', async () => {
  const { page } = await open(`${url}/#quote`);
  const strip = block(page, 'marquee').first();
  const gap = async () => (await box(page.locator('#quote'))).top - (await box(strip)).bottom;
  await expect.poll(gap).toBeLessThan(20);
  expect(await gap()).toBeGreaterThanOrEqual(0);
});
