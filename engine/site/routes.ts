import { type Problem, quote, type Span } from '../diagnostics/problem.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { isExternal, trimPath, withBase } from '../model/routes.ts';
import { closest, keySpan, valueSpan } from '../source/nodes.ts';
import type { LinkUse } from './notes.ts';
import { type Page, pathOfFile } from './page.ts';
import type { Settings } from './settings.ts';

export interface Routes {
  pages: Map<string, Page>;
  /** Each old path with its final target: a route, perhaps with an anchor, or a full URL. */
  redirects: Map<string, string>;
  /** The redirects that lead to an anchor of a page. */
  anchors: LinkUse[];
  /** Paths that may be redirects or pages, which a reported mistake keeps from being read. */
  unread: Set<string>;
}

export function findRoutes(pages: Page[], settings: Settings, problems: Problem[]): Routes {
  const byRoute = new Map<string, Page>();
  const byFolder = new Map<string, Page>();
  // A file whose name gives the route has the first claim; the one that sets `path` is the newcomer.
  const byClaim = pages.toSorted(
    (a, b) => Number(a.spans.route.end > 0) - Number(b.spans.route.end > 0),
  );
  for (const page of byClaim) {
    const first = byFolder.get(page.route.toLowerCase());
    if (first) problems.push(duplicate(page.route, page.spans.route, first));
    else byFolder.set(page.route.toLowerCase(), page);
    if (!byRoute.has(page.route)) byRoute.set(page.route, page);
  }
  const unread = /redirects\b(.*)/s.exec(settings.unread)?.[1];
  const keys = unread?.match(/(?<=[\s"'{])[^\s"':,{]+(?=["']?:)/g) ?? [];
  const passedOver = problems.filter(
    ({ code, span }) => span.end === 0 && /outside-site|invalid-route/.test(code),
  );
  const paths = [
    ...keys,
    ...passedOver.map(({ span }) => pathOfFile(span.file.replace(/\.txt$/i, ''))),
  ];
  return {
    pages: byRoute,
    redirects: followRedirects(settings, byRoute, problems),
    anchors: redirectAnchors(settings, byRoute),
    unread: new Set(paths.map((path) => trimPath(path.replace(/^\/?/, '/')))),
  };
}

function redirectAnchors({ redirects = {}, node }: Settings, pages: Map<string, Page>): LinkUse[] {
  return Object.entries(redirects).flatMap(([from, text]) => {
    const [route, anchor] = [routeOf(text), /#(.+)/.exec(text)?.[1]];
    if (!anchor || !pages.has(route) || pages.get(route)?.draft) return [];
    return { route, anchor, text, span: valueSpan(closest(node, 'redirects', from)) };
  });
}

function duplicate(route: string, span: Span, first: Page): Problem {
  const message =
    route === first.route
      ? `The route ${quote(route)} is already taken by {other}.`
      : `The route ${quote(route)} differs only in capitals from ${quote(first.route)} at {other}, and many systems cannot tell them apart.`;
  return {
    code: 'duplicate-route',
    span,
    other: first.spans.route,
    message,
    hint: 'Change or remove one of the two.',
  };
}

export const routeOf = (target: string): string => trimPath(target.replace(/[?#].*/s, ''));

function followRedirects(
  { redirects = {}, node }: Settings,
  pages: Map<string, Page>,
  problems: Problem[],
): Map<string, string> {
  const list = closest(node, 'redirects');
  const next = new Map(Object.entries(redirects).map(([from, to]) => [trimPath(from), to]));
  const published = (route: string) => (pages.get(route)?.draft ? undefined : pages.get(route));
  const final = new Map<string, string>();
  const inLoops = new Set<string>();
  for (const [written, first] of Object.entries(redirects)) {
    const from = trimPath(written);
    const span = valueSpan(closest(list, written));
    const page = published(from);
    if (page) {
      problems.push(duplicate(from, keySpan(list, written), page));
      continue;
    }
    const trail = [from];
    let to = first;
    while (!published(routeOf(to)) && next.has(routeOf(to)) && !trail.includes(routeOf(to))) {
      trail.push(routeOf(to));
      to = next.get(routeOf(to)) ?? '';
    }
    final.set(from, to);
    if (routeOf(to) === from && !inLoops.has(from)) {
      for (const step of trail) inLoops.add(step);
      problems.push({
        code: 'redirect-loop',
        span,
        message: `These redirects go round in a circle: ${[...trail, from].join(' → ')}.`,
        hint: 'Point one of them at a page.',
      });
    }
    if (
      !/^https?:\/\/\S+$/.test(first) &&
      !published(routeOf(first)) &&
      !next.has(routeOf(first))
    ) {
      const help = suggest(
        routeOf(first).replace(/^\/?/, '/'),
        [...pages.keys()].filter(published),
        'Point it at a published page, or at a full https:// address.',
      );
      problems.push({
        code: 'redirect-dead-end',
        span,
        message: `${quote(from)} redirects to ${quote(first)}, where there is no page.`,
        hint: help.hint,
        fix: help.fix && help.fix + first.replace(/^[^?#]*/, ''),
      });
    }
  }
  return final;
}

/** Where a redirect sends the browser. */
export function redirectUrl(base: string, target: string): string {
  if (isExternal(target)) return target;
  return (
    encodeURI(withBase(base, routeOf(target))) +
    encodeURI(/[?#].*/s.exec(target)?.[0] ?? '').replaceAll('%25', '%')
  );
}
