// `npm run test:browsers` installs the browsers, and runs this.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { serveConsultancy } from '../support/sites.ts';
import { firefox, webkit } from './drivers.ts';

const [hero, carousel] = ['[data-block=hero]', '[data-block=carousel]'];

test.skipIf(!process.env.QUOIN_FIREFOX).for([
  ['Firefox', firefox],
  ['WebKit', webkit],
])(
  'in %s: the video, a carousel, the menu, Back, and a form with a file',
  async ([name, launch]) => {
    const site = await serveConsultancy();
    const tab = await launch();
    const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const until = (expression) =>
      expect.poll(() => tab.evaluate(`Boolean(${expression})`), { message: expression }).toBe(true);
    const see = (selector) => until(`${find(selector)}?.getClientRects().length`);
    const bring = (selector) =>
      tab.evaluate(`${find(selector)}.scrollIntoView({ block: 'center' })`);

    await tab.open(site.url);
    await see('html[data-hydrated] #quoin-consent[data-state=shown]');
    await tab.evaluate(
      `void addEventListener('error', (event) => (window.failure = event.message))`,
    );
    await until(
      `${find('#quoin-consent')}.getAnimations().every((each) => each.playState === 'finished')`,
    );
    await tab.click('#quoin-consent [value=rejected]');

    await until(
      `${find(`${hero} video`)}.currentTime > 0.2 && ${find(`${hero} video`)}.videoWidth > 0`,
    );
    await tab.click(`${hero} button`);
    await until(`${find(`${hero} video`)}.paused`);

    await bring(carousel);
    await see(`${carousel} [inert]`);
    await tab.click(`${carousel} button[data-shows]`);
    await tab.click(`${carousel} button[aria-current]:nth-child(7)`);
    await see(`${carousel} [role=group]:nth-child(7):not([inert])`);
    const position = await tab.evaluate('(window.marked = true) && Math.round(scrollY)');

    const group = 'header details[name]:has([href="/pci-dss"])';
    await tab.hover(`${group} summary`);
    await see(`${group}[open]`);
    await tab.click(`${group} summary`);
    await tab.hover(`${group}[open] [href="/pci-dss"]`);
    await until(`performance.getEntriesByName(location.origin + '/pci-dss').length`);
    await tab.click(`${group} [href="/pci-dss"]`);
    await see('[data-href="/pci-dss"] h1:focus');
    await until('scrollY === 0');
    await tab.evaluate('history.back()');
    await see(`[data-href="/"] ${hero} [data-paused] button`);
    expect(
      await tab.evaluate('[window.marked, Math.round(scrollY), window.failure ?? null]'),
    ).toEqual([true, position, null]);

    await tab.open(`${site.url}career-section`);
    await see('html[data-hydrated]');
    const typed = { fullName: name, phone: '2025550100', email: 'ada@example.com' };
    for (const [field, text] of Object.entries(typed)) {
      await bring(`[name=${field}]`);
      await tab.type(`[name=${field}]`, text);
    }
    // Neither driver reaches a select's own pop-up.
    for (const field of ['jobRole', 'experience'])
      await tab.evaluate(`${find(`[name=${field}]`)}.selectedIndex = 1`);
    await tab.upload(
      '[name=resume]',
      join(tempFolder({ 'cv.pdf': '%PDF-1.4\n%%EOF\n' }), 'cv.pdf'),
    );
    await bring('[type=submit]');
    await tab.click('[id$=-consent][type=checkbox]');
    await tab.click('[type=submit]');
    await until(
      `document.body.innerText.includes('Application Submitted!') && ${find('[data-live]')}`,
    );
    expect(await site.leads()).toMatchObject([
      { fields: typed, files: [{ field: 'resume', size: 15 }] },
    ]);
  },
);
