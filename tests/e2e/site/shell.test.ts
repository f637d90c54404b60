import { beforeAll, describe, expect, test } from 'vitest';
import { loadSite } from '../../../engine/site/site.ts';
import { axeViolations, newTab, noScript, phone, visit } from '../../support/browser.ts';
import { consultancy, tempSite } from '../../support/folders.ts';
import { buildAndServe, serveConsultancy } from '../../support/sites.ts';
import {
  banner,
  block,
  box,
  hrefs,
  isFocused,
  linkTo,
  mainMenu,
  open,
  pathOf,
  resize,
  scroll,
  scrollOf,
  stopClock,
  widget,
} from './support/tabs.ts';

let url;
beforeAll(async () => {
  url = (await serveConsultancy()).origin;
});

const group = (page, name) => mainMenu(page).locator('summary', { hasText: name });
const link = (page, href) => mainMenu(page).locator(`a[href="${href}"]`);
const hamburger = (page) => mainMenu(page).getByLabel('Menu');
const openGroups = (page) => mainMenu(page).locator('li:has(ul:visible) summary').allTextContents();
const activeItems = (page) => mainMenu(page).locator('[aria-current]').allTextContents();

describe('dropdowns', () => {
  test('open on hover, one at a time, and outlast a click on their title', async () => {
    const { page } = await open(`${url}/hipaa`);
    await group(page, 'Manage Security').hover();
    expect(await openGroups(page)).toEqual(['Manage Security']);
    await group(page, 'Certifications').click();
    await link(page, '/iso-27001').hover();
    expect(await openGroups(page)).toEqual(['Certifications']);
    expect(await axeViolations(page)).toEqual([]);
    await page.locator('h1').hover({ position: { x: 1, y: 1 } });
    expect(await openGroups(page)).toEqual([]);
  });

  test('open by keyboard, and close on Escape or when the focus leaves', async () => {
    const { page } = await open(`${url}/hipaa`);
    await group(page, 'Certifications').press('Enter');
    await page.keyboard.press('Tab');
    expect(await isFocused(link(page, '/pci-dss'))).toBe(true);
    await page.keyboard.press('Escape');
    expect(await openGroups(page)).toEqual([]);
    expect(await isFocused(group(page, 'Certifications'))).toBe(true);
    await page.keyboard.press('Space');
    expect(await openGroups(page)).toEqual(['Certifications']);
    await link(page, '/iso-27001').press('Tab');
    expect(await isFocused(group(page, 'Penetration Testing'))).toBe(true);
    expect(await openGroups(page)).toEqual([]);
  });

  test('toggle by touch on a wide screen, and close on a tap elsewhere', async () => {
    const { page } = await open(`${url}/hipaa`, { hasTouch: true });
    await group(page, 'Certifications').tap();
    await group(page, 'About Us').tap();
    expect(await openGroups(page)).toEqual(['About Us']);
    await group(page, 'About Us').tap();
    expect(await openGroups(page)).toEqual([]);
    await group(page, 'About Us').tap();
    await page.locator('h1').tap();
    expect(await openGroups(page)).toEqual([]);
  });

  test('open without JavaScript', async () => {
    const { page } = await newTab(noScript);
    await page.goto(`${url}/hipaa`);
    await group(page, 'Certifications').hover();
    await link(page, '/cert-in').click();
    await page.waitForURL('**/cert-in');
    await resize(page, 360, 640);
    await hamburger(page).click();
    await group(page, 'Certifications').click();
    await group(page, 'About Us').click();
    expect(await openGroups(page)).toEqual(['About Us']);
    await link(page, '/core-values').click();
    await page.waitForURL('**/core-values');
  });

  test('say so when they are empty', async () => {
    const site = tempSite({
      '_site.yaml': { name: 'Example', header: { menu: [{ label: 'Soon', items: [] }] } },
      'index.yaml': { title: 'Home', blocks: [{ type: 'hero', title: 'Home' }] },
    });
    const { page } = await open((await buildAndServe(site)).url);
    const note = page.getByText('No items available');
    expect(await note.isVisible()).toBe(false);
    await group(page, 'Soon').hover();
    expect(await note.isVisible()).toBe(true);
  });
});

describe('the hamburger', () => {
  test('stands at 1024 px, and gives way to a header that fits at 1025', async () => {
    const { page } = await open(`${url}/hipaa`);
    const shown = async () => [
      await hamburger(page).isVisible(),
      await link(page, '/').isVisible(),
    ];
    await resize(page, 1024);
    expect(await shown()).toEqual([true, false]);
    for (const width of [1025, 1100, 1239, 1240, 1280, 1320, 1440]) {
      await resize(page, width);
      expect(await shown()).toEqual([false, true]);
      expect((await box(link(page, '/contact'))).top).toBe((await box(link(page, '/'))).top);
      const contacts = page.locator('header ul').first();
      expect(await contacts.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    }
  });

  test('toggles one group at a time, closes on a link, and marks it active', async () => {
    const { page } = await open(url, phone);
    expect(await activeItems(page)).toEqual(['Home']);
    await hamburger(page).tap();
    await group(page, 'Manage Security').tap();
    await group(page, 'Manage Security').tap();
    expect(await openGroups(page)).toEqual([]);
    await group(page, 'Certifications').tap();
    await group(page, 'Penetration Testing').tap();
    expect(await openGroups(page)).toEqual(['Penetration Testing']);
    expect(await axeViolations(page)).toEqual([]);
    const item = link(page, '/vulnerability-assessment');
    const label = await item.textContent();
    await item.tap();
    await expect.poll(() => activeItems(page)).toEqual(['Penetration Testing', label]);
    expect(pathOf(page)).toBe('/vulnerability-assessment');
    expect(await link(page, '/').isVisible()).toBe(false);
    await hamburger(page).tap();
    const colour = (part) => part.evaluate((node) => getComputedStyle(node).color);
    expect(await colour(group(page, 'Penetration Testing'))).not.toBe(
      await colour(link(page, '/')),
    );
  });
});

test('the header, the floating links and the widget hold their places', async () => {
  const { page } = await open(`${url}/hipaa`);
  const links = page.getByRole('navigation', { name: 'Quick links' });
  const parts = [page.locator('header'), links, widget(page)];
  const before = await Promise.all(parts.map(box));
  expect(before).toMatchObject([{ top: 0 }, { left: 0 }, { right: 1428, bottom: 888 }]);
  await scroll(page, 1500);
  expect(await Promise.all(parts.map(box))).toEqual(before);

  expect(await links.getByRole('link').allTextContents()).toEqual([
    'Chat on WhatsApp',
    'Visit LinkedIn',
  ]);
  await links.getByRole('link').first().hover();
  expect((await box(links.getByText('Chat on WhatsApp'))).width).toBeGreaterThan(80);
  await resize(page, 1024);
  expect((await box(links)).bottom).toBeCloseTo((await box(page.locator('footer'))).top);
});

async function followWidgetLink(page, gesture) {
  const inner = widget(page).locator('a[href^="/"]').first();
  const target = url + (await inner.getAttribute('href'));
  await inner[gesture]();
  await page.waitForURL(target);
}

test('the widget offers its links, and closes on Escape or a link', async () => {
  const { page } = await open(`${url}/hipaa`);
  const declared = (await loadSite(consultancy)).settings.widget.items.map(({ href }) => href);
  const offered = widget(page).getByRole('link');
  expect(await hrefs(widget(page))).toEqual(declared);
  await widget(page).locator('summary').press('Enter');
  expect(await offered.count()).toBe(declared.length);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await offered.count()).toBe(0);
  await widget(page).locator('summary').click();
  await followWidgetLink(page, 'click');
  expect(await offered.count()).toBe(0);
});

test('a site opened in the January after its build shows the new year', async () => {
  const year = new Date().getFullYear() + 1;
  const { page, errors } = await newTab();
  await stopClock(page, new Date(year, 0, 2).getTime());
  const response = await visit(page, `${url}/hipaa`);
  expect(await response.text()).toContain(`© ${year - 1} `);
  await page.locator('footer').getByText(`© ${year} `).waitFor();
  expect(errors).toEqual([]);
});

/** The focused element, and whatever lies over its middle. */
function describeFocus(end) {
  const focus = document.activeElement;
  const { x, y, width, height } = focus.getClientRects()[0];
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  const under = top ? top.outerHTML.slice(0, 120) : 'the edge of the screen';
  const name = focus.ariaLabel ?? focus.textContent;
  return { name, isEnd: focus === end, under: !focus.contains(top) && under };
}

describe.each([
  ['a desktop', {}],
  ['a phone', phone],
])('on %s', (_, device) => {
  test.each(['Tab', 'Shift+Tab'])('%s never takes the focus under a fixed part', async (key) => {
    const { page } = await newTab({ ...device, reducedMotion: 'reduce' });
    await visit(page, url);
    await banner(page).waitFor();
    const ends = [page.getByText('Skip to content'), widget(page).locator('summary')];
    const [first, last] = key === 'Tab' ? ends : ends.toReversed();
    const end = await last.elementHandle();
    await first.focus();
    const stops = [];
    while (!stops.at(-1)?.isEnd) {
      await page.keyboard.press(key);
      stops.push(await page.evaluate(describeFocus, end));
    }
    expect(stops.length).toBeGreaterThan(80);
    expect(stops.filter(({ under }) => under)).toEqual([]);
  });

  test('the focus moves through the header without moving the page', async () => {
    const { page } = await open(`${url}/hipaa`, device);
    await scroll(page, 1500);
    await page.locator('header a:has(img)').focus();
    for (const key of ['Tab', 'Shift+Tab', 'Shift+Tab']) {
      await page.keyboard.press(key);
      expect(await page.evaluate(describeFocus)).toMatchObject({ under: false });
      expect(await scrollOf(page)).toBe(1500);
    }
  });
});

test('a 360 x 640 phone stays usable while the banner shows', async () => {
  const { page } = await newTab({ ...phone, reducedMotion: 'reduce' });
  await visit(page, url);
  await banner(page).waitFor();
  const action = page.getByRole('link', { name: 'Get Compliance Assessment' });
  const { top } = await box(banner(page));
  expect((await box(action)).bottom).toBeLessThan(top);
  const play = await box(block(page, 'hero').getByRole('button', { name: 'Play' }));
  expect(play.bottom).toBeLessThan((await box(widget(page).locator('summary'))).top);
  await scroll(page, 1500);
  expect(top - (await box(page.locator('header'))).bottom).toBeGreaterThan(640 * 0.65);

  await widget(page).locator('summary').tap();
  await followWidgetLink(page, 'tap');
  await hamburger(page).tap();
  await group(page, 'Penetration Testing').tap();
  await link(page, '/begin').tap();
  await page.waitForURL('**/begin');
  await linkTo(page.locator('footer'), '/privacy-policy').tap();
  await page.waitForURL('**/privacy-policy');
  await banner(page).waitFor();
});
