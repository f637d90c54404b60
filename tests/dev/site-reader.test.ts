import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { SiteReader } from '../../engine/dev/site-reader.ts';
import { tempSite, writeFiles } from '../support/folders.ts';
import { noticeBlock, page } from './support.ts';

const home = ({ site }) => site.pages.find(({ route }) => route === '/');

function open() {
  const dir = tempSite({
    ...noticeBlock,
    '_shared/words.yaml': 'Hello\n',
    'index.yaml': page(
      'Home',
      { type: 'notice', words: { include: 'words' }, href: '/news/a' },
      { type: 'pageList', pages: { under: '/news' } },
    ),
    'news/a.yaml': page('A'),
  });
  const reader = new SiteReader(dir);
  return { dir, reader, first: reader.read() };
}

test('a file that is no part of the site changes nothing', () => {
  const { dir, reader, first } = open();
  writeFiles(dir, { 'index.yaml~': 'a backup', 'notes.txt': 'to do' });
  expect(reader.read()).toBe(first);
});

test.for([
  ['edited', (dir) => writeFiles(dir, { 'news/a.yaml': page('Another') }), ['Another']],
  ['added', (dir) => writeFiles(dir, { 'news/b.yaml': page('B') }), ['A', 'B']],
  ['renamed', (dir) => renameSync(join(dir, 'news/a.yaml'), join(dir, 'news/c.yaml')), ['A']],
  ['deleted', (dir) => rmSync(join(dir, 'news/a.yaml')), []],
])(
  'when a page is %s, the others are not read again but are checked again',
  ([, change, listed]) => {
    const { dir, reader, first } = open();
    change(dir);
    const second = reader.read();
    expect(home(second)).toBe(home(first));
    expect(second.context.scope).toBe(first.context.scope);
    expect(home(second).blocks[2].props.pages.map(({ title }) => title)).toEqual(listed);
    expect(second.site.diagnostics).toEqual(loadSite(dir).diagnostics);
  },
);

test('a change to an include or a schema reaches the pages', () => {
  const { dir, reader } = open();
  writeFiles(dir, { '_shared/words.yaml': 'Goodbye\n' });
  expect(home(reader.read()).blocks[1].props.words).toBe('Goodbye');
  writeFiles(dir, {
    '_blocks/notice/schema.json': '{ "properties": { "words": { "type": "string" } } }',
  });
  expect(reader.read().site.diagnostics.map(({ code }) => code)).toEqual(['unknown-key']);
});
