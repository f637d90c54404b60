// What search engines and social sites are told about a page.
import { escapeHtml, scriptJson, tag } from '../model/html.ts';
import { localeOf } from '../model/language.ts';
import { hrefOf } from '../model/routes.ts';
import { homeOf, type Language, languageOf } from '../site/languages.ts';
import { descriptionOf, type Page, titleOf } from '../site/page.ts';
import { isAdded, type Route } from '../site/routes.ts';
import type { Site } from '../site/site.ts';

export type SiteBasics = Pick<Site, 'base' | 'settings' | 'languages'>;

/** The full address of a URL path that already has the base. Nothing, while the site has no `url`. */
export function absolute(
  { settings, base }: SiteBasics,
  path: string | undefined,
): string | undefined {
  if (!settings.url || !path) return undefined;
  // With a base, a path in `url` is that same prefix.
  const root = base === '/' ? settings.url.replace(/\/$/, '') : new URL(settings.url).origin;
  return root + path;
}

export const addressOf = (site: SiteBasics, route: string): string | undefined =>
  absolute(site, hrefOf(site.base, route));

export const isListed = ({ page }: Route): boolean => !page.noindex && !page.isNotFound;

/** The addresses of a page in each language, and for readers of none. Empty, if it has only one. */
export function alternatesOf(site: SiteBasics, route: Route): { lang: string; href: string }[] {
  const listed = route.versions.flatMap(({ lang, path, noindex }) => {
    const href = addressOf(site, path);
    return href && !noindex ? { lang, href } : [];
  });
  // The main language comes first.
  const [first] = listed;
  return first && listed.length > 1 && isListed(route) && !isAdded(route)
    ? [...listed, { ...first, lang: 'x-default' }]
    : [];
}

export const fullTitle = (title: string, name: string): string =>
  title.includes(name) ? title : `${title} | ${name}`;

/** Open Graph wants a region, and an underscore before it. */
function socialLocale(lang: string): string {
  const { language, region } = localeOf(lang);
  return [language, region].filter(Boolean).join('_');
}

/** Open Graph and its relatives name a tag by `property`. */
const attributeFor = (key: string): string =>
  /^(?:og|fb|article):/.test(key) ? 'property' : 'name';

export const metaTags = (contents: Record<string, string>): string[] =>
  Object.entries(contents).map(([key, content]) =>
    tag('meta', { [attributeFor(key)]: key, content }),
  );

/** Tags that the router swaps on navigation. */
export function pageHead(site: SiteBasics, route: Route<Page>): string {
  const { path, page } = route;
  const language = languageOf(site.languages, page.lang);
  const { name, socialImage, image } = language.settings;
  const lang = site.languages.length > 1 ? page.lang : undefined;
  const translations = route.versions.filter(
    (version) => version.lang !== page.lang && !isAdded(route),
  );
  const title = titleOf(page) ?? name;
  const address = isListed(route) ? addressOf(site, path) : undefined;
  const picture = absolute(site, page.socialImage ?? socialImage);
  const meta = (key: string, content: string | undefined) =>
    content ? tag('meta', { [attributeFor(key)]: key, content, 'data-page': true }) : '';
  const facts = [
    organization(site, language, route),
    breadcrumbs(site, language, route),
    questions(page, lang),
    article(site, language, route),
  ].filter(Boolean);
  return [
    `<title>${escapeHtml(fullTitle(title, name))}</title>`,
    meta('description', descriptionOf(page)),
    meta('robots', isListed(route) ? undefined : 'noindex'),
    address ? tag('link', { rel: 'canonical', href: address, 'data-page': true }) : '',
    ...alternatesOf(site, route).map(({ lang: hreflang, href }) =>
      tag('link', { rel: 'alternate', hreflang, href, 'data-page': true }),
    ),
    ...route.feeds.map((feed) =>
      tag('link', { rel: 'alternate', type: 'application/rss+xml', ...feed, 'data-page': true }),
    ),
    meta('og:locale', lang && socialLocale(lang)),
    ...translations.map((version) => meta('og:locale:alternate', socialLocale(version.lang))),
    meta('og:type', page.date ? 'article' : 'website'),
    meta('og:site_name', name),
    meta('og:title', title),
    meta('og:description', descriptionOf(page)),
    meta('og:url', address),
    meta('og:image', picture),
    meta('og:image:alt', picture && (page.socialImage ? page.image : image)?.alt),
    meta('twitter:card', picture ? 'summary_large_image' : 'summary'),
    ...facts.map(
      (fact) =>
        `<script type="application/ld+json" data-page>${scriptJson({ '@context': 'https://schema.org', ...fact })}</script>`,
    ),
  ].join('');
}

function organization(site: SiteBasics, language: Language, { path }: Route): object | undefined {
  const { name, logo, sample, organization: facts, sampleLogo } = language.settings;
  if (path !== homeOf(language) || sample) return undefined;
  return {
    '@type': 'Organization',
    name,
    url: addressOf(site, path),
    logo: sampleLogo ? undefined : absolute(site, logo?.src),
    ...facts,
  };
}

function breadcrumbs(site: SiteBasics, language: Language, route: Route): object | undefined {
  const { path, page, above } = route;
  const home = homeOf(language);
  if (!site.settings.url || path === home || !isListed(route)) return undefined;
  const trail = [...above, { ...page, route: path }];
  if (trail.some((step) => step.sample)) return undefined;
  const itemListElement = trail.map((step, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: step.route === home ? language.words.home : (titleOf(step) ?? step.route),
    item: addressOf(site, step.route),
  }));
  return { '@type': 'BreadcrumbList', itemListElement };
}

function questions({ notes }: Page, inLanguage?: string): object | undefined {
  if (notes.questions.length === 0) return undefined;
  const mainEntity = notes.questions.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  return { '@type': 'FAQPage', inLanguage, mainEntity };
}

function article(site: SiteBasics, { lang, settings }: Language, route: Route): object | undefined {
  const { page, path } = route;
  if (page.notes.showsPage !== 'article' || page.sample || isAdded(route)) return undefined;
  const owner = settings.sample ? undefined : { '@type': 'Organization', name: settings.name };
  return {
    '@type': 'Article',
    headline: titleOf(page),
    description: descriptionOf(page),
    inLanguage: lang,
    mainEntityOfPage: addressOf(site, path),
    image: absolute(site, page.socialImage ?? page.image?.src),
    datePublished: page.instant ?? page.date,
    dateModified: page.updated,
    author: page.authors?.length
      ? page.authors.map((name) => ({ '@type': 'Person', name }))
      : owner,
    publisher: owner,
    keywords: page.tags?.join(', ') || undefined,
  };
}
