import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrors, locate } from '../diagnostics/locate.ts';
import { generator, manifestFile, pageFile, rendererFile } from '../model/release.ts';
import { readContext, type SiteContext } from '../site/context.ts';
import type { Page } from '../site/page.ts';
import { assembleSite, type Site } from '../site/site.ts';
import { openCache } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';
import { SiteFault } from './faults.ts';
import { sourceOf } from './images.ts';
import { checkOutput, replaceOutput } from './output.ts';
import { Ledger } from './pages/ledger.ts';
import { placeIn } from './pages/page-worker.ts';
import { type Progress, WorkerPool } from './pages/worker-pool.ts';
import { compileCode, type CompiledCode, type Publication, publish } from './publication.ts';

export interface BuildOptions {
  out: string;
  base: string;
  cache: boolean;
  progress?: Progress;
}

export interface Built {
  site: Site;
  code: CompiledCode;
  publication: Publication;
  /** How many pages were taken over from the last build. */
  reused: number;
}

/** Throws a `SiteFault`, and leaves the last build as it was, if the site has errors. */
export async function build(
  dir: string,
  { out, base, progress, ...options }: BuildOptions,
): Promise<Built> {
  checkOutput(out, dir);
  const cache = openCache(options.cache);
  const context = readContext(dir, base);
  // Compiled while the pages are read. Should it fail, the site's own errors still come first.
  const compiling = compileCode({ dir, base, blocks: context.scope.blocks }, cache);
  compiling.catch(() => {});
  const ledger = new Ledger(context, out, cache);
  const pool = new WorkerPool(context, progress);
  try {
    const outlines = await readPages(context, ledger, pool);
    const site = assembleSite(context, outlines);
    if (hasErrors(site.diagnostics)) throw new SiteFault(site.diagnostics);
    const code = await compiling;
    const parts = { site, code, publication: publish(site, code) };
    const { contexts, reused } = await replaceOutput(out, async (folder) => {
      await writeFiles(parts, folder, cache);
      return writePages(parts, join(folder, 'public'), new Set(outlines), ledger, pool);
    });
    if (options.cache) ledger.record(outlines, contexts);
    return { ...parts, reused };
  } finally {
    pool.close();
  }
}

type Parts = Omit<Built, 'reused'>;

async function readPages(
  { folder }: SiteContext,
  ledger: Ledger,
  pool: WorkerPool,
): Promise<Page[]> {
  const fresh = await pool.read(folder.pages.filter((file) => !ledger.outline(file)));
  const byFile = new Map(fresh.map((page) => [page.file, page]));
  return folder.pages.flatMap((file) => byFile.get(file) ?? ledger.outline(file) ?? []);
}

async function writeFiles(
  { site, code, publication }: Parts,
  folder: string,
  cache: string,
): Promise<void> {
  const published = (path: string) => placeIn(folder, `public/${path}`);
  const copies = [...publication.copies];
  const sources = await Promise.all(
    copies.map(
      async ([path, copy]) => [await sourceOf(path, copy, site.dir, cache), path] as const,
    ),
  );
  for (const [source, path] of sources) copyFileSync(source, published(path));
  for (const [path, content] of publication.files) writeFileSync(published(path), content);
  writeFileSync(placeIn(folder, rendererFile), code.bundle.renderer);
  writeFileSync(
    placeIn(folder, manifestFile),
    JSON.stringify({ generator, ...publication.manifest }),
  );
}

async function writePages(
  { site, code, publication: { documents } }: Parts,
  folder: string,
  fromFiles: Set<Page>,
  ledger: Ledger,
  pool: WorkerPool,
) {
  const { entry, starter, css, lazyScripts } = code.bundle;
  const shared = [documents.release, code.rendererUrl, starter, lazyScripts];
  const contexts = new Map<string, string>();
  const due = site.pages.flatMap((page) => {
    const [lists, above] = [page.notes.queries.map(({ cards }) => cards), documents.above(page)];
    const context = fingerprint(JSON.stringify([shared, lists, above]));
    const known = ledger.reusable(page, context);
    contexts.set(page.file, context);
    if (!fromFiles.has(page)) pool.adopt(page);
    if (known) copyFileSync(known, placeIn(folder, pageFile(page.route)));
    return known ? [] : { file: page.file, lists, above };
  });
  const crumbs = [
    ...new Map(due.flatMap(({ above }) => above).map((crumb) => [crumb.route, crumb])).values(),
  ];
  const pages = due.map(({ file, lists }) => ({ file, lists }));
  const problems = await pool.write({
    folder,
    code: { entry, starter, css, lazyScripts },
    rendererUrl: code.rendererUrl,
    crumbs,
    pages,
  });
  if (problems.length > 0) throw new SiteFault(locate(site.dir, problems));
  return { contexts, reused: site.pages.length - due.length };
}
