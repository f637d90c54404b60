// From saving a file of a large site until the open browser shows the new text.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../chromium.js';
import { repeat, scratch, spread, withServer } from './measure.js';
import { editedRoute, retitle, writeSite } from './site.js';

const site = join(scratch, 'preview');
const [shared, settings] = ['_shared/closing.yaml', '_site.yaml'].map((file) => join(site, file));
const writeShared = (text) =>
  writeFileSync(shared, `type: callToAction\nid: closing\ntitle: ${text}\n`);
const rename = (text) =>
  writeFileSync(settings, readFileSync(settings, 'utf8').replace(/^name:.*/m, `name: ${text}`));

writeSite(site, 1000);
mkdirSync(join(site, '_shared'));
writeShared('Call us');
for (const file of readdirSync(site).filter((name) => /^[^_].*\.yaml$/.test(name)))
  appendFileSync(join(site, file), '  - include: closing\n');

const edits = [
  { name: 'one page', selector: 'h1', save: (text) => retitle(site, text) },
  { name: 'a file that every page includes', selector: '#closing h2', save: writeShared },
  { name: '_site.yaml', selector: 'header a', save: rename },
];

const browser = await launchChromium();
try {
  await withServer(['dev', site], async (url) => {
    const page = await browser.newPage();
    await page.goto(new URL(editedRoute, url).href);
    for (const { name, selector, save } of edits) {
      const times = await repeat(7, async (edit) => {
        await sleep(3000);
        const saved = performance.now();
        save(`Edit ${edit}`);
        await page.waitForFunction(
          ([where, text]) => document.querySelector(where)?.textContent === text,
          [selector, `Edit ${edit}`],
          { polling: 10 },
        );
        return performance.now() - saved;
      });
      console.log(`save to updated browser, 1000 pages, ${name}: ${spread(times, 0)} ms`);
    }
  });
} finally {
  await browser.close();
}
