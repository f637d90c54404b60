// What the specification says of the content. Where it gives a fact and not the words, any wording
// of the fact passes.
import { beforeAll, expect, test } from 'vitest';
import { noScript, sharedTab } from '../../support/browser.ts';
import { serveConsultancy } from '../../support/sites.ts';
import { caseVariants, footer, menu, routes } from './support/specification.ts';
import { block, box, heading, hrefs, mainMenu, pathOf, resize } from './support/tabs.ts';

let url;
beforeAll(async () => {
  url = (await serveConsultancy()).origin;
});

const tab = sharedTab(noScript);

async function read(route) {
  const { page } = await tab();
  await resize(page, 1440);
  await page.goto(url + route);
  return page;
}

const titles = (area) => area.locator('li :is(h2, h3)').allTextContents();
const like = (pattern) => expect.stringMatching(pattern);
const groups = (items) =>
  items.map((item) => [
    item.querySelector('summary, h2, a').textContent,
    [...item.querySelectorAll('a')].map((link) => link.getAttribute('href')),
  ]);

test('the site has the 46 routes and no other', async () => {
  const sitemap = await (await fetch(`${url}/sitemap.xml`)).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, at]) => new URL(at).pathname);
  expect(listed).toHaveLength(46);
  expect(listed.toSorted()).toEqual(routes.toSorted());
});

test('the menu and the footer have exactly the links of the specification', async () => {
  const page = await read('/hipaa');
  expect(await mainMenu(page).locator('li:not(li li)').evaluateAll(groups)).toEqual(menu);
  expect(await page.locator('footer div:has(> h2)').evaluateAll(groups)).toEqual(footer);
  expect(await hrefs(page.locator('footer'))).toContain('/privacy-policy');
});

test.each(['header', 'footer'])('the %s has the phones, e-mail and social links', async (part) => {
  const area = (await read('/hipaa')).locator(part);
  const phones = await area.locator('[href^="tel:"]').allTextContents();
  expect(phones).toEqual([/India/, /UAE|Emirates/, /Philippines/, /Philippines/].map(like));
  expect(await area.locator('[href^="mailto:"]').count()).toBe(2);
  for (const name of ['WhatsApp', 'LinkedIn'])
    expect(await area.getByRole('link', { name }).getAttribute('target')).toBe('_blank');
});

test('letter-case variants, a last slash and index.html redirect once, and keep the query', async () => {
  const page = await read('/hipaa');
  const cases = [
    ...caseVariants.map((path) => [path, path.toLowerCase()]),
    ...['/hipaa/', '/HIPAA', '/hipaa/index.html'].map((path) => [path, '/hipaa']),
  ];
  for (const [from, to] of cases) {
    const response = await page.goto(`${url}${from}?from=mail`);
    expect(pathOf(page)).toBe(`${to}?from=mail`);
    expect(response.request().redirectedFrom().redirectedFrom()).toBeNull();
  }
});

test('the home page has its headline, buttons, cards and counts', async () => {
  const page = await read('/');
  expect(await heading(page)).toBe(
    'Trusted PCIDSS Audit & Certification service provider across Globe',
  );
  const hero = block(page, 'hero');
  expect(await hero.getByRole('link').allTextContents()).toEqual([
    'Get Compliance Assessment',
    'PCI DSS 4.0 - SECURE',
  ]);
  expect(await hrefs(hero)).toEqual(['/request-quote', '/pci-dss']);
  expect(await hero.getByRole('img', { name: '5 out of 5 stars' }).count()).toBe(1);

  const cards = block(page, 'cardGrid');
  expect(await titles(cards)).toEqual([
    'PCI DSS Assessment',
    'HIPAA / HITRUST',
    'Threat Management',
  ]);
  expect(await hrefs(cards)).toEqual(['/pci-dss', '/hipaa', '/threat-management']);

  const [strip, clients, logos] = await block(page, 'marquee').locator('ul:first-child').all();
  expect(await strip.locator('a:has(img):has(span)').count()).toBe(17);
  expect(await hrefs(strip)).toEqual(
    expect.arrayContaining(['/soc2-compliance', '/hipaa', '/stc-compliance']),
  );
  expect((await strip.locator('[href="/contact"]').allTextContents()).join()).toBe(
    'DORA,EU AI Act,NIS2,CCPA,HITRUST,TX-RAMP',
  );
  expect(await clients.locator('img:not([alt=""])').count()).toBe(15);
  expect(await logos.locator('img[alt=""]').count()).toBe(30);
  expect(await block(page, 'carousel').locator('img').count()).toBe(9);
  expect(await block(page, 'testimonials').getByRole('img', { name: '5 out of 5' }).count()).toBe(
    4,
  );
  expect(await hrefs(page.locator('#quote'))).toContain('/contact#offices');
});

const counts = [
  [
    '/contact',
    '[data-block=officeList] li:has(strong):has([href^="mailto:"]):has([href^="tel:"])',
    7,
  ],
  ['/company-profile', '[data-block=team] li:has(img):has(h3):has(p)', 10],
  ['/pci-approved-scanning-asv', '[data-block=steps] li', 10],
  ['/privacy-policy', '[data-block=richText] h2', 10],
  ['/begin', '[data-block=form] li:has(strong)', 3],
  ['/world-map', '[data-block=regionMap] li', 6],
];

test.each(counts)('%s has the list %s of %i', async (route, selector, count) => {
  expect(await (await read(route)).locator(selector).count()).toBe(count);
});

test('the management team is about a dozen, each with a photo, name, title and biography', async () => {
  const people = block(await read('/management-section'), 'team').locator('li');
  const count = await people.count();
  expect([11, 12, 13]).toContain(count);
  expect(await people.locator(':scope:has(img):has(h3 + p):has(div + p)').count()).toBe(count);
});

test('the awards stand in titled groups, and each picture is described', async () => {
  const galleries = block(await read('/accolades'), 'gallery');
  expect(await galleries.locator(':scope:has(h2):has(img)').count()).toBeGreaterThan(1);
  expect(await galleries.locator('img[alt=""]').count()).toBe(0);
});

const values = [/We Respond/, /We Understand/, /We Fulfill/, /We Commit/, /We Integrate/];

test.each([
  ['/company-profile', 'cardGrid', values],
  ['/core-values', 'cardGrid', values],
  ['/why-choose-gtis', 'steps', [/Identify/, /Simplify/, /Design & Develop/, /Execute/, /Improve/]],
  ['/web-application-pentesting', 'steps', [/scan/i, /assess/i, /exploit/i, /report/i]],
  ['/web-application-pentesting', 'cardGrid', [/black.box/i, /grey.box/i, /white.box/i]],
  ['/forensics', 'cardGrid', [/e-?mail/i, /mobile/i, /disk.*storage/i]],
  [
    '/gdpr-steps',
    'cardGrid',
    [
      /gap analysis/i,
      /data.flow audit/i,
      /Information Commissioner.*notification support/i,
      /PIMS/,
      /ISO 27001 ISMS/,
      /cyber health check/i,
    ],
  ],
])('%s has the items of the specification in its %s', async (route, type, names) => {
  expect(await titles(block(await read(route), type))).toEqual(names.map(like));
});

test('a CISO can be had on a retainer, on demand by the day, or for a fixed fee', async () => {
  const offers = block(await read('/ciso-as-a-service'), 'pricing').locator('li:has(h3)');
  expect(await offers.allInnerTexts()).toEqual(
    [/retainer/i, /on.demand.*\b(day|daily)\b/is, /^(?=.*fixed fee)(?=.*project)/is].map(like),
  );
});

test('the contact page has an office in each region', async () => {
  const offices = await block(await read('/contact'), 'officeList')
    .locator('li :is(h2, h3)')
    .allInnerTexts();
  const regions = [
    /(United States|\bUSA?\b).*India/,
    /Philippines/,
    /UAE|Emirates/,
    /Dubai/,
    /Australia/,
    /New Zealand/,
    /Saudi/,
  ];
  expect(offices).toEqual(expect.arrayContaining(regions.map(like)));
});

test.each([
  ['/compliance-as-a-service', [/objectives/i, /principles/i, /features/i, /benefits/i]],
  ['/data-privacy-gdpr', [/services/i, /requirements/i, /benefits/i]],
])('%s has a section on each of %s', async (route, subjects) => {
  const eyebrowsAndTitles = (await read(route)).locator('main :is(h2, p:has(+ h2))');
  expect(await eyebrowsAndTitles.allTextContents()).toEqual(
    expect.arrayContaining(subjects.map(like)),
  );
});

const breachNotice = [/\b72.hours?\b/i, /breach|noti[cf]/i];

// The parts of one fact must stand together, in one heading, paragraph, list item or table row.
const facts = {
  '/': [
    [/The Audit Experience Simplified/],
    [/\b500\+ enterprises/],
    [/understand your risk posture/i],
    [/minimize vendor risk/i],
    [/address emerging threats/i],
    [/Our Esteemed Clients/],
    [/Hall of Fame/],
    [/personalised consultation/i],
    [/detailed proposal/i],
    [/competitive pricing/i],
    [/expert guidance/i],
  ],
  '/begin': [
    [/PCI DSS compliance platform/i],
    [/(over|more than) 30 ?%/i, /\btime\b/i, /\bcosts?\b/i],
  ],
  '/contact': [[/Get in Touch/]],
  '/career-section': [[/Join Our Team/], [/future/i, /cyber.?security/i]],
  '/cert-in': [
    [/empanelled/i],
    [/\b2004\b/, /CERT-In|formed|founded|established/i],
    [/Cyber Swachhta Kendra/, /\b21(st)? Feb(ruary)?,? 2017/],
    [/exercise/i, /Sep(t|tember)? 2022/, /\b(13|thirteen)\s+(\w+\s+)?(countries|nations)/i],
  ],
  '/ciso-as-a-service': [[/\b12( to |[-–])20\+ years/]],
  '/data-privacy-gdpr': [breachNotice],
  '/gdpr-steps': [[/health check/i, /\b(two|2).days?\b/i], breachNotice],
  '/pci-dss': [[/PCI DSS v4\.0/]],
  '/pci-dss-implementation': [[/\b300\+ (\w+ ){0,2}controls/]],
  '/pci-approved-scanning-asv': [[/every 90 days/i]],
  '/nope': [[/404 - Page Not Found/]],
};

test.each(Object.entries(facts))('%s states its facts', async (route, stated) => {
  const texts = await (
    await read(route)
  )
    .locator('main :is(h1, h2, h3, p, li, tr, dl > div)')
    .allInnerTexts();
  const isStated = (parts) => texts.some((text) => parts.every((part) => part.test(text)));
  expect(stated.filter((parts) => !isStated(parts))).toEqual([]);
});

test('the ASV page has the thresholds of the card schemes', async () => {
  const page = await read('/pci-approved-scanning-asv');
  const figures = async (name) =>
    (await page.getByRole('table', { name }).locator('tbody tr').allInnerTexts()).map((row) =>
      (row.match(/\d+(,000)+/g) ?? []).join(' '),
    );
  expect(await figures(/merchant/i)).toEqual([
    '6,000,000',
    '1,000,000 6,000,000',
    '20,000 1,000,000',
    '20,000 1,000,000',
  ]);
  expect(await figures(/CEMEA/)).toEqual(['', '1,000,000', '1,000,000']);
  expect(await figures(/Asia.Pacific/)).toEqual(['600,000', '120,000 600,000', '120,000']);
  expect(await figures(/Mastercard/i)).toEqual(['1,000,000', '1,000,000']);
});

test('the SOC hub has three linked cards, in three columns from 768 px and in one below', async () => {
  const page = await read('/soc-compliance');
  const grid = block(page, 'cardGrid');
  expect(await titles(grid)).toEqual(['SOC-1', 'SOC-2', 'SOC-3']);
  expect(await grid.getByRole('link', { name: 'Click to know more' }).count()).toBe(3);
  expect(await hrefs(grid)).toEqual(['/soc1-compliance', '/soc2-compliance', '/soc3-compliance']);
  for (const [width, columns] of [
    [1440, 3],
    [768, 3],
    [767, 1],
  ]) {
    await resize(page, width);
    const cards = await Promise.all((await grid.locator('li').all()).map(box));
    expect(new Set(cards.map(({ left }) => left)).size).toBe(columns);
  }
});
