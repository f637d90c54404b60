import { expect, test } from 'vitest';
import { diagnose, siteWith } from '../support/diagnostics.ts';

test.for([
  ['url: https://example.com', 1],
  ['url: https://www.EXAMPLE.org/shop', 1],
  ['url: https://shop.example', 1],
  ['url: http://localhost:3000', 1],
  ['url: https://bakery.de\nreceiver: https://forms.example.net', 1],
  ['url: https://counterexample.com', 0],
  ['url: https://example.company', 0],
])('with %j, --release finds %i stand-in address', async ([settings, found]) => {
  const site = siteWith({ '_site.yaml': `name: A\n${settings}\n` });
  expect(await diagnose(site)).toEqual([]);
  const line = settings.split('\n').length + 1;
  expect(await diagnose(site, { release: true })).toMatchObject(
    found ? [{ code: 'sample-content', severity: 'error', file: '_site.yaml', line }] : [],
  );
});
