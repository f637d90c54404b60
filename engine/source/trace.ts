import type { Problem } from '../diagnostics/problem.ts';

/** What reading a file adds to. */
export interface Trace {
  problems: Problem[];
  /** The files that it drew on. */
  uses: Set<string>;
  /** The names that it asked for, found or not, such as `_shared/footer`. The cache goes by them. */
  lookups: Set<string>;
}

export const createTrace = (): Trace => ({ problems: [], uses: new Set(), lookups: new Set() });

export function addUses(trace: Trace, { uses, lookups }: Trace): void {
  for (const file of uses) trace.uses.add(file);
  for (const name of lookups) trace.lookups.add(name);
}
