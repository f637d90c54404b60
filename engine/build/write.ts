// Puts each kind of a build's files into its staging folder.
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { locate } from '../diagnostics/locate.ts';
import { type FileLayout, generator, manifestFile, rendererFile } from '../model/release.ts';
import { isWhole } from '../site/page.ts';
import type { Route } from '../site/routes.ts';
import type { Site } from '../site/site.ts';
import type { BuildCache } from '../system/cache.ts';
import { SiteFault } from './faults.ts';
import { placeIn } from './folders.ts';
import type { HostOutput } from './hosts/host.ts';
import { sourceOf } from './images.ts';
import type { LastBuild } from './last-build.ts';
import type { WorkerPool } from './pages/worker-pool.ts';
import type { CompiledCode, Publication } from './publication.ts';

export interface BuildParts {
  site: Site;
  code: CompiledCode;
  publication: Publication;
  layout: FileLayout;
}

export function writeHostFiles({ files }: HostOutput, folder: string): void {
  for (const [path, content] of files) writeFileSync(placeIn(folder, path), content);
}

export function writeServerFiles({ code, publication, layout }: BuildParts, folder: string): void {
  writeFileSync(placeIn(folder, rendererFile), code.bundle.renderer);
  writeFileSync(
    placeIn(folder, manifestFile),
    JSON.stringify({ generator, ...publication.manifest, layout }),
  );
}

export async function writeFiles(
  { site, publication, layout }: BuildParts,
  folder: string,
  last: LastBuild,
  cache: BuildCache,
): Promise<void> {
  const published = (path: string) => placeIn(folder, path);
  // Unless some pages stay, the whole folder is replaced in one step.
  const isPartial = last.kept.size > 0;
  const copies = [...publication.copies].filter(([name, copy]) => {
    if (publication.files.has(name)) return false;
    const path = (layout.folder ?? '') + name;
    const source = JSON.stringify([copy, site.context.folder.stamps.get(copy.file)]);
    // A file of the site's own takes the place of one that was written for the host.
    if (isPartial && !existsSync(join(folder, name))) return !last.keep(path, source);
    last.expect(path, source);
    return true;
  });
  const sources = await Promise.all(
    copies.map(
      async ([path, copy]) => [await sourceOf(path, copy, site.dir, cache), path] as const,
    ),
  );
  for (const [source, path] of sources) copyFileSync(source, published(path));
  for (const [path, content] of publication.files) writeFileSync(published(path), content);
}

export async function writePages(
  { site, code, layout, publication }: BuildParts,
  folder: string,
  due: Route[],
  pool: WorkerPool,
): Promise<void> {
  const { entry, starter, css, blockScripts } = code.bundle;
  const routes = due.map((route) => ({
    ...route,
    page: isWhole(route.page) ? route.page : route.page.file,
  }));
  const problems = await pool.write({
    folder,
    layout,
    code: { entry, starter, css, blockScripts, headers: publication.manifest.headers },
    rendererUrl: code.rendererUrl,
    routes,
  });
  if (problems.length > 0) throw new SiteFault(locate(site.dir, problems));
}
