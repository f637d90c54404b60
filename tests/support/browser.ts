import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { afterFile } from './cleanup.ts';

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const noScript = { javaScriptEnabled: false };

let browser: Promise<Browser> | undefined;

function fileBrowser() {
  if (!browser) {
    const launched = (browser = launchChromium([], inject('chromium')));
    afterFile(async () => {
      browser = undefined;
      await (await launched).close();
    });
  }
  return browser;
}

async function openTab(options: BrowserContextOptions) {
  const context = await (
    await fileBrowser()
  ).newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  return { page, errors };
}

/** A tab for one test. `errors` gathers what the console shows in red, hydration errors included. */
export async function newTab(options: BrowserContextOptions = {}) {
  const tab = await openTab(options);
  onTestFinished(() => tab.page.context().close());
  return tab;
}

/**
 * Returns a function that gives each test the same tab, with `errors` emptied. The tab keeps its
 * cache and its compiled scripts, which suits a long list of tests that only look at pages.
 */
export function sharedTab(options: BrowserContextOptions = {}) {
  let opened: ReturnType<typeof openTab> | undefined;
  return async () => {
    if (!opened) afterFile(() => (opened = undefined));
    const tab = await (opened ??= openTab(options));
    tab.errors.length = 0;
    return tab;
  };
}

/** Opens an address, and waits until the page answers to its controls. */
export async function visit(page: Page, url: string) {
  const response = await page.goto(url);
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  return response;
}

/** Turns to a form, waits for its code, and returns the box that holds it. */
export async function liveForm(page: Page, index = 0) {
  const box = page.locator('[id^=_form]:has(form):visible').nth(index);
  await box.scrollIntoViewIfNeeded();
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  // An event, so that the mouse stays where the test has put it.
  await box.dispatchEvent('pointerdown');
  await box.locator('[data-live]').waitFor();
  return box;
}

const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe objects to under WCAG 2.2 AA and its own best practices, one line for each element. */
export async function axeViolations(page: Page) {
  // A script tag would break the content security policy.
  if (!(await page.evaluate(() => Boolean(window.axe?.run)))) await page.evaluate(axe);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, tags);
}

/** Turns to a link as a visitor does before a click, and waits until the router has fetched its page. */
export async function pointAt(link: Locator) {
  const address = await link.evaluate((anchor) => anchor.origin + anchor.pathname);
  await Promise.all([link.page().waitForResponse(address), link.dispatchEvent('focusin')]);
  return link;
}
