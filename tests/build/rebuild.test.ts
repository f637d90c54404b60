// A rebuild writes only what has changed, and leaves what a cold build would.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../engine/build/build.ts';
import { page } from '../dev/support.ts';
import { readFolder, tempFolder, tempSite, writeFiles } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const files = {
  'index.yaml': page('Home'),
  'stays.yaml': page('Stays'),
  'news/old.yaml': page('Old'),
  '_public/terms': 'Terms',
  '_public/price.txt': '1',
};

/** Empty folders too. */
const contentsOf = (out) => [readFolder(out), new Set(readdirSync(out, { recursive: true }))];

async function expectCold(site, out, options = {}) {
  const cold = tempFolder();
  const built = await build(site, { out, base: '/', cache: true, ...options });
  await build(site, { out: cold, base: '/', cache: false, ...options });
  expect(contentsOf(out)).toEqual(contentsOf(cold));
  return built;
}

test('the files that an edit does not touch are not written again', async () => {
  const site = tempSite(files);
  const out = await buildSite(site);
  const stamps = () =>
    ['stays/index.html', 'terms', 'index.html', 'price.txt'].map(
      (path) => statSync(join(out, 'public', path), { bigint: true }).ctimeNs,
    );
  const before = stamps();
  writeFiles(site, { 'index.yaml': page('Welcome'), '_public/price.txt': '2' });

  expect((await expectCold(site, out)).reused).toBe(2);
  expect(stamps().map((stamp, at) => stamp === before[at])).toEqual([true, true, false, false]);
});

test.for([{}, { for: 'cloudflare', base: '/repo/' }])(
  'pages and files may go, and take the place of each other, with %o',
  async (options) => {
    const [site, out] = [tempSite(files), tempFolder()];
    await expectCold(site, out, options);
    for (const path of ['news', '_public/terms']) rmSync(join(site, path), { recursive: true });
    writeFiles(site, { 'terms.yaml': page('Terms'), '_public/news': 'None' });
    expect((await expectCold(site, out, options)).reused).toBe(2);
  },
);

test('what was put into public/ by hand goes, and no link is followed', async () => {
  const [site, elsewhere] = [tempSite(files), tempFolder({ 'old/index.html': 'Mine' })];
  const out = await buildSite(site);
  writeFiles(out, { 'public/stays/stray.txt': '', 'public/more/stray.txt': '' });
  mkdirSync(join(out, 'public/empty'));
  rmSync(join(out, 'public/news'), { recursive: true });
  symlinkSync(elsewhere, join(out, 'public/news'));

  expect((await expectCold(site, out)).reused).toBe(2);
  expect(readFolder(elsewhere)).toEqual({ 'old/index.html': 'Mine' });
});

test("a host's limits count the files that stay", async () => {
  const [site, out] = [
    tempSite({ ...files, '_public/big': Buffer.alloc(26 * 2 ** 20) }),
    tempFolder(),
  ];
  const options = { out, base: '/', cache: true, for: 'cloudflare' } as const;
  const cold = await build(site, options);
  const again = await build(site, options);
  expect(cold.site.diagnostics.map(({ code }) => code)).toContain('host-limit');
  expect([again.reused, again.site.diagnostics]).toEqual([3, cold.site.diagnostics]);
});

test('pages that share a shell and a form each get their own marks and hidden values', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const quote = (name) => ({ type: 'quoteForm', service: `$& <${name}>` });
  const field = { email: { type: 'email', label: 'Email' } };
  const out = await buildSite(
    tempSite({
      '_site.yaml': {
        name: 'Example',
        header: { menu: [{ label: 'B', href: '/b' }] },
        footer: { links: [{ label: 'C', href: '/c' }], newsletter: { form: 'news' } },
      },
      '_forms/news.yaml': { endpoint: '/api/news', fields: field },
      '_forms/quote.yaml': {
        endpoint: '/api/quote',
        fields: { ...field, service: { type: 'text', label: 'Service' } },
      },
      'index.yaml': page('Home'),
      ...Object.fromEntries(
        names.map((name) => [`${name}.yaml`, { title: name, blocks: [quote(name)] }]),
      ),
    }),
  );
  for (const name of names) {
    const html = readFileSync(join(out, 'public', name, 'index.html'), 'utf8');
    const all = (pattern) => Array.from(html.matchAll(pattern), ([, found]) => found);
    expect(all(/href="([^"]*)"[^>]* aria-current="page"/g)).toEqual(
      'bc'.includes(name) ? [`/${name}`] : [],
    );
    expect(all(/name="_page" value="([^"]*)"/g)).toEqual([`/${name}`, `/${name}`]);
    expect(all(/name="service" value="([^"]*)"/g)).toEqual([`$&amp; &lt;${name}&gt;`]);
  }
});
