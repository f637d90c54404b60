import { posix } from 'node:path';
import { isSound, type Problem } from '../../diagnostics/problem.ts';
import { notFoundRoute } from '../../model/routes.ts';
import { sharedNotes } from '../context.ts';
import { routeOf } from '../redirects.ts';
import { isPublished } from '../site-index.ts';
import type { WarningInput } from './input.ts';

export function checkOrphans({ index, context, isNamed }: WarningInput): Problem[] {
  const pages = [...index.byRoute.values()].filter(isPublished);
  // A page list names the folder of the pages that it leads to.
  const mayBeReached = (route: string) =>
    isNamed(route) || (posix.dirname(route) !== '/' && isNamed(posix.dirname(route)));
  const starts = pages.filter(
    ({ noindex, route, notes }) =>
      noindex || route === notFoundRoute || !isSound(notes) || mayBeReached(route),
  );
  const reached = new Set(['/', ...starts.map(({ route }) => route)]);
  const follow = (route = '/') => reached.add(routeOf(index.redirects.get(route) ?? route));
  for (const { route } of sharedNotes(context).flatMap((notes) => notes.links)) follow(route);
  for (const route of reached) {
    const page = index.byRoute.get(route);
    if (!isPublished(page)) continue;
    for (const link of page.notes.links) follow(link.route);
    for (const listed of page.notes.queries.flatMap((query) => index.list(query, page)))
      follow(listed.route);
  }
  return pages
    .filter(({ route }) => !reached.has(route))
    .map(({ route, spans }) => ({
      code: 'orphan-page',
      span: spans.route,
      message: `No link leads to ${route} from the home page onwards.`,
      hint: 'Link to it from a menu or a related page, or set noindex: true if it is meant to be unlisted.',
    }));
}
