// Keeps the time for one suggestion from growing with the site, so that many mistakes stay quick.
import { firstWhere } from '../model/search.ts';

interface Candidate {
  name: string;
  key: string;
  /** The key from its end. */
  reversed: string;
}

export const manyNames = 2500;
const neighbours = 100;

export const simplify = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const reverse = (text: string): string => text.split('').toReversed().join('');
const indexes = new WeakMap<readonly string[], Record<'key' | 'reversed', Candidate[]>>();

/**
 * All the names, or of very many those that sort next to `key` from either end: a slip leaves one
 * end whole. Pass the same list each time, and its index is made once.
 */
export function worthComparing(key: string, names: readonly string[]): Iterable<Candidate> {
  const index = indexes.get(names) ?? indexOf(names);
  indexes.set(names, index);
  if (names.length <= manyNames) return index.key;
  return new Set([
    ...around(index.key, 'key', key),
    ...around(index.reversed, 'reversed', reverse(key)),
  ]);
}

function indexOf(names: readonly string[]) {
  const all = names.map((name) => ({
    name,
    key: simplify(name),
    reversed: reverse(simplify(name)),
  }));
  const by = (field: 'key' | 'reversed') =>
    names.length > manyNames ? all.toSorted((a, b) => (a[field] < b[field] ? -1 : 1)) : all;
  return { key: by('key'), reversed: by('reversed') };
}

function around(sorted: Candidate[], field: 'key' | 'reversed', text: string): Candidate[] {
  const at = firstWhere(sorted, (candidate) => candidate[field] >= text);
  return sorted.slice(Math.max(0, at - neighbours), at + neighbours);
}
