import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { liveForm, newTab, visit } from '../support/browser.ts';
import { serveConsultancy } from '../support/sites.ts';

let site;
beforeAll(async () => {
  site = await serveConsultancy();
});

// Every page loads one and the same script. These add each kind of code that loads on demand.
test.each([
  ['/hipaa', 95_000, false],
  ['/world-map', 95_000, false],
  ['/pci-dss', 160_000, true],
  ['/career-section', 160_000, true],
  ['/', 160_000, true],
])('all script of %s weighs at most %i bytes after gzip', async (route, budget, hasForm) => {
  const { page } = await newTab();
  const bodies = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && bodies.push(response.body()),
  );
  await visit(page, new URL(route, site.url).href);
  if (hasForm) await liveForm(page);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');

  const weight = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(weight).toBeGreaterThan(50_000);
  expect(weight).toBeLessThanOrEqual(budget);
  expect(bodies.length === 2).toBe(!hasForm);
});

test('until the first paint, a page asks for less than a kilobyte of script', async () => {
  const { page } = await newTab();
  await visit(page, site.url);

  const [before, after] = await page.evaluate(() => {
    const painted = performance.getEntriesByName('first-contentful-paint')[0].startTime;
    const scripts = performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'));
    const bytes = (list) => list.reduce((sum, script) => sum + script.decodedBodySize, 0);
    return [bytes(scripts.filter(({ startTime }) => startTime < painted)), bytes(scripts)];
  });
  expect(before).toBeLessThan(1000);
  expect(after).toBeGreaterThan(100_000);
});

test('where no paint is reported, a moving pointer starts the script and a resting one does not', async () => {
  const { page } = await newTab();
  await page.addInitScript(() => (PerformanceObserver.prototype.observe = () => {}));
  await page.goto(site.url);

  await page.mouse.move(0, 0);
  expect(await page.locator('body > template').count()).toBe(1);
  await page.mouse.move(40, 40, { steps: 2 });
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
});

// After a selector such as `.a:has(b) > *` or `.a + *`, Chromium restyles the page at each insertion.
test.each([390, 1100, 1440])(
  'at %i px, a new element restyles only a few others',
  async (width) => {
    const { page } = await newTab({ viewport: { width, height: 900 } });
    await visit(page, site.url);
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await page.evaluate(() => {
      const added = document.createElement('p');
      document.querySelector('main').before(added);
      return added.offsetHeight;
    });

    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const restyled = traceEvents
      .filter(({ name }) => name === 'UpdateLayoutTree')
      .map(({ args }) => args.elementCount ?? 0);
    expect(Math.max(...restyled)).toBeGreaterThan(0);
    expect(Math.max(...restyled)).toBeLessThan(400);
  },
);
