import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { tempSite } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const article = (title: string, rest = {}) => ({
  title,
  blocks: [{ type: 'richText', body: 'Text.' }],
  ...rest,
});

const siteListing = (query: object) =>
  tempSite({
    'news/index.yaml': {
      blocks: [{ type: 'pageList', title: 'News', pages: { under: '/news', ...query } }],
    },
    'news/a.yaml': article('Part 10', { date: '2030-02-01', description: '<b> & *all*' }),
    'news/b.yaml': article('Zebras', { date: '2029-12-31' }),
    'news/2030/c.yaml': article('Part 9', { date: '2030-10-01' }),
    'news/undated.yaml': article('Éclairs'),
    'news/draft.yaml': article('A draft', { date: '2031-01-01', draft: true }),
    'newsletter.yaml': article('Not news', { date: '2032-01-01' }),
  });

test.each([
  ['the newest first, and the undated last', {}, {}, ['Part 9', 'Part 10', 'Zebras', 'Éclairs']],
  [
    'by title as a person would',
    { orderBy: 'title' },
    {},
    ['Éclairs', 'Part 9', 'Part 10', 'Zebras'],
  ],
  ['up to a limit, which no draft uses up', { limit: 2 }, {}, ['Part 9', 'Part 10']],
  ['drafts too in the preview', { limit: 2 }, { drafts: true }, ['A draft', 'Part 9']],
])('lists %s', async (_, query, options, titles) => {
  const { routes } = await loadSite(siteListing(query), options);
  const [cards] = routes.find(({ path }) => path === '/news').lists;
  expect(cards.map(({ title }) => title)).toEqual(titles);
});

test('a card links under the base, with its date in words and its description as text', async () => {
  const site = siteListing({});
  const dist = await buildSite(site, '/repo/');
  const main = /<main.*<\/main>/s.exec(
    readFileSync(join(dist, 'public/news/index.html'), 'utf8'),
  )?.[0];
  expect(main).toContain('href="/repo/news/a"');
  expect(main).toContain('February 1, 2030');
  expect(main).toContain('&lt;b> &amp; *all*');
  expect(main).not.toContain('A draft');
});
