// The checks across files. What one file shows by itself is found while it is read.
import type { Problem } from '../../diagnostics/problem.ts';
import { allNotes, type CheckInput } from './input.ts';
import { checkLinks } from './links.ts';
import { checkOrphans } from './orphans.ts';
import { checkPageLists } from './page-lists.ts';
import { checkRedirects, checkRoutes } from './routes.ts';
import { checkTitles } from './titles.ts';
import { checkUnusedFiles } from './unused.ts';

const errorChecks = [checkRoutes, checkRedirects, checkPageLists, checkLinks];
/** Each is also given the problems found so far, so as not to report what follows from them. */
const warningChecks = [checkUnusedFiles, checkOrphans, checkTitles];

export function checkSite(input: CheckInput): Problem[] {
  const problems = [
    ...input.context.problems,
    ...allNotes(input).flatMap((notes) => notes.problems),
    ...errorChecks.flatMap((check) => check(input)),
  ];
  return problems.concat(warningChecks.flatMap((check) => check(input, problems)));
}
