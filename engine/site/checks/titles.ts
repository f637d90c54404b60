import { isSound, type Problem } from '../../diagnostics/problem.ts';
import type { PageSummary } from '../page.ts';
import type { WarningInput } from './input.ts';

export function checkTitles({ index, earlier }: WarningInput): Problem[] {
  // Two pages with one route are most often a page and its copy.
  const taken = new Set(
    earlier
      .filter(({ code }) => code === 'duplicate-route')
      .flatMap(({ span, other }) => [span.file, other?.file]),
  );
  const problems: Problem[] = [];
  const listed = index.pages.filter(
    (page) => !page.draft && !page.isNotFound && !taken.has(page.file),
  );
  for (const key of ['title', 'description'] as const) {
    const seen = new Map<string, PageSummary>();
    for (const page of listed) {
      const [value, span] = [page[key], page.spans[key]];
      const text = `${page.lang} ${value}`;
      const first = value === undefined ? undefined : seen.get(text);
      if (first) {
        problems.push({
          code: `duplicate-${key}`,
          span,
          other: first.spans[key],
          message: `This ${key} is the same as the one at {other}.`,
          hint: 'Give each page its own, so that search results tell them apart.',
        });
      } else if (value !== undefined) seen.set(text, page);
      else if (isSound(page.notes) && !page.noindex && !(key === 'description' && page.excerpt)) {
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
