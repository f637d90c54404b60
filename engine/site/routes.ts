import type { PageCard } from '../model/values.ts';
import { changeContent } from './content.ts';
import type { SiteContext } from './context.ts';
import { cardMaker } from './page-lists.ts';
import { isWhole, type Page, type PageSummary, readPage } from './page.ts';
import type { Scope } from './resolve/scope.ts';
import type { SiteIndex } from './site-index.ts';

/** What one page's breadcrumbs need to know of another. */
export type Crumb = Pick<PageSummary, 'route' | 'title' | 'leadTitle' | 'sample'>;

/** One document of the output, with all that it takes from other pages. */
export interface Route<Source extends PageSummary = PageSummary> {
  path: string;
  page: Source;
  /** The cards of the page's lists. */
  lists: PageCard[][];
  /** The pages on the way from the home page to this one. */
  above: Crumb[];
}

/** The routes of `pages`, whose lists are answered from the index. */
export function routesOf<Source extends PageSummary>(
  pages: Source[],
  index: Pick<SiteIndex, 'list'>,
  { scope, settings }: SiteContext,
): Route<Source>[] {
  const card = cardMaker(scope.base, settings.lang);
  const byRoute = new Map(pages.map((page) => [page.route, page]));
  return pages.map((page) => ({
    path: page.route,
    page,
    lists: page.notes.queries.map((query) => index.list(query, page).map(card)),
    above: pagesAbove(page.route, byRoute),
  }));
}

function pagesAbove(path: string, byRoute: Map<string, Crumb>): Crumb[] {
  const parts = path.split('/').slice(0, -1);
  return parts.flatMap((_, index) => {
    const step = byRoute.get(parts.slice(0, index + 1).join('/') || '/');
    return step
      ? { route: step.route, title: step.title, leadTitle: step.leadTitle, sample: step.sample }
      : [];
  });
}

/** A route with its page whole, read again if only the summary is at hand, and its lists filled. */
export function withContent(route: Route, scope: Scope): Route<Page> {
  const { lists } = route;
  const page = isWhole(route.page) ? route.page : readPage(route.page.file, scope);
  return { ...route, page: lists.length > 0 ? changeContent(page, { lists }) : page };
}
