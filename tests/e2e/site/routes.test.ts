import { beforeAll, expect, test } from 'vitest';
import {
  axeViolations,
  liveForm,
  newTab,
  noScript,
  sharedTab,
  visit,
} from '../../support/browser.ts';
import { serveConsultancy } from '../../support/sites.ts';
import { routes, routesWithForm } from './support/specification.ts';
import { banner, block, hrefs, resize } from './support/tabs.ts';

let url;
beforeAll(async () => {
  url = (await serveConsultancy()).origin;
});

const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;

async function brokenPictures() {
  const results = [...document.images].map((image) => {
    image.loading = 'eager';
    return image.decode().then(
      () => [],
      () => [image.src],
    );
  });
  return (await Promise.all(results)).flat();
}

const titlesOverTwoLines = () =>
  [...document.querySelectorAll('main :is(h1, h2)')]
    .filter((title) => title.clientHeight > 2.5 * parseFloat(getComputedStyle(title).lineHeight))
    .map((title) => title.textContent);

const loneCards = () =>
  [...document.querySelectorAll('main ul[style*="--wide"]')]
    .map((grid) => [...grid.children].map((item) => item.getBoundingClientRect().top))
    .filter((tops) => new Set(tops).size < tops.length && tops.at(-1) !== tops.at(-2));

const widths = [1440, 768, 320];
// Axe is slow. It sees each page where text is smallest and room is least, and these two at all
// widths, for the shell and the theme. tests/blocks/ runs it on every block at all three.
const axeAtAllWidths = ['/', '/pci-dss'];
const tab = sharedTab();

test.each([...routes, '/nope/x'])('%s is sound at 320, 768 and 1440 px', async (route) => {
  const { page, errors } = await tab();
  const origins = new Set();
  page.removeAllListeners('request');
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const isKnown = routes.includes(route);
  await resize(page, 1440);
  expect((await visit(page, url + route)).status()).toBe(isKnown ? 200 : 404);
  await banner(page).waitFor();
  expect(await page.evaluate(brokenPictures)).toEqual([]);
  expect(await page.evaluate(titlesOverTwoLines)).toEqual([]);
  if (routesWithForm.includes(route)) {
    await liveForm(page);
    await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
  }

  for (const width of widths) {
    await resize(page, width);
    expect({
      width,
      h1: await page.locator('h1').count(),
      overflow: await page.evaluate(overflow),
      lone: await page.evaluate(loneCards),
    }).toEqual({ width, h1: 1, overflow: 0, lone: [] });
    if (width === 320 || axeAtAllWidths.includes(route))
      expect(await axeViolations(page), `at ${width} px`).toEqual([]);
  }
  expect([...origins]).toEqual([url]);
  expect(errors).toEqual(isKnown ? [] : [expect.stringContaining('status of 404')]);
});

/** Text and pictures that are in the page, and that no scrolling would bring into sight. */
function unseenContent() {
  for (const question of document.querySelectorAll('main details')) question.open = true;
  const content = [...document.querySelectorAll('main :is(h1, h2, h3, p, li, td, dd, img, form)')];
  return content
    .filter((node) => node.textContent || node.matches('img'))
    .filter((node) => !node.closest('[aria-hidden=true], [data-outcome], #compliance-form'))
    .filter((node) => {
      const { left, right } = node.getBoundingClientRect();
      const isDrawn = node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      return !isDrawn || left < 0 || right > innerWidth;
    })
    .map((node) => node.outerHTML);
}

test('without JavaScript every page shows all its content, leads to a form and is linked to', async () => {
  const { page } = await newTab(noScript);
  const [linked, titles] = [new Set(), new Set()];
  for (const route of [...routes, '/nope/x']) {
    await page.goto(url + route);
    for (const width of widths) {
      await resize(page, width);
      expect({
        route,
        width,
        unseen: await page.evaluate(unseenContent),
        overflow: await page.evaluate(overflow),
      }).toEqual({ route, width, unseen: [], overflow: 0 });
    }
    if (!routes.includes(route)) continue;
    const hasForm = (await page.locator('main form').count()) > 0;
    const leadsOn = hasForm || (await hrefs(page.locator('main'))).includes('/request-quote');
    expect({ route, hasForm, leadsOn }).toEqual({
      route,
      hasForm: routesWithForm.includes(route),
      leadsOn: true,
    });
    for (const href of await hrefs(page.locator('body'))) if (href !== route) linked.add(href);
    titles.add(await page.title());
  }
  expect(routes.filter((route) => !linked.has(route))).toEqual([]);
  expect(titles.size).toBe(routes.length);
}, 600_000);

// Each of them would pass on any page if its selector found nothing.
test('the checks above find the faults that they look for', async () => {
  const { page } = await newTab();
  await visit(page, `${url}/soc-compliance`);
  await block(page, 'cardGrid').evaluate((cards) => {
    cards.querySelector('ul').style.gridTemplateColumns = '1fr 1fr';
    cards.querySelector('h2').textContent = 'A long title. '.repeat(30);
    cards.querySelector('li p').style.opacity = '0';
    cards.style.width = '200vw';
  });
  await page
    .locator('main img')
    .first()
    .evaluate((image) => (image.src = '/gone.svg'));

  expect(await page.evaluate(loneCards)).toHaveLength(1);
  expect(await page.evaluate(titlesOverTwoLines)).toEqual([expect.stringContaining('A long')]);
  expect(await page.evaluate(unseenContent)).toContainEqual(expect.stringMatching(/^<p.*opacity/));
  expect(await page.evaluate(overflow)).toBeGreaterThan(0);
  expect(await page.evaluate(brokenPictures)).toEqual([`${url}/gone.svg`]);
});
