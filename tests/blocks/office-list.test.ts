import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { page } from '../dev/support.ts';
import { tempSite } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

test('numbers and addresses, as offices write them, become links that work', async () => {
  const phones = {
    '030 / 23125-000': 'tel:03023125000',
    '+1 202 555 0100 ext. 12': 'tel:+12025550100;ext=12',
    '(202) 555–0100, x7': 'tel:2025550100;ext=7',
    '+44 (0)20 7946 0100': 'tel:+442079460100',
    'Desk 2: +91 11 5550 0100': 'tel:+911155500100',
    '(+33) 1 99 00 12 34': 'tel:+33199001234',
  };
  const emails = {
    'info@bücher.example': 'mailto:info@bücher.example',
    'q&a?@example.com': 'mailto:q%26a%3F@example.com',
  };
  const items = [
    { title: 'Phones', phones: Object.keys(phones) },
    ...Object.keys(emails).map((email) => ({ title: 'Mail', email })),
  ];
  const dist = await buildSite(
    tempSite({ 'index.yaml': page('Home', { type: 'officeList', items }) }),
  );
  const html = readFileSync(join(dist, 'public/index.html'), 'utf8');
  const links = Array.from(html.matchAll(/<a href="((?:tel|mailto):.*?)"/g), ([, href]) => href);
  expect(links).toEqual(Object.values({ ...phones, ...emails }));
});
