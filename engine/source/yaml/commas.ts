// Between brackets a comma ends a value, though the writer may have meant it as part of the text.
import { isScalar, type Pair, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Problem, Span } from '../../diagnostics/problem.ts';
import { needsQuotes } from './slip.ts';

/** In `{ text: Fast, fair audits }` the words after the comma parse as a key with no value. */
export function isStray(node: YAMLMap.Parsed, index: number): boolean {
  const hasNoValue = (pair?: Pair) => pair?.value === null;
  if (!node.flow || index === 0 || !hasNoValue(node.items[index])) return false;
  const before = node.items[index - 1]?.value;
  return isScalar(before) ? before.type === 'PLAIN' : isStray(node, index - 1);
}

export function strayKeys(span: Span, text: string): Problem {
  const problem = needsQuotes(
    span,
    text,
    'Between { and }, a comma ends the value, so the rest of this text became a key.',
    // After a path or a name, the rest is more likely a key that lacks its colon or its value.
    !text.includes(':') && !/^[a-z/][^ ]*,/.test(text),
  );
  const mayBeList = /^\S+(?:, *\S+)+$/.test(text) && text.length < 80;
  return mayBeList
    ? { ...problem, hint: `${problem.hint}. For a list, write [${text}].` }
    : problem;
}

/** The items between [ and ], with those that a comma inside a number has parted in one run. */
export function runsOf({ items }: YAMLSeq.Parsed): ParsedNode[][] {
  const isTight = (at: number) => items[at]?.range[0] === (items[at - 1]?.range[1] ?? NaN) + 1;
  const isSpaced = items.some((_, at) => at > 0 && !isTight(at));
  const runs: ParsedNode[][] = [];
  for (const [at, item] of items.entries()) {
    if (isTight(at) && isOneNumber(plainText(items[at - 1]), plainText(item), isSpaced))
      runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

const plainText = (node: unknown): string =>
  isScalar(node) && node.type === 'PLAIN' ? String(node.value) : '';

/** `[100,200]` and `[9:00,10:00]` are lists. `isSpaced` says that other commas have a space. */
function isOneNumber(left: string, right: string, isSpaced: boolean): boolean {
  const group = /^\d{1,3}(?![\d:/-])/.exec(right)?.[0];
  if (!group || !/(?<![\d:/-])\d{1,3}$/.test(left)) return false;
  const hasWords = /[^\d.]/.test(left + right);
  if (group.length < 3) return hasWords && isSpaced;
  return isSpaced || hasWords || group.startsWith('0');
}
