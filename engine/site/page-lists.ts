import { type Problem, quote } from '../diagnostics/problem.ts';
import { nearest } from '../diagnostics/suggest.ts';
import { notFoundRoute, trimPath, withBase } from '../model/routes.ts';
import type { PageCard } from '../model/values.ts';
import type { PageQuery } from './notes.ts';
import type { Page } from './page.ts';

export const titleOf = (page: Pick<Page, 'title' | 'leadTitle'>): string | undefined =>
  page.title ?? page.leadTitle;

/** Fills every page list, and returns the routes that each page lists. */
export function fillPageLists(
  pages: Page[],
  shown: Page[],
  base: string,
  lang: string,
  problems: Problem[],
): Map<Page, string[]> {
  const listed = new Map<Page, string[]>();
  const withQueries = pages.filter((page) => page.notes.queries.length > 0);
  if (withQueries.length === 0) return listed;
  const locale = supported(lang);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const alphabet = new Intl.Collator(locale, { numeric: true });
  const byTitle = (a: Page, b: Page) => alphabet.compare(titleOf(a) ?? '', titleOf(b) ?? '');
  const byDate = (a: Page, b: Page) =>
    alphabet.compare(b.date ?? '', a.date ?? '') || byTitle(a, b);
  const card = (page: Page): PageCard => ({
    href: encodeURI(withBase(base, page.route)),
    title: titleOf(page) ?? page.route,
    description: page.description,
    date: page.date ? { iso: page.date, text: dates.format(new Date(page.date)) } : undefined,
    image: page.image,
  });
  const sorted = new Map<string, Page[]>();
  for (const page of withQueries) {
    for (const query of page.notes.queries) {
      const isUnder = ({ route }: Page) =>
        route.startsWith(prefixOf(query)) && route !== '/' && route !== notFoundRoute;
      const key = `${query.orderBy} ${query.under}`;
      const matches =
        sorted.get(key) ??
        shown.filter(isUnder).toSorted(query.orderBy === 'title' ? byTitle : byDate);
      sorted.set(key, matches);
      if (matches.length === 0 && !pages.some(isUnder))
        problems.push(...nothingUnder(query, pages));
      const chosen = matches.filter((match) => match !== page).slice(0, query.limit);
      query.cards.splice(0, Infinity, ...chosen.map(card));
      listed.set(page, [...(listed.get(page) ?? []), ...chosen.map(({ route }) => route)]);
    }
  }
  return listed;
}

const prefixOf = ({ under }: PageQuery): string => trimPath(under).replace(/\/?$/, '/');

/** A section whose first article is yet to come is fine; a path that is nowhere is a slip. */
function nothingUnder({ under, span }: PageQuery, pages: Page[]): Problem[] {
  if (pages.some(({ route }) => route === trimPath(under))) return [];
  const meant = nearest(under, new Set(pages.map(({ route }) => route.replace(/\/[^/]*$/, ''))));
  const hint = meant
    ? `Did you mean ${quote(meant.name)}?`
    : 'Put pages in a folder of that name, or correct the path.';
  return [
    { code: 'broken-link', span, message: `There are no pages under ${quote(under)}.`, hint },
  ];
}

function supported(lang: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang)[0];
  } catch {
    return 'en';
  }
}
