// What search engines and social sites are told about a page.
import { escapeHtml, scriptJson, tag } from '../model/html.ts';
import { notFoundRoute, withBase } from '../model/routes.ts';
import { type Page, titleOf } from '../site/page.ts';
import type { Route } from '../site/routes.ts';
import type { Site } from '../site/site.ts';

export type SiteBasics = Pick<Site, 'dir' | 'base' | 'settings' | 'words' | 'blocks'>;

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

export const isListed = ({ path, page }: Route): boolean => !page.noindex && path !== notFoundRoute;

/** Tags that the router swaps on navigation. */
export function pageHead(site: SiteBasics, route: Route<Page>): string {
  const { path, page } = route;
  const { name, socialImage, image } = site.settings;
  const title = titleOf(page) ?? name;
  const address = isListed(route) ? addressOf(site, path) : undefined;
  const picture = absolute(site, page.socialImage ?? socialImage);
  const meta = (key: string, content: string | undefined) =>
    content
      ? tag('meta', {
          [key.startsWith('og:') ? 'property' : 'name']: key,
          content,
          'data-page': true,
        })
      : '';
  const facts = [organization(site, route), breadcrumbs(site, route), questions(page)].filter(
    Boolean,
  );
  return [
    `<title>${escapeHtml(title.includes(name) ? title : `${title} | ${name}`)}</title>`,
    meta('description', page.description),
    meta('robots', isListed(route) ? undefined : 'noindex'),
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

function organization(site: SiteBasics, { path }: Route): object | undefined {
  const { name, logo, sample, organization: facts, sampleLogo } = site.settings;
  if (path !== '/' || sample) return undefined;
  return {
    '@type': 'Organization',
    name,
    url: addressOf(site, '/'),
    logo: sampleLogo ? undefined : absolute(site, logo?.src),
    ...facts,
  };
}

function breadcrumbs(site: SiteBasics, route: Route): object | undefined {
  const { path, page, above } = route;
  if (!site.settings.url || path === '/' || !isListed(route)) return undefined;
  const trail = [...above, { ...page, route: path }];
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
