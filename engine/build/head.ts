// What search engines and social sites are told about a page.
import { titleOf } from '../site/page-lists.ts';
import type { Page } from '../site/page.ts';
import type { Site } from '../site/site.ts';
import { notFoundRoute, withBase } from '../model/routes.ts';
import { escapeHtml, scriptJson, tag } from '../model/html.ts';

export type SiteBasics = Pick<Site, 'dir' | 'base' | 'settings' | 'words' | 'blocks'>;

/** What one page's breadcrumbs need to know of another. */
export type Crumb = Pick<Page, 'route' | 'title' | 'leadTitle' | 'sample'>;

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
  absolute(site, encodeURI(withBase(site.base, route)));

export const isListed = (page: Page): boolean => !page.noindex && page.route !== notFoundRoute;

/** Tags that the router swaps on navigation. */
export function pageHead(site: SiteBasics, page: Page, above: Crumb[]): string {
  const { name, socialImage, image } = site.settings;
  const title = titleOf(page) ?? name;
  const address = isListed(page) ? addressOf(site, page.route) : undefined;
  const picture = absolute(site, page.socialImage ?? socialImage);
  const meta = (key: string, content: string | undefined) =>
    content
      ? tag('meta', {
          [key.startsWith('og:') ? 'property' : 'name']: key,
          content,
          'data-page': true,
        })
      : '';
  const facts = [organization(site, page), breadcrumbs(site, page, above), questions(page)].filter(
    Boolean,
  );
  return [
    `<title>${escapeHtml(title.includes(name) ? title : `${title} | ${name}`)}</title>`,
    meta('description', page.description),
    meta('robots', isListed(page) ? undefined : 'noindex'),
    address ? tag('link', { rel: 'canonical', href: address, 'data-page': true }) : '',
    meta('og:type', page.date ? 'article' : 'website'),
    meta('og:site_name', name),
    meta('og:title', title),
    meta('og:description', page.description),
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

function organization(site: SiteBasics, { route }: Page): object | undefined {
  const { name, logo, sample, organization: facts, sampleLogo } = site.settings;
  if (route !== '/' || sample) return undefined;
  return {
    '@type': 'Organization',
    name,
    url: addressOf(site, '/'),
    logo: sampleLogo ? undefined : absolute(site, logo?.src),
    ...facts,
  };
}

export function trailOf(route: string, byRoute: Map<string, Crumb>): Crumb[] {
  const parts = route.split('/').slice(0, -1);
  return parts.flatMap((_, index) => {
    const step = byRoute.get(parts.slice(0, index + 1).join('/') || '/');
    return step
      ? { route: step.route, title: step.title, leadTitle: step.leadTitle, sample: step.sample }
      : [];
  });
}

function breadcrumbs(site: SiteBasics, page: Page, above: Crumb[]): object | undefined {
  if (!site.settings.url || page.route === '/' || !isListed(page)) return undefined;
  const trail = [...above, page];
  if (trail.some((step) => step.sample && step.route !== '/')) return undefined;
  const itemListElement = trail.map((step, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: step.route === '/' ? site.words.home : (titleOf(step) ?? step.route),
    item: addressOf(site, step.route),
  }));
  return { '@type': 'BreadcrumbList', itemListElement };
}

function questions({ notes }: Page): object | undefined {
  if (notes.questions.length === 0) return undefined;
  const mainEntity = notes.questions.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  }));
  return { '@type': 'FAQPage', mainEntity };
}
