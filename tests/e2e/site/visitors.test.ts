// Slow links, Back, small screens and paper.
import { beforeAll, describe, expect, test } from 'vitest';
import { page as pageOf } from '../../dev/support.ts';
import { newTab, phone, pointAt, visit } from '../../support/browser.ts';
import { tempSite } from '../../support/folders.ts';
import { buildAndServe, serveConsultancy } from '../../support/sites.ts';
import { hold } from '../forms/support.ts';
import {
  banner,
  block,
  box,
  linkTo,
  mainMenu,
  open,
  pathOf,
  scroll,
  scrollOf,
  widget,
} from './support/tabs.ts';

let url;
beforeAll(async () => void (url = (await serveConsultancy()).origin));

const footerLink = (page, href) => linkTo(page.locator('footer'), href);
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test('while a page is on its way, progress shows and the menu stays over the old one', async () => {
  const { page } = await open(`${url}/hipaa`, phone);
  await pointAt(footerLink(page, '/forensics'));
  const release = await hold(page, '**/contact');
  await mainMenu(page).locator('summary').first().tap();
  const link = linkTo(mainMenu(page), '/contact');
  await link.tap();
  const bar = () =>
    page.evaluate(() => getComputedStyle(document.documentElement, '::before').height);
  expect(await bar()).toBe('3px');
  await link.tap();
  release();
  await page.waitForURL('**/contact');
  expect(await link.count()).toBe(0);
  expect(await bar()).not.toBe('3px');
  await page.goBack();
  expect(pathOf(page)).toBe('/hipaa');
});

test('Back in the middle of a smooth scroll finds the same place, with no scrollend', async () => {
  const { page } = await open(url);
  await page.evaluate(() =>
    addEventListener('scrollend', (event) => event.stopImmediatePropagation(), true),
  );
  await page.evaluate(() => scrollTo(0, 2500));
  await (
    await pointAt(linkTo(page.locator('header'), '/begin'))
  ).dispatchEvent('click', { button: 0 });
  await page.waitForURL('**/begin');
  await page.goBack();
  await block(page, 'carousel').waitFor();
  await page.waitForTimeout(800);
  expect(await scrollOf(page)).toBe(2500);
});

test('what is left of that scroll is undone, though it comes five frames late', async () => {
  const { page } = await open(url);
  await scroll(page, 2500);
  const link = await pointAt(linkTo(page.locator('header'), '/begin'));
  await page.clock.setFixedTime(Date.now());
  await link.dispatchEvent('click', { button: 0 });
  await page.waitForURL('**/begin');
  await page.evaluate(async () => {
    const frames = async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    };
    history.back();
    while (!document.querySelector('quoin-island')) await frames(1);
    await frames(5);
    scrollBy(0, -900);
    await frames(2);
  });
  expect(await scrollOf(page)).toBe(2500);
});

describe.for(['the router', 'a full load'])('after leaving by %s, Back', (how) => {
  async function leaveAndReturn(page) {
    if (how === 'the router')
      await (await pointAt(footerLink(page, '/forensics'))).dispatchEvent('click');
    else await page.goto(`${url}/forensics`);
    await page.waitForURL('**/forensics');
    await page.goBack();
    await page.locator('html[data-hydrated]:not(:has([data-href="/forensics"]))').waitFor();
  }

  test('finds the questions open, at the same place', async () => {
    const { page } = await open(`${url}/pci-dss`);
    for (const question of await block(page, 'faq').locator('summary').all())
      await question.click();
    const position = (await scrollOf(page)) + 600;
    await scroll(page, position);
    await leaveAndReturn(page);
    expect(await block(page, 'faq').locator('details:not([open])').count()).toBe(0);
    expect(await scrollOf(page)).toBe(position);
  });

  test('finds the video paused', async () => {
    const { page } = await open(url);
    const hero = block(page, 'hero').first();
    await hero.getByRole('button', { name: 'Pause' }).click();
    await leaveAndReturn(page);
    await hero.getByRole('button', { name: 'Play' }).waitFor();
    expect(await hero.locator('video').evaluate((video) => video.paused)).toBe(true);
  });
});

test("a carousel's dot that is chosen by keyboard keeps its slide", async () => {
  const { page } = await open(url);
  const carousel = block(page, 'carousel');
  await carousel.scrollIntoViewIfNeeded();
  await carousel.locator('[aria-live=off] [inert]').first().waitFor({ state: 'attached' });
  await page.clock.install();
  const dot = carousel.locator('button[aria-current]').nth(3);
  await page.keyboard.press('Shift');
  await dot.press('Enter');
  await carousel.locator('[aria-live=polite]').waitFor();
  await page.clock.runFor(5000);
  expect(await dot.getAttribute('aria-current')).toBe('true');
});

test('a banner that is closed stays so over a full page load by link, but not over a reload', async () => {
  const { page } = await newTab();
  await page.route('**/router-*.js', (route) => route.abort());
  await visit(page, `${url}/hipaa`);
  await banner(page).getByRole('button', { name: 'Close' }).click();
  await footerLink(page, '/forensics').click();
  await page.locator('html[data-hydrated] [data-href="/forensics"]').waitFor();
  await page.waitForTimeout(200);
  expect(await banner(page).count()).toBe(0);
  await page.reload();
  await banner(page).waitFor();
});

test('the cookie settings show the choice, close on Escape, and follow another tab', async () => {
  const { page } = await newTab();
  const other = await page.context().newPage();
  for (const tab of [page, other]) await visit(tab, `${url}/hipaa`);
  await banner(other).waitFor();
  await banner(page).getByRole('button', { name: 'Reject' }).click();
  await banner(other).waitFor({ state: 'hidden' });

  const opener = page.getByRole('button', { name: 'Cookie settings' });
  await opener.click();
  expect(await banner(page).getByRole('button', { pressed: true }).textContent()).toBe('Reject');
  await page.keyboard.press('Escape');
  await banner(page).waitFor({ state: 'hidden' });
  expect(await opener.evaluate((button) => button.matches(':focus'))).toBe(true);
});

test.for(['/pci-dss', '/', '/privacy-policy'])(
  '%s prints all its content, dark on white, and nothing else',
  async (path) => {
    const { page } = await newTab({ viewport: { width: 794, height: 1123 } });
    await visit(page, url + path);
    await banner(page).waitFor();
    for (const island of await page.locator('quoin-island > *').all()) {
      await island.scrollIntoViewIfNeeded();
      await island.locator('[inert]').first().waitFor({ state: 'attached' });
    }
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const faults = await page.evaluate(() => {
      const shown = [...document.querySelectorAll('body *')].filter((element) =>
        element.checkVisibility(),
      );
      const content = document.querySelectorAll('main :is(h1, h2, h3, p, blockquote, li img)');
      const isCut = (element) => {
        const { left, right } = element.getBoundingClientRect();
        return !element.checkVisibility() || left < 0 || right > innerWidth;
      };
      const isPale = (element) => Number(/\d+/g.exec(getComputedStyle(element).color)[0]) > 60;
      return [
        ...shown.filter((element) => /fixed|sticky/.test(getComputedStyle(element).position)),
        ...shown.filter((element) => element.matches('button')),
        ...[...content].filter(
          (element) =>
            !element.closest('[data-current=false], [id^=_form], ul[aria-hidden]') &&
            (isCut(element) || isPale(element)),
        ),
      ].map(({ outerHTML }) => outerHTML.slice(0, 100));
    });
    expect(faults).toEqual([]);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    expect(await page.locator('main details[open]').count()).toBe(0);
  },
);

test('the contact panel is usable at 640 x 360 with the banner up', async () => {
  const { page } = await newTab({ ...phone, viewport: { width: 640, height: 360 } });
  await visit(page, url);
  await banner(page).waitFor();
  await widget(page).locator('summary').tap();
  const panel = await box(widget(page).locator('summary + *'));
  expect(panel.top).toBeGreaterThanOrEqual(0);
  expect(panel.height).toBeGreaterThan(250);
  for (const link of await widget(page).getByRole('link').all()) await link.tap({ trial: true });
});

test('on a first visit at 360 x 640, nothing is covered or cut', async () => {
  const { page } = await newTab({ ...phone, reducedMotion: 'reduce' });
  await visit(page, url);
  await banner(page).waitFor();
  const button = await box(widget(page).locator('summary'));
  expect(button.top).toBeGreaterThan((await box(banner(page))).top);
  for (const part of await banner(page).locator('p, button').all())
    expect(overlap(await box(part), button)).toBe(false);

  const hero = block(page, 'hero').first();
  expect(overlap(await box(hero.locator('video')), await box(hero.locator('h1')))).toBe(false);

  const contacts = page.getByRole('navigation', { name: 'Contact' }).first().locator('ul').first();
  const frame = await box(contacts);
  for (const link of await contacts.locator('a').all()) {
    const { left, right } = await box(link);
    expect(right <= frame.right || left >= frame.right - 1).toBe(true);
  }
});

test('a click on a hovered menu leaves it open, where clicks have no pointerType', async () => {
  const { page } = await open(`${url}/hipaa`);
  const group = mainMenu(page).locator('details[name]').first();
  await group.locator('summary').hover();
  await group
    .locator('summary')
    .evaluate((summary) =>
      summary.dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }),
      ),
    );
  expect(await group.getAttribute('open')).toBe('');
});

test('an SVG that is opened by itself keeps its styles, and runs nothing', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><style>rect { fill: teal }</style><rect width="9" height="9"/><script>window.ran = true</script></svg>`;
  const home = pageOf('Home', { type: 'richText', body: '![A](a.svg)' });
  const site = await buildAndServe(tempSite({ 'index.yaml': home, '_assets/a.svg': svg }));
  const { page } = await open(site.url);
  await page.goto(await page.locator('main img').evaluate((image) => image.src));
  const seen = await page.evaluate(() => [
    getComputedStyle(document.querySelector('rect')).fill,
    window.ran,
  ]);
  expect(seen).toEqual(['rgb(0, 128, 128)', undefined]);
});

describe("the consultancy's content", () => {
  test.for(['/penetration-testing', '/soc1-compliance', '/soc3-compliance', '/stc-compliance'])(
    '%s marks one item of the menu',
    async (path) => {
      const { page } = await open(url + path);
      expect(await mainMenu(page).locator('summary[aria-current]').count()).toBe(1);
    },
  );

  test('the map shows the offices with their numbers, and the widget leads to them', async () => {
    const { page } = await open(`${url}/world-map`);
    expect(await page.locator('#offices li:has([href^="tel:"])').count()).toBe(7);
    expect(await widget(page).locator('[href="/contact#offices"]').count()).toBe(1);
  });

  test('each view of the home page shows the one h1', async () => {
    const { page } = await open(`${url}/#compliance-form`);
    expect(await page.locator('#compliance-form h1:visible').count()).toBe(1);
    await linkTo(page.locator('main'), '/').click();
    expect([
      await page.locator('h1').count(),
      await page.locator('[data-block=hero] h1:visible').count(),
    ]).toEqual([1, 1]);
  });
});
