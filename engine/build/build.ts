import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrors, locate } from '../diagnostics/locate.ts';
import type { HostName } from '../model/hosts.ts';
import { siteFolder } from '../model/release.ts';
import { scanSite } from '../site/context.ts';
import { fileOf, isAdded, type Route } from '../site/routes.ts';
import { readSite } from '../site/site.ts';
import { BuildCache } from '../system/cache.ts';
import { blockedLoads } from './blocked.ts';
import { SiteFault } from './faults.ts';
import { entriesIn } from './folders.ts';
import { fitToHost, hostLimits } from './hosts/hosts.ts';
import { LastBuild } from './last-build.ts';
import { checkOutput } from './output.ts';
import { routeStamps } from './pages/route-stamps.ts';
import { type Progress, WorkerPool } from './pages/worker-pool.ts';
import { compileCode, publish } from './publication.ts';
import { writeSearch } from './search/files.ts';
import { withStaging } from './staging.ts';
import {
  type BuildParts,
  writeFiles,
  writeHostFiles,
  writePages,
  writeServerFiles,
} from './write.ts';

export interface BuildOptions {
  out: string;
  base: string;
  cache: boolean;
  /** The host to fit the output to. */
  for?: HostName;
  progress?: Progress;
  /** Is called if another build is writing to `out`. */
  onWait?: () => void;
}

/** Its site's diagnostics also say what the policy blocks, and what the host cannot do. */
export interface Built extends BuildParts {
  /** How many pages were taken over from the last build. */
  reused: number;
  /** The page with the most HTML. */
  largest: { route: string; bytes: number };
}

/** Throws a `SiteFault`, and leaves the last build as it was, if the site has errors. */
export async function build(
  dir: string,
  { out, base, progress, onWait, ...options }: BuildOptions,
): Promise<Built> {
  checkOutput(out, dir);
  const files = scanSite(dir);
  const cache = new BuildCache(options.cache);
  // Compiled while the pages are read. Should it fail, the site's own errors still come first.
  const compiling = compileCode({ dir, base, blocks: files.blocks }, cache);
  compiling.catch(() => {});
  const pool = new WorkerPool(progress);
  try {
    const site = await readSite(files, {
      base,
      cache: options.cache ? cache : undefined,
      readAll: pool.read.bind(pool),
    });
    if (hasErrors(site.diagnostics)) throw new SiteFault(site.diagnostics);
    const code = await compiling;
    const host = fitToHost(site, options.for);
    const { layout } = host;
    const parts = { site, code, layout, publication: publish(site, code) };
    return await withStaging(out, onWait, async (folder, commit) => {
      const last = new LastBuild(dir, out, cache);
      const [staged, root] = [join(folder, 'public'), join(folder, siteFolder(layout))];
      const pathOf = (route: Route) => (layout.folder ?? '') + fileOf(route, layout);
      const stampOf = routeStamps(site, code, parts.publication);
      const due = site.routes.filter((route) => !last.keep(pathOf(route), stampOf(route)));
      writeHostFiles(host, folder);
      writeServerFiles(parts, folder);
      await writeFiles(parts, root, last, cache);
      await writePages(parts, root, due, pool);

      const htmlOf = (route: Route) => {
        const path = pathOf(route);
        return readFileSync(join(last.kept.has(path) ? last.folder : staged, path), 'utf8');
      };
      await writeSearch(site, root, htmlOf, cache);
      const css = parts.publication.documents.frames.map(({ stylesheet }) => stylesheet.css);
      const problems = [...blockedLoads(site, css, htmlOf), ...hostLimits(host, staged, last.kept)];
      const diagnostics = [...site.diagnostics, ...locate(dir, problems, site.settings.warnings)];
      if (hasErrors(diagnostics)) throw new SiteFault(diagnostics);
      commit(last.kept.size > 0 ? last.staleBeside(entriesIn(staged)) : undefined);

      const sizes = last.record();
      const largest = site.routes
        .map((route) => ({ route: route.path, bytes: sizes.get(pathOf(route)) ?? 0 }))
        .reduce((most, page) => (page.bytes > most.bytes ? page : most));
      const reused = countPages(site.routes) - countPages(due);
      return { ...parts, site: { ...site, diagnostics }, reused, largest };
    });
  } finally {
    pool.close();
    cache.save();
  }
}

const countPages = (routes: Route[]): number =>
  routes.filter((route) => !route.page.isNotFound && !isAdded(route)).length;
