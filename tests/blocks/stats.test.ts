import { expect, test } from 'vitest';
import { newTab, visit } from '../support/browser.ts';
import { tempSite } from '../support/folders.ts';
import { buildSite, serveBuild } from '../support/sites.ts';

const items = [
  { value: '500+', title: 'Gardens', text: 'So far.' },
  { value: '12', title: 'Years', text: 'In May.' },
];

/** For each line of each figure, how far its middle is from that of the figure. */
const offsets = (block) =>
  block.locator('li > *').evaluateAll((lines) =>
    lines.map((line) => {
      const range = document.createRange();
      range.selectNodeContents(line);
      const [text, item] = [range, line.parentElement].map((each) => each.getBoundingClientRect());
      return Math.round(Math.abs(text.left + text.right - item.left - item.right) / 2);
    }),
  );

test('align: center centres the figures too, in either direction', async () => {
  const blocks = ['center', 'start'].map((align) => ({
    type: 'stats',
    title: align,
    align,
    items,
  }));
  const { url } = await serveBuild(
    await buildSite(
      tempSite({ 'index.yaml': JSON.stringify({ title: 'A', description: 'B', blocks }) }),
    ),
  );
  const { page } = await newTab();
  await visit(page, url);
  const stats = page.locator('[data-block=stats]');
  for (const direction of ['ltr', 'rtl']) {
    await page.evaluate((dir) => void (document.documentElement.dir = dir), direction);
    expect(await offsets(stats.first())).toEqual([0, 0, 0, 0, 0, 0]);
    expect(Math.min(...(await offsets(stats.last())))).toBeGreaterThan(50);
  }
});
