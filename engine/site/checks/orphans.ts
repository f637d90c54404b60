import { posix } from 'node:path';
import { isSound, type Problem } from '../../diagnostics/problem.ts';
import { markdownEnding } from '../../source/folder.ts';
import { sharedNotes } from '../context.ts';
import { homeOf } from '../languages.ts';
import { type Manual, manualsOf } from '../manuals.ts';
import type { PageSummary } from '../page.ts';
import { routeOf } from '../redirects.ts';
import { isPublished, pageAt, redirectOf } from '../site-index.ts';
import type { WarningInput } from './input.ts';

export function checkOrphans({ index, context, isNamed }: WarningInput): Problem[] {
  const pages = [...index.byRoute.values()].filter(isPublished);
  // A page list names the folder of the pages that it leads to.
  const mayBeReached = (route: string) =>
    isNamed(route) || (posix.dirname(route) !== '/' && isNamed(posix.dirname(route)));
  const starts = pages.filter(
    ({ noindex, isNotFound, route, notes }) =>
      noindex || isNotFound || !isSound(notes) || mayBeReached(route),
  );
  const reached = new Set(['/', ...starts.map(({ route }) => route)]);
  const follow = (route = '/') => {
    const target = redirectOf(index, route);
    if (target || !reached.has(route)) reached.add(routeOf(target ?? route));
  };
  const { languages } = context;
  for (const { links } of languages.flatMap(sharedNotes))
    for (const { route } of links) follow(route);
  // The switcher leads to these, and to each page's translations.
  for (const language of languages) follow(homeOf(language));
  const manuals = new Map(
    languages.flatMap((language) => [
      ...manualsOf(
        pages.filter(({ lang }) => lang === language.lang),
        language,
      ),
    ]),
  );
  const opened = new Set<Manual | undefined>();
  for (const route of reached) {
    const page = pageAt(index, route);
    if (!isPublished(page)) continue;
    for (const link of page.notes.links) follow(link.route);
    for (const version of index.versionsOf(page)) follow(version.route);
    for (const listed of page.notes.queries.flatMap((query) => index.list(query, page)))
      follow(listed.route);
    // A sidebar leads to every page of its manual.
    const manual = manuals.get(page);
    if (manual && !opened.has(manual)) for (const member of manual.pages) follow(member.route);
    opened.add(manual);
  }
  return pages.filter(({ route }) => !reached.has(route)).map(orphan);
}

function orphan({ route, file, spans }: PageSummary): Problem {
  const folder = posix.dirname(file);
  // A folder of posts that nothing lists is one mistake.
  const isPost = markdownEnding.test(file) && folder !== '.';
  const cure = isPost
    ? `List its folder with { type: pageList, pages: { under: /${folder} } }, link to it`
    : 'Link to it from a menu or a related page';
  return {
    code: 'orphan-page',
    span: spans.route,
    group: isPost ? `orphan ${folder}` : undefined,
    message: `No link leads to ${route} from the home page onwards.`,
    hint: `${cure}, or set noindex: true if it is meant to be unlisted.`,
  };
}
