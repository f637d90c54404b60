// Turns a failure of a block's code into a diagnostic like any other.
import { relative } from 'node:path';
import { type Diagnostic, locate } from '../diagnostics/locate.ts';
import { isSound, type Problem, quote } from '../diagnostics/problem.ts';
import { Failure, messageOf } from '../model/failure.ts';
import type { Page } from '../site/page.ts';
import type { Route } from '../site/routes.ts';
import type { Site } from '../site/site.ts';
import type { Documents } from './documents.ts';
import { bundlerFaults } from './faults/bundler.ts';
import { loadingFault, thrownAt } from './faults/thrown.ts';

type SiteCode = Pick<Site, 'dir' | 'blocks'>;

/** The site has errors, which only building it could find. */
export class SiteFault extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    super('The site has errors.');
    this.diagnostics = diagnostics;
  }
}

/** The HTML of a route, or the problems that keep it from being made. */
export function renderRoute(
  site: SiteCode,
  route: Route<Page>,
  documents: Documents,
): string | Problem[] {
  // The file may have been saved since its summary was checked.
  if (!isSound(route.page.notes)) return route.page.notes.problems;
  try {
    return documents.render(route);
  } catch (error) {
    const problem = blameBlock(site, route, documents);
    if (!problem) throw error;
    return [problem];
  }
}

/** Renders each block of a failed page by itself, innermost first, until one throws. */
function blameBlock(site: SiteCode, route: Route<Page>, documents: Documents): Problem | undefined {
  for (const [block, span] of route.page.notes.blocks) {
    try {
      documents.render({ ...route, page: { ...route.page, blocks: [block] } });
    } catch (error) {
      const other = thrownAt(site.dir, error);
      const code = other ? '{other}' : relative('.', site.blocks.get(block.type)?.component ?? '');
      return {
        code: 'block-failed',
        span,
        other,
        message: `The block ${quote(block.type)} failed on the page ${route.path}: ${messageOf(error)}`,
        hint: `Mend ${code}, or what this block gives it.`,
      };
    }
  }
  return undefined;
}

/** What went wrong while the site's own code was bundled or loaded, each on its line. */
export function compileFault({ dir, blocks }: SiteCode, error: unknown): SiteFault {
  if ([...blocks.values()].every((block) => block.builtIn)) throw error;
  const faults = loadingFault(dir, error) ?? bundlerFaults(dir, error);
  if (faults.length === 0) throw new Failure(`The blocks cannot be built: ${messageOf(error)}`);
  const problems = faults.map(({ span, cause, hint }): Problem => {
    const type = /^_blocks\/([^/]+)\//.exec(span.file)?.[1] ?? '';
    const subject = blocks.has(type) ? `The code of the block ${quote(type)}` : 'This code';
    return { code: 'invalid-block', span, message: `${subject} ${cause}`, hint };
  });
  return new SiteFault(locate(dir, problems));
}
