import { expect, test } from 'vitest';
import { PageStore } from '../../engine/build/pages/page-store.ts';
import { isWhole } from '../../engine/site/page.ts';
import { loadSite } from '../../engine/site/site.ts';
import { consultancy } from '../support/folders.ts';

test('a page comes back from the temporary file as it went in, its blocks still known by identity', async () => {
  const pages = (await loadSite(consultancy)).index.pages.filter((page) => isWhole(page));
  const store = new PageStore(2);
  for (const page of pages) store.add(page);

  expect(pages.length).toBeGreaterThan(40);
  for (const [at, page] of [...pages.entries()].toReversed()) {
    const stored = store.get(page.file);
    expect(stored === page).toBe(at < 2);
    expect(stored).toEqual(page);
    expect(stored.blocks.every((block) => stored.notes.blocks.has(block))).toBe(true);
  }
  expect(store.get('absent.yaml')).toBeUndefined();
  store.close();
});
