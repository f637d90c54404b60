// Warnings: things that work, but that nobody is likely to have meant.
import { isWarning, type WarningCode } from '../../diagnostics/catalogue.ts';
import { type Problem, startOf } from '../../diagnostics/problem.ts';
import { notFoundRoute } from '../../model/routes.ts';
import type { Folder } from '../../source/folder.ts';
import { readText } from '../../source/text.ts';
import type { LinkUse } from '../notes.ts';
import type { Page } from '../page.ts';
import { routeOf, type Routes } from '../routes.ts';
import { isSound } from './links.ts';

/** Says whether a name stands where it may not have been read. What `own` file says does not count. */
export type Excuse = (name: string, own?: string) => boolean;

/** A file with an error is not read in full, so what it names must not be called unused. */
export function excusesFor(folder: Folder, problems: Problem[], uses: Set<string>): Excuse {
  const errors = problems.filter(({ code }) => !isWarning(code));
  if (errors.some(({ code }) => code === 'unreadable-file' || code === 'limit-exceeded'))
    return () => true;
  // A block that was not read may have included any shared file.
  const shared = [...folder.shared.values()].filter((file) => errors.length > 0 || !uses.has(file));
  const files = new Set([...errors.map(({ span }) => span.file), ...shared]);
  for (const link of folder.refused) files.delete(link);
  const texts = [...files].map((file) => ({
    file,
    text: readText(folder.dir, file).text.replace(/(?<!\S)# .*/g, ''),
  }));
  const hints = errors.flatMap(({ hint }) => (hint.startsWith('Did you mean') ? hint : []));
  texts.push({ file: '', text: hints.join('\n') });
  return (name, own) => {
    const mention = new RegExp(`(?<![\\w/-])${name.replace(/[^\p{L}\p{N}]/gu, '\\$&')}(?![\\w/-])`);
    return texts.some(
      ({ file, text }) => file !== own && text.includes(name) && mention.test(text),
    );
  };
}

export function unusedFiles(folder: Folder, uses: Set<string>, excused: Excuse): Problem[] {
  const kinds: [WarningCode, Map<string, string>, string, string][] = [
    ['unused-asset', folder.assets, 'Nothing uses this file.', 'Use it in a page, or delete it.'],
    [
      'unused-form',
      folder.forms,
      'No page places this form.',
      'Add { type: form, form: NAME } to a page, or delete it.',
    ],
    [
      'unused-include',
      folder.shared,
      'Nothing includes this file.',
      'Add { include: NAME } where it belongs, or delete it.',
    ],
  ];
  return kinds.flatMap(([code, files, message, hint]) =>
    [...files]
      .filter(
        ([name, file]) =>
          !uses.has(file) &&
          !excused(name, file) &&
          !(code === 'unused-form' && excused(`${name}Form`)),
      )
      .map(([name, file]) => ({
        code,
        span: startOf(file),
        message,
        hint: hint.replace('NAME', () => name),
      })),
  );
}

export function orphans(
  routes: Routes,
  everywhere: LinkUse[],
  listed: Map<Page, string[]>,
  excused: Excuse,
): Problem[] {
  const pages = [...routes.pages.values()].filter((page) => !page.draft);
  const starts = pages.filter(
    (page) => page.noindex || page.route === notFoundRoute || !isSound(page) || excused(page.route),
  );
  const reached = new Set(['/', ...starts.map(({ route }) => route)]);
  const follow = (route = '/') => reached.add(routeOf(routes.redirects.get(route) ?? route));
  for (const { route } of everywhere) follow(route);
  for (const route of reached) {
    const page = routes.pages.get(route);
    if (!page || page.draft) continue;
    for (const link of page.notes.links) follow(link.route);
    for (const target of listed.get(page) ?? []) follow(target);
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

export function titlesAndDescriptions(pages: Page[], taken: Set<string>): Problem[] {
  const problems: Problem[] = [];
  const listed = pages.filter(
    (page) => !page.draft && page.route !== notFoundRoute && !taken.has(page.file),
  );
  for (const key of ['title', 'description'] as const) {
    const seen = new Map<string, Page>();
    for (const page of listed) {
      const [value, span] = [page[key], page.spans[key]];
      const first = value === undefined ? undefined : seen.get(value);
      if (first) {
        problems.push({
          code: `duplicate-${key}`,
          span,
          other: first.spans[key],
          message: `This ${key} is the same as the one at {other}.`,
          hint: 'Give each page its own, so that search results tell them apart.',
        });
      } else if (value !== undefined) seen.set(value, page);
      else if (isSound(page) && !page.noindex) {
        problems.push({
          code: `missing-${key}`,
          span,
          message: `This page has no ${key}.`,
          hint: `Add ${key}: … at the top of the file, for search results.`,
        });
      }
    }
  }
  return problems;
}
