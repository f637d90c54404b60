import { beforeAll, describe, expect, test } from 'vitest';
import { visit } from '../../support/browser.ts';
import { tempSite } from '../../support/folders.ts';
import { buildAndServe, serveConsultancy } from '../../support/sites.ts';
import {
  advance,
  block,
  box,
  isFocused,
  linkTo,
  open,
  resize,
  returningTab,
  stopClock,
} from './support/tabs.ts';

async function openStopped(url, options) {
  const { page } = await returningTab(options);
  await stopClock(page);
  await visit(page, url);
  return page;
}

/** Scrolls to a slider, which starts it. */
async function reach(slider) {
  await slider.evaluate((node) => node.scrollIntoView());
  await slider.locator('[inert]').first().waitFor({ state: 'attached' });
  return slider;
}

const slide = (slider) => slider.locator('[aria-live] > :not([inert])');
const number = async (slider) =>
  Number((await slide(slider).getAttribute('aria-label')).split(' ')[1]);
const button = (slider, name) => slider.getByRole('button', { name });

/** How far the current slide has still to go, as a part of its width. */
async function remaining(slider) {
  const [frame, { right, width }] = [
    await box(slider.locator('div:has(> [aria-live])')),
    await box(slide(slider)),
  ];
  return Math.abs(right - frame.right) / width;
}

describe('on the home page', () => {
  let url;
  beforeAll(async () => {
    ({ url } = await serveConsultancy());
  });

  test.each([
    ['carousel', 2000, [2, 3, 4, 5, 6, 7, 8, 9, 1]],
    ['testimonials', 5000, [2, 3, 4, 1]],
  ])('the %s moves on every %i ms, and wraps round', async (type, interval, numbers) => {
    const page = await openStopped(url);
    const slider = await reach(block(page, type));
    for (const next of numbers) {
      const before = await number(slider);
      await page.clock.fastForward(interval - 1);
      await advance(page, 0);
      expect(await number(slider)).toBe(before);
      await advance(page, 1);
      expect(await number(slider)).toBe(next);
    }
  });

  test('a visitor who comes late to the Hall of Fame meets its first slide', async () => {
    const page = await openStopped(url);
    await advance(page, 5000);
    expect(await number(await reach(block(page, 'carousel')))).toBe(1);
  });

  test('the Hall of Fame slides for 800 ms, and under the mouse shows arrows and plays on', async () => {
    const page = await openStopped(url);
    const slider = await reach(block(page, 'carousel'));
    const opacity = () =>
      button(slider, 'Next').evaluate((node) => getComputedStyle(node.parentElement).opacity);
    expect(await opacity()).toBe('0');
    await slider.hover();
    await expect.poll(opacity).toBe('1');
    await advance(page, 2000);
    expect(await number(slider)).toBe(2);
    await advance(page, 600);
    expect(await remaining(slider)).toBeGreaterThan(0.01);
    await advance(page, 200);
    expect(await remaining(slider)).toBeLessThan(0.01);

    for (const [name, next] of [
      ['Previous', 1],
      ['Previous', 9],
      ['Next', 1],
      ['Slide 5', 5],
    ]) {
      await button(slider, name).click();
      expect(await number(slider)).toBe(next);
    }
  });

  test('a dot jumps to its testimonial, which gets its full time, and the button pauses', async () => {
    const page = await openStopped(url);
    const slider = await reach(block(page, 'testimonials'));
    await advance(page, 3000);
    await button(slider, 'Slide 3').click();
    await advance(page, 4999);
    expect(await number(slider)).toBe(3);
    expect(await button(slider, 'Slide 3').getAttribute('aria-current')).toBe('true');
    await button(slider, 'Pause').click();
    await advance(page, 6000);
    expect(await number(slider)).toBe(3);
    await button(slider, 'Play').click();
    await advance(page, 5000);
    expect(await number(slider)).toBe(4);
  });

  test('the Hall of Fame works after starting in a hidden view', async () => {
    const { page } = await open(new URL('#compliance-form', url).href, { reducedMotion: 'reduce' });
    await linkTo(page.locator('main'), '/').press('Enter');
    const slider = await reach(block(page, 'carousel'));
    await expect
      .poll(async () => {
        await button(slider, 'Slide 4').press('Enter');
        return [await number(slider), (await remaining(slider)) < 0.01];
      })
      .toEqual([4, true]);
  });

  test('both wait to be started under reduced motion, and then do not glide', async () => {
    const page = await openStopped(url, { reducedMotion: 'reduce' });
    for (const slider of [block(page, 'carousel'), block(page, 'testimonials')]) {
      await reach(slider);
      await advance(page, 6000);
      expect(await number(slider)).toBe(1);
      await button(slider, 'Slide 3').click();
      await advance(page, 50);
      expect(await remaining(slider)).toBeLessThan(0.01);
    }
  });
});

describe('a carousel', () => {
  let url;
  const carousel = (id, count, options) => ({
    type: 'carousel',
    id,
    title: id,
    items: Array.from({ length: count }, (_, index) => ({
      image: { src: 'slide.svg', alt: '' },
      text: `[Link ${index + 1}](/)`,
    })),
    ...options,
  });
  beforeAll(async () => {
    const blocks = [
      carousel('usual', 3),
      carousel('one', 1),
      carousel('two', 2, { autoplay: false }),
      carousel('ends', 2, { autoplay: false, loop: false }),
    ];
    const site = tempSite({
      '_assets/slide.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="160" height="90"/>',
      'index.yaml': { title: 'Home', blocks },
    });
    ({ url } = await buildAndServe(site));
  });

  test('by default moves every 3000 ms, in 500 ms, and waits under the mouse', async () => {
    const page = await openStopped(url);
    const slider = await reach(page.locator('#usual'));
    await advance(page, 2999);
    expect(await number(slider)).toBe(1);
    await advance(page, 1 + 300);
    expect(await remaining(slider)).toBeGreaterThan(0.01);
    await advance(page, 200);
    expect(await remaining(slider)).toBeLessThan(0.01);
    await slider.hover();
    await advance(page, 4000);
    expect(await number(slider)).toBe(2);
  });

  test('follows a drag, and fits itself to a new width', async () => {
    const page = await openStopped(url);
    const slider = await reach(page.locator('#two'));
    await slide(slider).hover({ position: { x: 1000, y: 200 } });
    await page.mouse.down();
    await page.mouse.move(200, 400, { steps: 4 });
    await page.mouse.up();
    await advance(page, 1000);
    expect(await number(slider)).toBe(2);
    await resize(page, 700);
    await expect
      .poll(async () => {
        await advance(page, 50);
        return remaining(slider);
      })
      .toBeLessThan(0.01);
    expect(await number(slider)).toBe(2);
  });

  test('keeps Tab out of its off-screen slides, and holds still under the focus', async () => {
    const page = await openStopped(url);
    const slider = await reach(page.locator('#usual'));
    await slider.getByText('Link 1').press('Tab');
    expect(await isFocused(button(slider, 'Previous'))).toBe(true);
    await advance(page, 4000);
    expect(await number(slider)).toBe(1);
    expect(await remaining(slider)).toBeLessThan(0.01);
  });

  test('with few slides has controls that tell the truth', async () => {
    const page = await openStopped(url);
    expect(await page.locator('#one button').count()).toBe(0);
    const [two, ends] = [await reach(page.locator('#two')), await reach(page.locator('#ends'))];
    await button(two, 'Previous').press('Enter');
    expect(await number(two)).toBe(2);
    expect(await button(two, 'Pause').count()).toBe(0);

    const disabled = () => ends.getByRole('button', { disabled: true }).getAttribute('aria-label');
    expect(await disabled()).toBe('Previous slide');
    await button(ends, 'Next').press('Enter');
    expect(await disabled()).toBe('Next slide');
  });
});
