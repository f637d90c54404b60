import { beforeAll, describe, expect, test } from 'vitest';
import { phone, pointAt } from '../../support/browser.ts';
import { serveConsultancy } from '../../support/sites.ts';
import {
  block,
  box,
  linkTo,
  open,
  recordScroll,
  resize,
  returningTab,
  scroll,
  scrollOf,
} from './support/tabs.ts';

let url;
beforeAll(async () => {
  url = (await serveConsultancy()).origin;
});

const calm = { reducedMotion: 'reduce' };
const film = (area) =>
  area.locator('video').evaluate(({ muted, loop, controls, paused, currentTime }) => ({
    muted,
    loop,
    controls,
    playing: !paused && currentTime > 0,
  }));

describe('videos', () => {
  test('the hero is 420 px high, with a muted loop that can be paused', async () => {
    const { page } = await open(url);
    const hero = block(page, 'hero');
    await expect
      .poll(() => film(hero))
      .toEqual({ muted: true, loop: true, controls: false, playing: true });
    await hero.getByRole('button', { name: 'Pause' }).click();
    await hero.getByRole('button', { name: 'Play' }).waitFor();
    expect((await film(hero)).playing).toBe(false);
    for (const width of [1920, 1440, 1025, 768, 390]) {
      await resize(page, width);
      expect([width, (await box(hero)).height]).toEqual([width, 420]);
    }
  });

  test('beside the Hall of Fame, a muted loop loads in view and plays with controls', async () => {
    const { page } = await open(url);
    const video = block(page, 'video');
    await expect.poll(() => film(block(page, 'hero'))).toMatchObject({ playing: true });
    expect(await video.locator('video').evaluate(({ readyState }) => readyState)).toBe(0);
    await video.scrollIntoViewIfNeeded();
    await expect
      .poll(() => film(video))
      .toEqual({ muted: true, loop: true, controls: true, playing: true });
    const [left, right] = [await box(block(page, 'carousel')), await box(video)];
    expect(right.top).toBe(left.top);
    expect(right.left).toBeGreaterThan(left.right);
  });

  test('wait to be started under reduced motion', async () => {
    const { page } = await open(url, calm);
    expect(
      await page.locator('video').evaluateAll((all) => all.map(({ paused }) => paused)),
    ).toEqual([true, true]);
    await block(page, 'hero').getByRole('button', { name: 'Play' }).click();
    await expect.poll(() => film(block(page, 'hero'))).toMatchObject({ playing: true });
  });
});

/** Scrolls past the marquees, which starts them, and back. */
async function marquees(page) {
  const all = await block(page, 'marquee').all();
  for (const marquee of all) {
    await marquee.evaluate((node) => node.scrollIntoView());
    await marquee.locator('ul[aria-hidden]').waitFor({ state: 'attached' });
  }
  await page.evaluate(() => scrollTo(0, 0));
  return all;
}

const glide = (marquee) =>
  marquee.locator('div:has(> ul)').evaluate((track) => {
    const [animation] = track.getAnimations();
    const { duration, iterations } = animation?.effect.getTiming() ?? {};
    const { offsetWidth, offsetHeight } = track.querySelector('li > *');
    return {
      state: animation?.playState,
      duration,
      iterations,
      size: `${offsetWidth}x${offsetHeight}`,
    };
  });

describe('marquees', () => {
  test('stand still while their pause button cannot work', async () => {
    const { page } = await returningTab();
    await page.route('**/client-*.js', (request) => request.abort());
    await page.goto(url);
    expect((await glide(block(page, 'marquee').first())).state).toBeUndefined();
  });

  test('have the sizes and durations of each width', async () => {
    const { page } = await open(url);
    for (const [width, card, logo, duration] of [
      [1440, '80x85', '120x90', 70_000],
      [769, '80x85', '120x90', 70_000],
      [768, '80x85', '100x80', 45_000],
      [640, '80x85', '100x80', 45_000],
      [639, '70x75', '100x80', 45_000],
    ]) {
      await resize(page, width);
      const endless = { state: 'running', iterations: Infinity };
      const logos = { ...endless, size: logo, duration };
      expect(await Promise.all((await marquees(page)).map(glide))).toEqual([
        { ...endless, size: card, duration: 50_000 },
        logos,
        logos,
      ]);
    }
    for (const marquee of await marquees(page)) {
      const [list, copy] = await marquee.locator('ul').all();
      expect(await copy.locator('li').count()).toBe(await list.locator('li').count());
    }
  });

  test('pause under the mouse, which enlarges a logo, and by their button', async () => {
    const { page } = await open(url);
    for (const marquee of await marquees(page)) {
      await marquee.locator('div:has(> div > ul)').hover();
      expect((await glide(marquee)).state).toBe('paused');
      await marquee.getByRole('button', { name: 'Pause' }).hover();
      expect((await glide(marquee)).state).toBe('running');
      await marquee.getByRole('button', { name: 'Pause' }).click();
      expect((await glide(marquee)).state).toBe('paused');
    }
    const clients = block(page, 'marquee').nth(1);
    const logo = clients.locator('li > *').nth(7);
    await logo.hover();
    await expect.poll(async () => Math.round((await box(logo)).width)).toBe(132);
    await clients.getByRole('button', { name: 'Play' }).click();
    expect((await glide(clients)).state).toBe('running');
  });

  test('pause for as long as a finger rests on them', async () => {
    const { page } = await open(url, phone);
    const clients = (await marquees(page))[1];
    await clients.scrollIntoViewIfNeeded();
    const { y } = await box(clients.locator('ul').first());
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 150, y: y + 40 }],
    });
    await expect.poll(() => glide(clients)).toMatchObject({ state: 'paused' });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => glide(clients)).toMatchObject({ state: 'running' });
  });

  test('under reduced motion, the strip takes 100 s and the logos all stand in view', async () => {
    const { page } = await open(url, calm);
    const [strip, ...others] = await marquees(page);
    expect(others).toHaveLength(2);
    expect((await glide(strip)).duration).toBe(100_000);
    for (const logos of others) {
      expect((await glide(logos)).state).toBeUndefined();
      expect((await box(logos.locator('li:visible').last())).right).toBeLessThan(1440);
    }
  });

  test('the strip pins under the header on a large screen only, and its cards lead on', async () => {
    const { page } = await open(url);
    const [strip] = await marquees(page);
    await scroll(page, 2000);
    expect((await box(strip)).top).toBe((await box(page.locator('header'))).bottom);
    await strip.getByRole('link').first().press('Tab');
    expect(await scrollOf(page)).toBe(2000);
    await resize(page, 1024);
    expect((await box(strip)).bottom).toBeLessThan(0);
    await resize(page, 1440);
    await strip.getByRole('button', { name: 'Pause' }).click();
    await linkTo(strip, '/stc-compliance').click();
    await page.waitForURL('**/stc-compliance');
  });
});

const passesThrough = (positions) => new Set(positions).size > 2;

describe('scrolling to the top', () => {
  test('the privacy policy offers it past 300 px, and glides there', async () => {
    const { page } = await open(`${url}/privacy-policy`);
    const button = page.getByRole('link', { name: 'Back to top' });
    await scroll(page, 301);
    await button.waitFor();
    await scroll(page, 300);
    await button.waitFor({ state: 'hidden' });
    await scroll(page, 2500);
    const positions = await recordScroll(page);
    await button.click();
    await expect.poll(() => scrollOf(page)).toBe(0);
    expect(passesThrough(await positions())).toBe(true);
  });

  test.each([
    ['glides', {}, true],
    ['jumps under reduced motion', calm, false],
  ])('the button to begin an audit opens /begin and %s', async (_, options, isSmooth) => {
    const { page } = await open(url, options);
    const button = linkTo(page.locator('main'), '/begin');
    await scroll(page, (await box(button)).top - 400);
    const positions = await recordScroll(page);
    await (await pointAt(button)).click();
    await page.waitForURL('**/begin');
    await expect.poll(() => scrollOf(page)).toBe(0);
    expect(passesThrough(await positions())).toBe(isSmooth);
  });
});

test('each of six continents lights up with its card', async () => {
  const { page } = await open(`${url}/world-map`, calm);
  const map = block(page, 'regionMap');
  const lit = () =>
    map.locator('[data-active]').evaluateAll((all) => all.map(({ dataset }) => dataset.region));
  const inland = (shape) => {
    const { x, y, width, height } = shape.getBoundingClientRect();
    const points = [0.5, 0.35, 0.65].flatMap((down) =>
      [0.5, 0.35, 0.65].map((across) => [x + width * across, y + height * down]),
    );
    return points.find((point) => document.elementFromPoint(...point) === shape);
  };
  for (const region of ['north-america', 'south-america', 'europe', 'africa', 'asia', 'oceania']) {
    const shape = map.locator(`use[data-region=${region}]`);
    const fill = () => shape.evaluate((node) => getComputedStyle(node).fill);
    const unlit = await fill();
    await map.locator(`li[data-region=${region}]`).hover();
    await expect.poll(fill).not.toBe(unlit);
    await page.mouse.move(0, 0);
    await expect.poll(lit).toEqual([]);
    await shape.scrollIntoViewIfNeeded();
    await page.mouse.move(...(await shape.evaluate(inland)));
    await expect.poll(lit).toEqual([region, region]);
  }
});
