import { beforeAll, describe, expect, test } from 'vitest';
import { newTab, noScript, pointAt, visit } from '../../support/browser.ts';
import { tempSite } from '../../support/folders.ts';
import { buildAndServe, serveConsultancy } from '../../support/sites.ts';
import {
  advance,
  banner,
  isFocused,
  linkTo,
  open,
  recordRequests,
  stopClock,
} from './support/tabs.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const stored = (page) => page.evaluate(() => Object.keys(localStorage));

describe('the cookie banner', () => {
  let url;
  beforeAll(async () => {
    url = new URL('/hipaa', (await serveConsultancy()).url).href;
  });

  test.each([
    ['Accept', ['cookie-consent'], 0],
    ['Reject', ['cookie-rejected'], 0],
    ['Close', [], 1],
  ])('comes after 50 ms, and on %s leaves in 300 ms and stores %j', async (name, keys, later) => {
    const { page, errors } = await newTab();
    await stopClock(page);
    await visit(page, url);
    await advance(page, 49);
    expect(await banner(page).count()).toBe(0);
    await advance(page, 1);
    expect(await banner(page).count()).toBe(1);

    await press(page, name);
    expect(await stored(page)).toEqual(keys);
    const slide = await banner(page).evaluate((node) => getComputedStyle(node).animation);
    expect(slide).toMatch(/^0\.3s .*leave/);
    await advance(page, 299);
    expect(await banner(page).count()).toBe(1);
    await advance(page, 1);
    expect(await banner(page).count()).toBe(0);

    await linkTo(page.locator('footer'), '/soc2-compliance').click();
    await page.waitForURL('**/soc2-compliance');
    await advance(page, 1000);
    expect(await banner(page).count()).toBe(0);

    await visit(page, url);
    await advance(page, 1000);
    expect(await banner(page).count()).toBe(later);
    expect(errors).toEqual([]);
  });

  test('returns from the footer, takes the focus and gives it back', async () => {
    const { page } = await open(url);
    const settings = page.getByRole('button', { name: 'Cookie settings' });
    for (const [name, key] of [
      ['Accept', 'cookie-consent'],
      ['Reject', 'cookie-rejected'],
    ]) {
      await settings.press('Enter');
      await expect.poll(() => isFocused(banner(page))).toBe(true);
      await press(page, name);
      await banner(page).waitFor({ state: 'detached' });
      expect(await stored(page)).toEqual([key]);
      expect(await isFocused(settings)).toBe(true);
    }
  });

  test('works where storage is blocked', async () => {
    const { page, errors } = await newTab();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      }),
    );
    await visit(page, url);
    await press(page, 'Accept');
    await banner(page).waitFor({ state: 'detached' });
    expect(errors).toEqual([]);
  });

  test('and its footer link stay away without JavaScript', async () => {
    const { page } = await newTab(noScript);
    await page.goto(url);
    expect(await banner(page).count()).toBe(0);
    expect(await page.getByText('Cookie settings').isVisible()).toBe(false);
  });
});

describe('a declared script', () => {
  let url;
  beforeAll(async () => {
    const site = tempSite({
      '_site.yaml': {
        name: 'Example',
        consent: { text: 'May we load the chat?' },
        scripts: [{ src: 'chat.js', data: { room: 'sales' } }],
      },
      '_assets/chat.js': '(window.rooms ??= []).push(document.currentScript.dataset.room);',
      'index.yaml': { title: 'Home', blocks: [{ type: 'richText', body: '[Onwards](/next)' }] },
      'next.yaml': { title: 'Next', blocks: [{ type: 'hero', title: 'Next' }] },
    });
    ({ url } = await buildAndServe(site));
  });
  const rooms = (page) => page.evaluate(() => window.rooms);

  test.each(['Reject', 'Close'])('is not asked for before or after %s', async (name) => {
    const { page } = await newTab();
    const scripts = recordRequests(page, 'script');
    await visit(page, url);
    await press(page, name);
    await banner(page).waitFor({ state: 'detached' });
    await visit(page, url);
    expect(scripts).toContainEqual(expect.stringContaining('client'));
    expect(scripts.filter((path) => path.includes('chat'))).toEqual([]);
    expect(await rooms(page)).toBeUndefined();
  });

  test('runs once a visit after Accept, until the visitor withdraws', async () => {
    const { page, errors } = await newTab();
    await visit(page, url);
    await press(page, 'Accept');
    await expect.poll(() => rooms(page)).toEqual(['sales']);
    await (await pointAt(page.getByRole('link', { name: 'Onwards' }))).click();
    await page.getByRole('heading', { name: 'Next' }).waitFor();
    expect(await page.locator('script[data-room]').count()).toBe(1);

    await visit(page, url);
    await expect.poll(() => rooms(page)).toEqual(['sales']);
    await press(page, 'Cookie settings');
    await Promise.all([page.waitForEvent('load'), press(page, 'Reject')]);
    await page.locator('html[data-hydrated]').waitFor();
    expect(await page.locator('script[data-room]').count()).toBe(0);
    expect(errors).toEqual([]);
  });
});
