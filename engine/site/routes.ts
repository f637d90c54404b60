import { type FileLayout, pageFile } from '../model/release.ts';
import { hrefOf } from '../model/routes.ts';
import type { PageCard } from '../model/values.ts';
import { changeContent } from './content.ts';
import { scopeOf, type SiteContext } from './context.ts';
import { homeOf, type Language, languageOf } from './languages.ts';
import { listPart, type ListPart } from './list-links.ts';
import type { ListView } from './listings.ts';
import { neighbourFinder, type Neighbours } from './neighbours.ts';
import { cardOf } from './page-lists.ts';
import { isWhole, type Page, type PageSummary, readPage, titleOf } from './page.ts';
import type { SiteIndex } from './site-index.ts';

/** What one page's breadcrumbs need to know of another. */
export type Crumb = Pick<PageSummary, 'route' | 'title'> & { sample?: boolean };

/** One document of the output, with all that it takes from other pages. */
export interface Route<Source extends PageSummary = PageSummary> {
  path: string;
  page: Source;
  /** The cards of the page's lists. */
  lists: PageCard[][];
  /** The pages on the way from the home page to this one. */
  above: Crumb[];
  /** Where it is in each language that shows it, its own too. */
  versions: { lang: string; path: string; noindex?: boolean }[];
  /** The feeds of its language. */
  feeds: { title: string; href: string }[];
  neighbours?: Neighbours;
  /** For a page whose list has further routes, and for those. */
  list?: ListPart;
}

/** Whether a route is a further one of a list, and not its page's own. */
export const isAdded = ({ list }: Route): boolean => list?.title !== undefined;

/** The routes of `pages`, whose lists are answered from the index. */
export function routesOf<Source extends PageSummary>(
  pages: Source[],
  index: SiteIndex,
  { base, languages }: SiteContext,
): Route<Source>[] {
  const byRoute = new Map(pages.map((page) => [page.route, page]));
  const shown = new Set(index.shown);
  const finders = new Map(
    languages.map((language) => [language, neighbourFinder(index, language)]),
  );
  const feeds = [...index.listings.values()].flatMap(({ page, feed }) =>
    feed ? { page, href: hrefOf(base, feed) } : [],
  );
  return pages.flatMap((page) => {
    const language = languageOf(languages, page.lang);
    const listing = index.listings.get(page);
    const routeAt = (path: string, view?: ListView): Route<Source> => ({
      path,
      page,
      lists: page.notes.queries.map((query) =>
        (view && query === listing?.query ? view.pages : index.list(query, page)).map((listed) =>
          cardOf(listed, base),
        ),
      ),
      above: pagesAbove(path, language, byRoute),
      versions: index
        .versionsOf(page)
        .filter((version) => shown.has(version) && !version.isNotFound)
        .map(({ lang, route, noindex }) => ({
          lang,
          path: lang === page.lang ? path : route,
          noindex,
        })),
      feeds: feeds
        .filter((feed) => feed.page.lang === page.lang)
        .map((feed) => ({ title: titleOf(feed.page) ?? language.settings.name, href: feed.href })),
      neighbours: finders.get(language)?.(page),
      list: listing && view && listPart(listing, view, language),
    });
    return listing?.views.map((view) => routeAt(view.path, view)) ?? routeAt(page.route);
  });
}

function pagesAbove(route: string, language: Language, byRoute: Map<string, PageSummary>): Crumb[] {
  const parts = route.split('/').slice(0, -1);
  const paths = new Set([
    homeOf(language),
    ...parts.map((_, index) => parts.slice(0, index + 1).join('/')),
  ]);
  return [...paths].flatMap((path) => {
    const step = byRoute.get(path);
    if (step?.lang !== language.lang) return [];
    // The home page goes by a word of the language, so an edit to it leaves the other routes as they are.
    if (path === homeOf(language)) return { route: path };
    return { route: path, title: titleOf(step), sample: step.sample };
  });
}

export const fileOf = ({ path, page }: Route, layout: FileLayout): string =>
  pageFile(path, page.isNotFound, layout);

/** A route with its page whole, read again if only the summary is at hand, and its lists filled. */
export function withContent(route: Route, context: SiteContext): Route<Page> {
  const { lists } = route;
  const page = isWhole(route.page)
    ? route.page
    : readPage(route.page.file, scopeOf(context, route.page.file));
  if (lists.length === 0) return { ...route, page };
  const { path, list } = route;
  const filled = changeContent(page, {
    lists,
    block: (block) => {
      if (!list || !Object.values(block.props).includes(lists[list.at])) return block;
      const props = list.heading ? { ...block.props, title: list.heading } : block.props;
      return { ...block, props, listLinks: list.links };
    },
  });
  return { ...route, page: { ...filled, route: path, title: list?.title ?? page.title } };
}
