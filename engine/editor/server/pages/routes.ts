// Whether a new page may have a route, and which file gives it that.
import { quote } from '../../../diagnostics/problem.ts';
import { Refusal } from '../../../model/refusal.ts';
import { trimPath } from '../../../model/routes.ts';
import { routeParts } from '../../../scaffold/page.ts';
import { pathOfFile } from '../../../site/addresses.ts';
import type { Site } from '../../../site/site.ts';
import { whyNoPage } from '../../../source/markdown-files.ts';

export const asRoute = (typed: string): string =>
  trimPath(typed.trim().normalize().replace(/^\/?/, '/'));

/** Names that differ only in their capitals are one file on most desktops. */
export function fileFor(site: Site, route: string, ending: string): string {
  if (
    route !== '/' &&
    (!routeParts.test(route) || route.endsWith('/index') || /[^/]{61}/u.test(route))
  )
    throw new Refusal(
      `${quote(route)} cannot be the address of a page. Use a few letters, digits and hyphens, as in /about or /news/opening-day.`,
    );
  const obstacle = whyNoPage(route + ending);
  if (obstacle) throw new Refusal(obstacle);
  const isSame = (other: string) => other.toLowerCase() === route.toLowerCase();
  const { pages, added, files, redirects } = site.index;
  const rival = pages.find((page) => isSame(page.route) || isSame(pathOfFile(page.file)));
  if (rival) throw new Refusal(`${route} is taken by the page in ${rival.file}.`, 409);
  if ([...added.keys(), ...files.keys()].some(isSame))
    throw new Refusal(`The site already has something at ${route}.`, 409);
  if ([...redirects.keys()].some(isSame))
    throw new Refusal(`${route} is among the site's redirects. Remove it there first.`, 409);
  const isHome =
    route === '/' || site.languages.some(({ scope }) => route === `/${scope.folder.slice(0, -1)}`);
  return `${isHome ? `${route}/index` : route}${ending}`.replace(/^\/+/, '');
}
