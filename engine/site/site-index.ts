import { trimPath } from '../model/routes.ts';
import { type ListPages, pageLister } from './page-lists.ts';
import type { PageSummary } from './page.ts';
import { followRedirects } from './redirects.ts';
import type { Settings } from './settings.ts';

/** What the pages of a site may know of each other. */
export interface SiteIndex {
  /** Every page file, drafts too. */
  pages: PageSummary[];
  /** Those that this run publishes. */
  shown: PageSummary[];
  /** Where two pages have one route, the one with the first claim. */
  byRoute: Map<string, PageSummary>;
  /** Each old path with its final target: a route, perhaps with an anchor, or a full URL. */
  redirects: Map<string, string>;
  list: ListPages;
}

export function indexSite(pages: PageSummary[], settings: Settings, drafts = false): SiteIndex {
  const shown = pages.filter((page) => drafts || !page.draft);
  const byRoute = new Map<string, PageSummary>();
  for (const page of byClaim(pages)) if (!byRoute.has(page.route)) byRoute.set(page.route, page);
  const isTaken = (route: string) => isPublished(byRoute.get(route));
  const redirects = followRedirects(settings.redirects ?? {}, isTaken)
    .map(({ written, to }) => [trimPath(written), to] as const)
    .filter(([from]) => !isTaken(from));
  return {
    pages,
    shown,
    byRoute,
    redirects: new Map(redirects),
    list: pageLister(shown, settings.lang),
  };
}

export const isPublished = (page: PageSummary | undefined): page is PageSummary =>
  page !== undefined && !page.draft;

/** A file whose name gives the route has the first claim; the one that sets `path` is the newcomer. */
export const byClaim = (pages: PageSummary[]): PageSummary[] =>
  pages.toSorted((a, b) => Number(a.spans.route.end > 0) - Number(b.spans.route.end > 0));
