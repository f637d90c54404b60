import { distance } from 'fastest-levenshtein';
import { manyNames, simplify, worthComparing } from './names.ts';
import { either, type Problem, quote } from './problem.ts';

interface Suggestion {
  name: string;
  /** So close, and so alone, that --fix may apply it. */
  certain: boolean;
}

/** The candidate that a mistyped name most likely means. */
export function nearest(typed: string, candidates: readonly string[]): Suggestion | undefined {
  if (typed.length > 300) return undefined;
  const plain = simplify(typed);
  let best: string[] = [];
  let least = Math.max(plain.length > 3 ? 2 : 1, Math.floor(plain.length / 3));
  for (const { name, key } of worthComparing(plain, candidates)) {
    if (Math.abs(key.length - plain.length) > least) continue;
    const gap = typingDistance(plain, key);
    // Two other letters make a short word another word: "time" is no misspelt "file".
    if (gap === 2 && plain.length <= 5 && key.length === plain.length) continue;
    if (gap < least) [best, least] = [[name], gap];
    else if (gap === least) best.push(name);
  }
  const [name] = best;
  if (name === undefined) return undefined;
  // Among very many names, one that is just as close may not have been compared.
  const isClose =
    least === 0 || (least === 1 && candidates.length <= manyNames && isSlip(typed, name));
  return { name, certain: best.length === 1 && numbers(typed) === numbers(name) && isClose };
}

/** "/news-12", "/plan-b" and "/cart" may be pages yet to be written, and no misspellings. */
function isSlip(typed: string, name: string): boolean {
  const [written, meant] = [words(typed), words(name)];
  const at = meant.findIndex((word, index) => word !== written[index]);
  const [one = '', other = ''] = [written[at], meant[at]];
  const isOtherLetter = one.length === other.length && letters(one) !== letters(other);
  return other.length >= (isOtherLetter ? 6 : 4);
}

/** The hint, and perhaps the fix, for a name that is not among the candidates. */
export function suggest(
  typed: string,
  candidates: readonly string[],
  otherwise?: string,
): Pick<Problem, 'hint' | 'fix' | 'meant'> {
  const found = nearest(typed, candidates);
  if (!found) return { hint: otherwise ?? `Use ${either(candidates)}.` };
  const { name, certain } = found;
  return { hint: `Did you mean ${quote(name)}?`, meant: name, ...(certain && { fix: name }) };
}

const words = (name: string): string[] => name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
const numbers = (name: string): string => name.match(/\d+/g)?.join() ?? '';
const letters = (name: string): string => name.split('').toSorted().join('');

// Two swapped letters are one slip of the hand, though they take two edits.
function typingDistance(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}
