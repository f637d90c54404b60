import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { scanFolder } from '../../engine/source/folder.ts';
import { ParsedFiles } from '../../engine/source/parsed-files.ts';
import { consultancy, repository, tempSite, writeFiles } from '../support/folders.ts';

const resultOf = ({ pages, diagnostics }) => ({ pages, diagnostics });

test.for([
  ['consultancy', consultancy],
  ['bakery', join(repository, 'examples/bakery/site-config')],
])('the %s reads the same from kept trees', async ([, dir]) => {
  const parsed = new ParsedFiles();
  await loadSite(dir, { parsed });
  expect(resultOf(await loadSite(dir, { parsed }))).toEqual(resultOf(await loadSite(dir)));
});

test('a file is parsed again only after it changes', () => {
  const dir = tempSite({ 'index.yaml': 'title: One\n' });
  const parsed = new ParsedFiles();
  const parse = () => parsed.parse(scanFolder(dir), 'index.yaml', [], { misfits: () => [] });
  const first = parse();
  expect(parse()).toBe(first);
  writeFiles(dir, { 'index.yaml': 'title: Another\n' });
  expect(parse().entries.get('title').value.text).toBe('Another');
});

test.for([
  ['syntax', 'title: One: two\nblocks:\n  - type: hero\n    title: One\n'],
  ['repeated key', 'title: One\ntitle: Two\nblocks:\n  - type: hero\n    title: One\n'],
  ['missing dash', 'title: One\nblocks:\n    type: hero\n    title: One\n'],
])('a %s is reported at every reading', async ([, text]) => {
  const dir = tempSite({ 'index.yaml': text });
  const parsed = new ParsedFiles();
  const { diagnostics } = await loadSite(dir, { parsed });
  expect(diagnostics).toContainEqual(expect.objectContaining({ severity: 'error' }));
  expect((await loadSite(dir, { parsed })).diagnostics).toEqual(diagnostics);
  expect((await loadSite(dir)).diagnostics).toEqual(diagnostics);
});
