// Which pages need to be read again.
import { resolve } from 'node:path';
import { isSound } from '../diagnostics/problem.ts';
import { BuildCache, type Inputs } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';
import { absent } from '../system/stamps.ts';
import type { SiteContext } from './context.ts';
import { isWhole, type PageSummary, readPage, summarize } from './page.ts';
import { formSettingsName } from './resolve/forms.ts';

export type StampOf = (name: string) => string;
export type ReadAll = (files: string[], context: SiteContext) => Promise<PageSummary[]>;

const readHere: ReadAll = async (files, { scope }) => files.map((file) => readPage(file, scope));

/** Every page of the folder, in its order. `readAll` is given those that the cache lacks. */
export async function readPages(
  context: SiteContext,
  cache?: BuildCache,
  readAll = readHere,
): Promise<PageSummary[]> {
  const { folder, scope } = context;
  const stampOf = lookupStamps(context);
  const table = cache?.table<PageSummary>('pages', resolve(folder.dir), scope.base);
  const pages = new Map(folder.pages.map((file) => [file, table?.get(file, stampOf)]));
  const due = folder.pages.filter((file) => !pages.get(file));
  for (const page of await readAll(due, context)) {
    pages.set(page.file, page);
    // The hint of an error draws on names that the page never asked for.
    if (table && isSound(page.notes))
      table.set(page.file, isWhole(page) ? summarize(page) : page, inputsOf(page, stampOf));
  }
  return [...pages.values()].filter((page) => page !== undefined);
}

export const inputsOf = ({ file, notes }: PageSummary, stampOf: StampOf): Inputs =>
  [file, ...notes.lookups].map((name) => [name, stampOf(name)]);

/** The stamp of a page's file, or of what a name among its lookups now stands for. */
export function lookupStamps({ folder, blocks, formSettings }: SiteContext): StampOf {
  const { stamps } = folder;
  const named = { _shared: folder.shared, _forms: folder.forms, _assets: folder.assets };
  const lookups = new Map([[formSettingsName, fingerprint(JSON.stringify(formSettings))]]);
  for (const [kind, files] of Object.entries(named))
    for (const [name, file] of files) lookups.set(`${kind}/${name}`, `${file} ${stamps.get(file)}`);
  // A page is read against a block's schema, and not against its code.
  for (const { type, builtIn, schema } of blocks.values())
    if (!builtIn) lookups.set(`_blocks/${type}`, fingerprint(JSON.stringify(schema ?? null)));
  return (name) => (name.startsWith('_') ? lookups : stamps).get(name) ?? absent;
}
