import { notFoundRoute, trimPath, withBase } from '../model/routes.ts';
import type { PageCard } from '../model/values.ts';
import type { PageQuery } from './notes.ts';
import { type PageSummary, titleOf } from './page.ts';

/** The pages that a query lists on the page `from`. */
export type ListPages = (query: PageQuery, from: PageSummary) => PageSummary[];

export function pageLister(pages: PageSummary[], lang: string): ListPages {
  const sorted = new Map<string, PageSummary[]>();
  return (query, from) => {
    const key = `${query.orderBy} ${query.under}`;
    const matches =
      sorted.get(key) ?? pages.filter((page) => isUnder(query, page)).toSorted(order(query, lang));
    sorted.set(key, matches);
    return matches.filter((match) => match !== from).slice(0, query.limit);
  };
}

export const isUnder = ({ under }: PageQuery, { route }: PageSummary): boolean =>
  route.startsWith(trimPath(under).replace(/\/?$/, '/')) &&
  route !== '/' &&
  route !== notFoundRoute;

function order({ orderBy }: PageQuery, lang: string): (a: PageSummary, b: PageSummary) => number {
  const alphabet = new Intl.Collator(supported(lang), { numeric: true });
  return (a, b) =>
    (orderBy === 'title' ? 0 : alphabet.compare(b.date ?? '', a.date ?? '')) ||
    alphabet.compare(titleOf(a) ?? '', titleOf(b) ?? '');
}

export function cardMaker(base: string, lang: string): (page: PageSummary) => PageCard {
  let dates: Intl.DateTimeFormat | undefined;
  const inWords = (iso: string) => {
    dates ??= new Intl.DateTimeFormat(supported(lang), { dateStyle: 'long', timeZone: 'UTC' });
    return dates.format(new Date(iso));
  };
  return (page) => ({
    href: encodeURI(withBase(base, page.route)),
    title: titleOf(page) ?? page.route,
    description: page.description,
    date: page.date ? { iso: page.date, text: inWords(page.date) } : undefined,
    image: page.image,
  });
}

function supported(lang: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang)[0];
  } catch {
    return 'en';
  }
}
