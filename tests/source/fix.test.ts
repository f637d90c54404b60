import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { applyFixes } from '../../engine/source/fix.ts';
import { readFolder } from '../support/folders.ts';
import { contentMistakes } from '../site/mistakes/content.ts';
import { siteMistakes } from '../site/mistakes/site.ts';
import { yamlMistakes } from '../site/mistakes/yaml.ts';
import { diagnose, hero, linkTo, page, siteWith, svg, unlisted } from '../support/diagnostics.ts';

const pages = ['about', 'service-9', 'plan-a', 'cart', 'internal-audit', 'news/1-2'];
const surroundings = {
  '_site.yaml': 'name: A\nwarnings: { unused-asset: off }',
  ...Object.fromEntries(pages.map((name) => [`${name}.yaml`, unlisted()])),
  '_assets/team/John.svg': svg,
};

async function fixed(text: string, file = 'index.yaml') {
  const site = siteWith({ ...surroundings, [file]: text });
  const { diagnostics } = await loadSite(site);
  expect(diagnostics).not.toEqual([]);
  applyFixes(diagnostics);
  return readFileSync(join(site, file), 'utf8');
}

const picture = (src: string) => hero(`image: { src: ${src}, alt: A }`);

test.each([
  [hero('"txet": A  # why'), hero('"text": A  # why')],
  [hero("tone: 'Dark'"), hero("tone: 'dark'")],
  [hero('text: Audit: "simple" # why'), hero('text: "Audit: \\"simple\\"" # why')],
  [hero('text: **Fast** 🚀 audits'), hero('text: "**Fast** 🚀 audits"')],
  [hero('text:Fast'), hero('text: Fast')],
  [hero('text:\u00A0Fast\u00A0audits'), hero('text: Fast\u00A0audits')],
  [
    hero('text: 🚀 [a](/abuot), [b](/About?c=d#intro)'),
    hero('text: 🚀 [a](/about), [b](/about?c=d#intro)'),
  ],
  [linkTo('#top # why'), linkTo('"#top" # why')],
  [linkTo('“#top”'), linkTo('"#top"')],
  [linkTo('/servce-9'), linkTo('/service-9')],
  [picture('team/john.svg'), picture('team/John.svg')],
  [
    page('  - { type: hero, title: A, text: Fast, fair }'),
    page('  - { type: hero, title: A, text: "Fast, fair" }'),
  ],
])('mends what is beyond doubt: %j', async (before, after) => {
  expect(await fixed(before)).toBe(after);
});

test.each([
  linkTo('/service-99'),
  linkTo('/service-8'),
  linkTo('/service'),
  linkTo('/news/12'),
  linkTo('/plan-b'),
  linkTo('/cars'),
  linkTo('/external-audit'),
  picture('team/Joan.svg'),
  picture('team/John.png'),
  hero('text: We are #1'),
  hero('text: #TODO write this'),
  hero('text: Fast    tone: dark'),
  hero('text: "Fast'),
  hero(' text: A'),
  hero('tone: "D\\x61rk"'),
  hero('actions: [{ label: Go, url: / }]'),
  hero('actions: [{ label: Go, href: /, icon }]'),
])('leaves what may be meant otherwise: %j', async (text) => {
  expect(await fixed(text)).toBe(text);
});

test('keeps a byte-order mark, mixed line ends, comments and the lack of a last line end', async () => {
  const text = (title: string, type: string) =>
    `\uFEFF${title}: Two  # one\r\n\r\n# two \nnoindex:   true\rblocks:\r\n- {type: ${type}}`;
  expect(await fixed(text('titel', 'backtotop'), 'two.yaml')).toBe(text('title', 'backToTop'));
});

test('keeps JSON valid', async () => {
  const text = (key: string, type: string) => `{"${key}":true,"blocks":[{"type":"${type}"}]}`;
  expect(await fixed(text('noIndex', 'backtotop'), 'two.json')).toBe(text('noindex', 'backToTop'));
});

test('every fix that is offered leaves no error, and nothing more to fix', async () => {
  let offered = 0;
  for (const [name, given] of [...yamlMistakes, ...contentMistakes, ...siteMistakes]) {
    const site = siteWith(given);
    const before = readFolder(site);
    if (applyFixes((await loadSite(site)).diagnostics).length === 0) {
      expect(readFolder(site), name).toEqual(before);
      continue;
    }
    offered++;
    const left = (await diagnose(site)).filter(({ severity }) => severity === 'error');
    // The anchor that this one names is on no page.
    expect(
      left.map(({ code }) => code),
      name,
    ).toEqual(name === 'an anchor with no quotes' ? ['broken-anchor'] : []);
  }
  expect(offered).toBeGreaterThan(50);
});
