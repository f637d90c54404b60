// A site's redirects, in the forms that static hosts take.
import { escapeHtml, tag } from '../../model/html.ts';
import { isWildcard, prefixOf, withRest } from '../../model/redirects.ts';
import { type FileLayout, pageFile, siteFolder } from '../../model/release.ts';
import { asciiUrl, hrefOf } from '../../model/routes.ts';
import { keepsRest, redirectUrl } from '../../site/redirects.ts';
import { fileOf } from '../../site/routes.ts';
import { redirectOf } from '../../site/site-index.ts';
import type { Site } from '../../site/site.ts';

/** An old path without the base, and the URL that it leads to. */
export type Rule = [from: string, to: string];

export function redirectRules({ redirects, index, base }: Site) {
  const rules = Object.entries(redirects);
  // Hosts take the first that matches.
  const wildcards = rules
    .filter(([from]) => isWildcard(from))
    .toSorted(([a], [b]) => b.length - a.length);
  // Not every host takes `/old/*` to match `/old`.
  const prefixes = wildcards.flatMap(([wildcard]): Rule[] => {
    const from = prefixOf(wildcard) || '/';
    const to = Object.hasOwn(redirects, from) ? undefined : redirectOf(index, from);
    return to ? [[from, redirectUrl(base, to)]] : [];
  });
  return { exact: [...rules.filter(([from]) => !isWildcard(from)), ...prefixes], wildcards };
}

/** A line of _redirects. */
export function ruleLine(base: string, [from, to]: Rule, status = '301'): string {
  const target = keepsRest(from, to) ? withRest(to, [':splat']) : to;
  return `${hrefOf(base, from)} ${asciiUrl(target)} ${status}`;
}

export const redirectsFile = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/** Pages that send the browser on, where the host cannot. By their path below the output folder. */
export function redirectPages(site: Site, rules: Rule[], layout: FileLayout): [string, string][] {
  if (rules.length === 0) return [];
  const { routes, settings } = site;
  const paths = new Set(routes.map(({ path }) => path));
  // On macOS and Windows, paths that differ only in case are one file.
  const taken = new Set(
    routes
      .flatMap((route) => [route.path, `/${fileOf(route, layout)}`])
      .concat('/robots.txt', settings.url ? '/sitemap.xml' : [])
      .map((path) => path.toLowerCase()),
  );
  return rules.flatMap(([from, to]): [string, string][] => {
    if (taken.has(from.toLowerCase())) return [];
    taken.add(from.toLowerCase());
    const head = `<meta charset="utf-8"><title>${escapeHtml(settings.name)}</title><meta name="robots" content="noindex">${tag('meta', { 'http-equiv': 'refresh', content: `0; url=${to}` })}`;
    // Many hosts would answer /about with about.html, which would hide that page or lead to itself.
    const isFile = /\.html?$/.test(from) && !paths.has(from.replace(/\.html$/, ''));
    const path = isFile ? from.slice(1) : pageFile(from);
    return [
      [
        siteFolder(layout) + path,
        `<!doctype html>${tag('html', { lang: settings.lang })}${head}${tag('a', { href: to })}${escapeHtml(to)}</a></html>\n`,
      ],
    ];
  });
}
