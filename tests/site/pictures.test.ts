import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { diagnose, hero, propsOf, siteWith } from '../support/diagnostics.ts';
import { readFolder, tempSite } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

/** Not flat, so that the pixels outweigh the header. */
function drawn(width, height, pageHeight?) {
  const pixels = Buffer.alloc(width * height * 3).map((_, at) => (at * at) % 251);
  return sharp(pixels, { raw: { width, height, channels: 3, pageHeight } });
}
const animated = () => drawn(40, 90, 30);
const place = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } };
const xmpPlace =
  '<x:xmpmeta xmlns:x="adobe:ns:meta/"><exif:GPSLatitude xmlns:exif="e">51,30N</exif:GPSLatitude></x:xmpmeta>';

/** As some phones write it: the scan header's last coefficient is 0, and not 63. */
function withSeZero(jpeg) {
  const copy = Buffer.from(jpeg);
  const scan = copy.indexOf(Buffer.of(0xff, 0xda));
  expect(copy[scan + copy.readUInt16BE(scan + 2)]).toBe(63);
  copy[scan + copy.readUInt16BE(scan + 2)] = 0;
  return copy;
}

const showing = (name, bytes) => ({
  'index.yaml': hero(`image: { src: ${name}, alt: A }`),
  [`_assets/${name}`]: bytes,
});

async function publishedPictures(dist) {
  const paths = Object.keys(readFolder(dist)).filter((path) =>
    /\.(?:jpg|png|webp|avif|gif)$/.test(path),
  );
  return Promise.all(
    paths.map(async (path) => ({
      path,
      ...(await sharp(readFileSync(join(dist, path))).metadata()),
    })),
  );
}

test('no published picture has a position, and social sites get a resized JPEG', async () => {
  const site = tempSite({
    '_site.yaml': {
      name: 'Example',
      url: 'https://example.org',
      favicon: 'icon.png',
      theme: { stylesheet: 'own.css' },
    },
    'index.yaml': {
      image: { src: 'photo.jpg', alt: 'A' },
      blocks: [
        { type: 'richText', body: '![A](moving.webp) [Download](photo.jpg) [Other](b.avif)' },
      ],
    },
    '_assets/own.css': 'body { background: url(back.jpg) }',
    '_assets/photo.jpg': await drawn(1600, 900)
      .withExif(place)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer(),
    '_assets/icon.png': await drawn(32, 32).withExif(place).png().toBuffer(),
    '_assets/back.jpg': await drawn(32, 32).withXmp(xmpPlace).jpeg().toBuffer(),
    '_assets/b.avif': await drawn(32, 32).withExif(place).avif().toBuffer(),
    '_assets/moving.webp': await animated().withExif(place).webp().toBuffer(),
  });
  const dist = await buildSite(site);

  const pictures = await publishedPictures(dist);
  expect(pictures.filter(({ exif, xmp }) => exif ?? xmp).map(({ path }) => path)).toEqual([]);
  const named = (pattern) => pictures.find(({ path }) => pattern.test(path));
  expect(named(/icon/)).toMatchObject({ format: 'png' });
  expect(named(/back/)).toMatchObject({ format: 'jpeg' });
  expect(named(/\.avif/)).toMatchObject({ compression: 'av1' });
  expect(named(/moving/)).toMatchObject({ format: 'webp', pages: 3 });
  expect(named(/photo.*plain/)).toMatchObject({ width: 900, height: 1600 });
  const html = readFileSync(join(dist, 'public/index.html'), 'utf8');
  const social = /og:image" content="https:\/\/example.org(.*?)"/.exec(html)[1];
  expect(named(new RegExp(social))).toMatchObject({ format: 'jpeg', width: 675, height: 1200 });
});

test('a linked picture without a position is published byte for byte', async () => {
  const bytes = await drawn(32, 32)
    .withExif({ IFD0: { Copyright: 'Ada' } })
    .jpeg()
    .toBuffer();
  const dist = await buildSite(
    siteWith({ 'index.yaml': hero('text: "[Get](a.jpg)"'), '_assets/a.jpg': bytes }),
  );
  expect(Object.values(readFolder(dist))).toContain(bytes.toString('latin1'));
});

test('a JPEG whose scan header has Se 0 builds', async () => {
  const bytes = withSeZero(await drawn(400, 300).jpeg().toBuffer());
  const pictures = await publishedPictures(await buildSite(siteWith(showing('a.jpg', bytes))));
  expect(pictures.map(({ width }) => width)).toEqual([320, 400]);
});

test('a JPEG that is cut short is an error where it is placed', async () => {
  const bytes = await drawn(400, 300).jpeg().toBuffer();
  expect(await diagnose(siteWith(showing('a.jpg', bytes.subarray(0, -2000))))).toMatchObject([
    {
      code: 'invalid-asset',
      file: 'index.yaml',
      line: 6,
      message: expect.stringContaining('cut short'),
    },
  ]);
});

test('an animated WebP with a colour profile stays animated', async () => {
  const bytes = await animated().withIccProfile('p3').webp().toBuffer();
  expect((await propsOf(showing('a.webp', bytes))).image).toMatchObject({ width: 40, height: 30 });
  const pictures = await publishedPictures(await buildSite(siteWith(showing('a.webp', bytes))));
  expect(pictures).toMatchObject([{ pages: 3 }]);
});

test('an SVG is sized, however long its root element is', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" data-a="${'a'.repeat(3000)}" viewBox="0 0 40 30"/>`;
  expect((await propsOf(showing('a.svg', svg))).image).toMatchObject({ width: 40, height: 30 });
});

test('an asset over 2 GB is refused where it is named', async () => {
  const site = siteWith({ 'index.yaml': hero('text: "[Film](a.mp4)"'), '_assets/a.mp4': '' });
  truncateSync(join(site, '_assets/a.mp4'), 2150 * 2 ** 20);
  expect(await diagnose(site)).toMatchObject([
    { code: 'limit-exceeded', file: 'index.yaml', line: 6 },
  ]);
});

test('what check passes, build builds', async () => {
  const originals = await Promise.all(
    [
      drawn(400, 300).jpeg(),
      drawn(400, 300).jpeg({ progressive: true }),
      drawn(90, 60).withExif(place).withMetadata({ orientation: 8 }).jpeg(),
      drawn(90, 60).toColourspace('cmyk').jpeg(),
      drawn(90, 60).png({ progressive: true }),
      drawn(90, 60).toColourspace('grey16').withExif(place).png(),
      drawn(2, 20_000).png(),
      drawn(20_000, 1).png(),
      drawn(1, 1).png(),
      drawn(90, 60).webp(),
      drawn(90, 60).withExif(place).avif({ effort: 0 }),
      drawn(90, 60).tiff(),
      animated().withExif(place).webp(),
      animated().gif(),
    ].map((image) => image.toBuffer()),
  );
  originals.push(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>'));
  const share = fc.nat(999).map((part) => part / 1000);
  const damage = fc.oneof(
    fc.constant((bytes) => bytes),
    share.map((at) => (bytes) => bytes.subarray(0, at * bytes.length)),
    fc.tuple(share, fc.nat(255), fc.nat(40)).map(([at, value, length]) => (bytes) => {
      const start = Math.floor(at ** 2 * bytes.length);
      return Buffer.from(bytes).fill(value, start, Math.min(bytes.length, start + 1 + length));
    }),
  );
  const uses = [
    (name) => ({ blocks: [{ type: 'hero', title: 'A', image: { src: name, alt: 'A' } }] }),
    (name) => ({ image: { src: name, alt: 'A' }, blocks: [{ type: 'backToTop' }] }),
    (name) => ({ blocks: [{ type: 'richText', body: `[A](${name})` }] }),
  ];
  const endings = fc.constantFrom('jpg', 'JPEG', 'png', 'webp', 'avif', 'gif', 'svg');
  const picture = fc.tuple(fc.nat(originals.length - 1), damage, endings, fc.constantFrom(...uses));
  const verdicts = [];
  const property = fc.asyncProperty(
    fc.array(picture, { minLength: 40, maxLength: 40 }),
    async (all) => {
      const cases = all.map(([original, change, ending, use], at) => ({
        [`p${at}.yaml`]: use(`a${at}.${ending}`),
        [`_assets/a${at}.${ending}`]: change(originals[original]),
      }));
      const { index } = await loadSite(tempSite(Object.assign({}, ...cases)));
      const refused = index.pages
        .filter(({ notes }) => notes.problems.length > 0)
        .map(({ file }) => file);
      const passed = cases.filter((_, at) => !refused.includes(`p${at}.yaml`));
      verdicts.push(...cases.map((each) => passed.includes(each)));
      const dist = await buildSite(tempSite(Object.assign({}, ...passed)));
      expect(
        Object.keys(readFolder(dist)).filter((path) => path.endsWith('index.html')),
      ).toHaveLength(passed.length);
    },
  );
  await fc.assert(property, {
    seed: 11,
    numRuns: 5,
    endOnFailure: true,
  });
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(60);
  expect(verdicts.filter((passed) => !passed).length).toBeGreaterThan(30);
});
