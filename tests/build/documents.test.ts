import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../support/command.ts';
import { readFolder, tempSite } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const awkward = '</script><b>{{x}} & "$&"';
const flat = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });
const page = (title, blocks = [], more = {}) => ({
  title,
  description: `About ${title}.`,
  blocks: [{ type: 'hero', title }, ...blocks],
  ...more,
});
const picture = (src) => ({ image: { src, alt: src } });

async function files() {
  return {
    '_site.yaml': {
      name: 'Example',
      url: 'https://www.example.com',
      lang: 'no',
      logo: { src: 'logo.svg', alt: '' },
      image: { src: 'social.png', alt: 'The name' },
      organization: { telephone: '+1 202 555 0100', sample: true },
      consent: { text: 'Cookies?' },
      scripts: [{ src: 'https://chat.example.com/widget.js', hosts: ['wss://live.example.com'] }],
      redirects: { '/old': '/older', '/older': '/news#latest', '/News': '/news' },
    },
    'index.yaml': {
      title: 'Start',
      blocks: [
        {
          type: 'hero',
          title: 'Start',
          ...picture('photo.jpg'),
          actions: [{ label: 'News', href: '/news' }],
        },
        { type: 'gallery', items: ['turned.jpg', 'moving.gif', 'fluid.svg'].map(picture) },
        {
          type: 'richText',
          body: 'See [news](/news#latest), [the form](terms.pdf) and ![a photo](photo.jpg).',
        },
      ],
    },
    'news/index.yaml': page('News', [
      { type: 'pageList', id: 'latest', pages: { under: '/news' } },
    ]),
    'news/first.yaml': page(awkward, [
      {
        type: 'faq',
        items: [
          { question: 'Real?', answer: '**Yes**' },
          { question: 'Made up?', answer: 'Yes', sample: true },
        ],
      },
      { type: 'faq', sample: true, items: [{ question: 'All made up?', answer: 'Yes' }] },
    ]),
    'hidden.yaml': page('Hidden', [], { noindex: true }),
    'untitled.yaml': {
      title: 'From the page',
      blocks: [{ type: 'richText', body: '# Deep\n\nText.' }],
    },
    'draft.yaml': page('Draft', [{ type: 'gallery', items: [picture('secret.svg')] }], {
      draft: true,
    }),
    '_assets/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>',
    '_assets/fluid.svg': '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>',
    '_assets/secret.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    '_assets/terms.pdf': '%PDF-1.4',
    '_assets/social.png': await flat(1200, 630).png().toBuffer(),
    '_assets/photo.jpg': await flat(1000, 500).jpeg().toBuffer(),
    '_assets/turned.jpg': await flat(400, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    '_assets/moving.gif': await flat(700, 700).gif().toBuffer(),
  };
}

const structuredData = (html) =>
  [...html.matchAll(/ld\+json" data-page>(.*?)<\/script>/g)].map(([, json]) => JSON.parse(json));
const imageTag = (html, alt) =>
  html.match(/<img [^>]*>/g).find((tag) => tag.includes(`alt="${alt}"`));

describe('at the root of a host', () => {
  let dist, out;
  beforeAll(async () => {
    dist = await buildSite(tempSite(await files()));
    out = readFolder(join(dist, 'public'));
  });

  test('a page tells search engines and social sites what it is', () => {
    const html = out['news/index.html'];
    expect(html).toContain('<html lang="no">');
    expect(html).toContain('<title>News | Example</title>');
    expect(html).toContain('<meta name="description" content="About News."');
    expect(html).toContain('<link rel="canonical" href="https://www.example.com/news"');
    expect(html).toMatch(
      /og:image" content="https:\/\/www.example.com\/_quoin\/social-\w+-social\.jpg"/,
    );
    expect(html).toMatch(/rel="icon" href="\/_quoin\/logo-\w+\.svg"/);
  });

  test('markup in a title stays text, in the head and the page', () => {
    const html = out['news/first/index.html'];
    expect(html).toContain(
      '<title>&lt;/script&gt;&lt;b&gt;{{x}} &amp; &quot;$&amp;&quot; | Example</title>',
    );
    expect(html).not.toContain('<b>');
    expect(html).toContain('>&lt;/script&gt;&lt;b&gt;{{x}} &amp; &quot;$&amp;&quot;</h1>');
  });

  test('structured data has the trail and the questions, and no sample content', () => {
    const [trail, faq] = structuredData(out['news/first/index.html']);
    expect(trail.itemListElement.map(({ name, item }) => [name, item])).toEqual([
      ['Home', 'https://www.example.com/'],
      ['News', 'https://www.example.com/news'],
      [awkward, 'https://www.example.com/news/first'],
    ]);
    expect(faq.mainEntity).toEqual([
      {
        '@type': 'Question',
        name: 'Real?',
        acceptedAnswer: { '@type': 'Answer', text: '<p><strong>Yes</strong></p>' },
      },
    ]);
    const [organization] = structuredData(out['index.html']);
    expect(organization).toMatchObject({
      '@type': 'Organization',
      name: 'Example',
      url: 'https://www.example.com/',
    });
    expect(organization).not.toHaveProperty('telephone');
  });

  test("the page's title is the h1 when the first block has none", () => {
    const headings = [...out['untitled/index.html'].matchAll(/<(h\d)[^>]*>(.*?)</g)].map(
      ([, tag, text]) => `${tag} ${text}`,
    );
    expect(headings).toEqual(['h1 From the page', 'h2 Deep']);
  });

  test('photographs come in several widths, and only those below the first block are lazy', async () => {
    const hero = imageTag(out['index.html'], 'photo.jpg');
    const sources = [...hero.matchAll(/\/(_quoin\/[^\s"]+) (\d+)w/g)];
    expect(sources.map(([, , width]) => Number(width))).toEqual([320, 640, 960, 1000]);
    for (const [, path, width] of sources) {
      expect(await sharp(readFileSync(join(dist, 'public', path))).metadata()).toMatchObject({
        format: 'webp',
        width: Number(width),
      });
    }
    expect(hero).toContain('width="1000" height="500"');
    expect(hero).not.toContain('loading=');
    expect(imageTag(out['index.html'], 'turned.jpg')).toMatch(
      /width="200" height="400".* loading="lazy"/,
    );
  });

  test('a GIF, and an SVG with no size, are published as they are', async () => {
    const written = await files();
    for (const name of ['moving.gif', 'fluid.svg']) {
      const tag = imageTag(out['index.html'], name);
      expect(tag).not.toMatch(/srcset/i);
      expect(out[/src="\/(.+?)"/.exec(tag)[1]]).toBe(
        Buffer.from(written[`_assets/${name}`]).toString('latin1'),
      );
    }
  });

  test('the sitemap lists what is published and meant to be found', () => {
    const listed = [...out['sitemap.xml'].matchAll(/<loc>https:\/\/www.example.com(.*?)</g)].map(
      ([, route]) => route,
    );
    expect(listed).toEqual(['/', '/news/first', '/news', '/untitled']);
    expect(out['robots.txt']).toContain('Sitemap: https://www.example.com/sitemap.xml');
    expect(out['hidden/index.html']).toContain('name="robots" content="noindex"');
    expect(out['404.html']).toMatch(/<h1[^>]*>404 - Page Not Found</);
    expect(Object.keys(out).filter((path) => /draft|secret/.test(path))).toEqual([]);
  });

  test('a redirect takes one step, and one that differs only in case is no page', () => {
    expect(out['_redirects']).toBe(
      '/old /news#latest 301\n/older /news#latest 301\n/News /news 301\n',
    );
    expect(out['old/index.html']).toContain('content="0; url=/news#latest"');
    expect(out).not.toHaveProperty(['News/index.html']);
  });

  test('the policy allows the declared hosts, and no page needs inline script', () => {
    const hosts = 'https://chat.example.com wss://live.example.com';
    expect(out['_headers']).toContain(`script-src 'self' ${hosts};`);
    expect(out['_headers']).toContain(
      '/_quoin/*\n  Cache-Control: public, max-age=31536000, immutable',
    );
    const scripts = Object.keys(out)
      .filter((path) => path.endsWith('.html'))
      .flatMap((path) => out[path].match(/<script[^>]*>/g) ?? []);
    expect(scripts).toContainEqual(expect.stringContaining(' src="'));
    expect(scripts.filter((tag) => !/ src="|type="application\/(ld\+)?json"/.test(tag))).toEqual(
      [],
    );
  });
});

test('under --base every internal URL gets the prefix exactly once', async () => {
  const out = readFolder(join(await build(tempSite(await files()), '--base', 'repo'), 'public'));
  const texts = Object.keys(out)
    .filter((path) => /\.(html|css)$/.test(path))
    .map((path) => out[path]);
  const urls = texts.flatMap((text) =>
    [...text.matchAll(/(?:(?:href|src|srcset)\\?"?[=:]\\?"|url[(=]|w, )(\/[^"\s)\\]*)/gi)].map(
      ([, url]) => url,
    ),
  );

  expect(urls).toEqual(expect.arrayContaining(['/repo/', '/repo/news#latest', '/repo/news/first']));
  expect(urls.filter((url) => !/^\/repo\/(?!repo)/.test(url))).toEqual([]);
  expect(
    urls.filter((url) => url.includes('_quoin') && !(url.slice('/repo/'.length) in out)),
  ).toEqual([]);
  expect(out['news/index.html']).toContain(
    'rel="canonical" href="https://www.example.com/repo/news"',
  );
});
