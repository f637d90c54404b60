// The files of the search index. A build writes them; the preview serves them.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { searchFolder } from '../../model/site-search.ts';
import type { Route } from '../../site/routes.ts';
import { usesSearch } from '../../site/policy.ts';
import type { Site } from '../../site/site.ts';
import type { BuildCache } from '../../system/cache.ts';
import { fingerprint } from '../../system/hash.ts';
import { placeIn } from '../folders.ts';
import { type SearchDocument, searchDocuments } from './documents.ts';
import { runPagefind } from './pagefind.ts';

/** By their path below public/. */
export type SearchFiles = Map<string, string | Uint8Array>;

/** Indexes the pages into `folder`, unless the cache has the same ones. */
export async function writeSearch(
  site: Site,
  folder: string,
  htmlOf: (route: Route) => string,
  cache: BuildCache,
): Promise<void> {
  if (!usesSearch(site)) return;
  const documents = () => searchDocuments(site, htmlOf);
  const stamp = fingerprint(
    Array.from(documents(), ({ url, content }) => fingerprint(url + content)).join(),
  );
  const table = cache.table<SearchFiles>('search', resolve(site.dir), site.base);
  let files = table.get('index', () => stamp);
  if (!files) {
    files = await searchFiles(documents());
    table.set('index', files, [['documents', stamp]]);
  }
  for (const [path, content] of files) writeFileSync(placeIn(folder, path), content);
}

/** Pagefind answers "nothing found" when it cannot fetch a part of its index. With this, the page sees its requests. */
const fetchHook = '\nlet fetch=globalThis.fetch;export const setFetch=own=>{fetch=own};\n';

export async function searchFiles(documents: Iterable<SearchDocument>): Promise<SearchFiles> {
  const made = new Map(
    (await runPagefind(documents)).map(({ path, content }) => [
      path.replaceAll('\\', '/'),
      content,
    ]),
  );
  const text = (path: string) => new TextDecoder().decode(made.get(path));
  const { languages } = JSON.parse(text('pagefind-entry.json'));
  const needsPlainWasm = Object.values<{ wasm: string | null }>(languages).some(
    ({ wasm }) => !wasm,
  );
  const files: SearchFiles = new Map();
  for (const [path, content] of made) {
    // The other scripts, and the styles, are Pagefind's own user interfaces and its worker.
    if (/\.(?:js|css)$/.test(path) || (path === 'wasm.unknown.pagefind' && !needsPlainWasm))
      continue;
    files.set(`${searchFolder}/${path}`, content);
  }
  return files.set(`${searchFolder}/pagefind.js`, text('pagefind.js') + fetchHook);
}
