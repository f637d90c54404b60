import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { contactForm, noticeBlock, page, picture } from '../dev/support.ts';
import { tempSite } from '../support/folders.ts';

const file = '_blocks/notice/examples.yaml';

async function check(files) {
  const site = await loadSite(tempSite({ ...noticeBlock, 'index.yaml': page('Home'), ...files }));
  const found = site.diagnostics.map(
    (each) => `${each.code} ${relative(site.dir, each.file)}:${each.line}`,
  );
  return { site, found };
}

test('a block needs no examples', async () => {
  expect((await check({})).found).toEqual([]);
});

test('what only an example uses is neither unused nor published', async () => {
  const { site, found } = await check({
    '_assets/bell.svg': picture,
    '_forms/contact.yaml': contactForm,
    '_shared/greeting.yaml': 'Hello\n',
    'news/first.yaml': page('First'),
    [file]: {
      Full: {
        type: 'notice',
        words: { include: 'greeting' },
        image: { src: 'bell.svg', alt: 'A bell' },
        href: '/news/first',
        form: 'contact',
        pages: { under: '/news' },
      },
      'To a block of the same page': { type: 'notice', words: 'Hello', href: '#quote' },
      Nested: { type: 'columns', blocks: [{ type: 'notice', words: 'Hello', sample: true }] },
    },
  });
  expect(found).toEqual([]);
  expect(site.pages.map(({ route }) => route).toSorted()).toEqual(['/', '/404', '/news/first']);
  const copies = site.notes.flatMap((notes) => [...notes.copies.values()]);
  expect(copies.map((copy) => copy.file)).not.toContain('_assets/bell.svg');
  expect(site.placements.filter((placement) => placement.page)).toEqual([]);
  expect(site.samples).toEqual([]);
});

const sound = 'Plain:\n  type: notice\n  words: Hello\n';

test.for([
  ['an unknown key', `${sound}  colour: red\n`, 'unknown-key', 4],
  ['a mistake in a later example', `${sound}Other:\n  type: notise\n`, 'unknown-block', 5],
  ['a broken link', `${sound}  href: /nowhere\n`, 'broken-link', 4],
  ['a broken anchor', `${sound}  href: /#nowhere\n`, 'broken-anchor', 4],
  ['a missing picture', `${sound}  image: { src: no.svg, alt: None }\n`, 'missing-asset', 4],
  ['an unknown form', `${sound}  form: none\n`, 'unknown-form', 4],
  ['a list of no pages', `${sound}  pages: { under: /nowhere }\n`, 'broken-link', 4],
  ['one name twice', sound + sound, 'duplicate-key', 4],
  ['another block', `${sound}Other:\n  type: hero\n  title: Hello\n`, 'invalid-value', 4],
  ['a dash before the block', `${sound}Other:\n  - type: notice\n`, 'invalid-value', 4],
  ['a block with no name', 'type: notice\nwords: Hello\n', 'wrong-type', 1],
  ['a list of blocks', '- type: notice\n  words: Hello\n', 'wrong-type', 1],
  ['an empty file', '', 'empty-value', 1],
])('%s is one error on its line', async ([, text, code, line]) => {
  expect((await check({ [file]: text })).found).toEqual([`${code} ${file}:${line}`]);
});
