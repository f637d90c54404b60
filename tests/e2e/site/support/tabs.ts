import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { newTab, visit } from '../../../support/browser.ts';

/** A tab of a visitor who has already answered the cookie banner. */
export async function returningTab(options?: BrowserContextOptions) {
  const tab = await newTab(options);
  await tab.page.addInitScript(() => localStorage.setItem('cookie-rejected', 'true'));
  return tab;
}

export async function open(url: string, options?: BrowserContextOptions) {
  const tab = await returningTab(options);
  await visit(tab.page, url);
  return tab;
}

/** From here on, the page's time passes only through `advance`. */
export async function stopClock(page: Page, time = Date.now()) {
  await page.clock.install({ time: time - 3_600_000 });
  await page.clock.pauseAt(time);
}

export async function advance(page: Page, milliseconds: number) {
  await rendered(page);
  await page.clock.runFor(milliseconds);
  await rendered(page);
}

/** React queues its work as messages, which a stopped clock does not hold up. */
const rendered = (page: Page) =>
  page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    port1.start();
    for (let turn = 0; turn < 10; turn++) {
      await new Promise((resolve) => {
        port1.addEventListener('message', resolve, { once: true });
        port2.postMessage(turn);
      });
    }
  });

export const resize = (page: Page, width: number, height = 900) =>
  page.setViewportSize({ width, height });

export const block = (page: Page, type: string) => page.locator(`[data-block=${type}]`);
export const mainMenu = (page: Page) => page.getByRole('navigation', { name: 'Main' });
export const banner = (page: Page) => page.getByRole('region', { name: 'Cookies' });
export const widget = (page: Page) => page.getByRole('complementary');
/** By its address, since the label is an editor's to change. */
export const linkTo = (area: Locator, href: string) =>
  area.locator(`a[href="${href}"]:visible`).first();
export const heading = (page: Page) =>
  page.locator(':is(h1, [aria-level="1"]):visible').textContent();
export const pathOf = (page: Page) => page.url().slice(new URL(page.url()).origin.length);

export const hrefs = (area: Locator) =>
  area.locator('a').evaluateAll((links) => links.map((link) => link.getAttribute('href')));

export const box = (element: Locator) =>
  element.evaluate((node) => node.getBoundingClientRect().toJSON());

export const scrollOf = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** Scrolls, and waits until the page has heard of it. */
export const scroll = (page: Page, top: number) =>
  page.evaluate(
    (y) =>
      new Promise<void>((resolve) => {
        addEventListener('scrollend', () => resolve(), { once: true });
        scrollTo(0, y);
      }),
    top,
  );

/** Returns the function that lists every position that the page has since been drawn at. */
export async function recordScroll(page: Page) {
  const positions = await page.evaluateHandle(() => {
    const seen: number[] = [];
    addEventListener('scroll', () => seen.push(scrollY));
    return seen;
  });
  return () => positions.jsonValue();
}

/** The paths that the tab asks for from now on, of one type or of all. */
export function recordRequests(page: Page, type?: string) {
  const paths: string[] = [];
  page.on('request', (request) => {
    if (!type || request.resourceType() === type) paths.push(new URL(request.url()).pathname);
  });
  return paths;
}

export const isFocused = (element: Locator) =>
  element.evaluate((node) => node === document.activeElement);
