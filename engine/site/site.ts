// The stages from a folder to a site that can be rendered. Each returns new values.
import { type Diagnostic, locate } from '../diagnostics/locate.ts';
import type { Span } from '../diagnostics/problem.ts';
import type { BlockTypes } from '../schema/blocks.ts';
import type { ParsedFiles } from '../source/parsed-files.ts';
import { BuildCache } from '../system/cache.ts';
import { inspectAssets } from './assets.ts';
import { checkSite } from './checks/checks.ts';
import { checkHydration } from './checks/hydration.ts';
import { checkRelease } from './checks/release.ts';
import { readContext, scanSite, sharedNotes, type SiteContext, type SiteFiles } from './context.ts';
import { exampleNotes } from './examples.ts';
import type { Languages } from './languages.ts';
import { withNotFound } from './not-found.ts';
import type { SummaryNotes } from './notes.ts';
import { type ReadAll, readPages } from './page-cache.ts';
import type { PageSummary } from './page.ts';
import { type ReceivedForms, receivedForms } from './placements.ts';
import { redirectUrl } from './redirects.ts';
import { type Route, routesOf } from './routes.ts';
import type { Settings } from './settings.ts';
import { indexSite, type SiteIndex } from './site-index.ts';

export interface LoadOptions {
  base?: string;
  /** Publish drafts too, as the preview does. */
  drafts?: boolean;
  /** Make stand-in content an error. */
  release?: boolean;
  cache?: BuildCache;
  /** For a process that reads the site many times. */
  parsed?: ParsedFiles;
  /** Reads pages in another way, such as on several threads. */
  readAll?: ReadAll;
}

/** A site as read. It can be built only when none of its diagnostics is an error. */
export interface Site extends ReceivedForms {
  dir: string;
  base: string;
  /** Those of the main language. */
  settings: Settings;
  languages: Languages;
  blocks: BlockTypes;
  context: SiteContext;
  index: SiteIndex;
  /** The pages to publish, a not-found page among them, and the documents that they give. */
  pages: PageSummary[];
  routes: Route[];
  /** Old paths with the URLs that they lead to. */
  redirects: Record<string, string>;
  /** The notes of everything that is published. */
  notes: SummaryNotes[];
  samples: Span[];
  diagnostics: Diagnostic[];
}

export const loadSite = async (dir: string, options: LoadOptions = {}): Promise<Site> =>
  readSite(scanSite(dir), options);

export async function readSite(files: SiteFiles, options: LoadOptions = {}): Promise<Site> {
  const { base = '/', drafts, release, cache, parsed, readAll } = options;
  const assets = await inspectAssets(files.folder, cache);
  const context = readContext(files, assets, { base, cache, parsed });
  const { folder, blocks, settings, languages } = context;
  const index = indexSite(await readPages(context, cache, readAll), context, drafts);
  const problems = checkSite({ context, index, examples: exampleNotes(context) });
  const inCode = await checkHydration(files);
  const pages = withNotFound(index.shown, languages);
  const routes = routesOf(pages, index, context);

  const notes = [...languages.flatMap(sharedNotes), ...index.shown.map((page) => page.notes)];
  const samples = samplesIn(notes);
  const blockers = release ? checkRelease(samples, settings) : [];
  return {
    dir: folder.dir,
    base,
    settings,
    languages,
    blocks,
    context,
    index,
    pages,
    routes,
    redirects: Object.fromEntries(
      Array.from(index.redirects, ([from, to]) => [from, redirectUrl(base, to)]),
    ),
    ...receivedForms(routes, index, languages),
    notes,
    samples,
    diagnostics: locate(folder, problems.concat(inCode, blockers), settings.warnings),
  };
}

/** Each once, however many pages include it. */
function samplesIn(notes: SummaryNotes[]): Span[] {
  const spans = notes.flatMap((each) => each.samples);
  return [...new Map(spans.map((span) => [`${span.file}:${span.start}`, span])).values()];
}
