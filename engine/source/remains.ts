// What can still be made out in a file with errors, so that other files are not blamed for them.
import { nearest } from '../diagnostics/suggest.ts';
import { type Node, overLimit } from './nodes.ts';
import { parseWith } from './yaml/attempt.ts';

/** Parses each top-level entry by itself, so that a mistake in one spoils no other. */
export function remainsOf(text: string, file: string): Node[] {
  return text
    .split(/^(?=[^\s#-])/m)
    .map((entry) => parseWith(entry, file, [], { misfits: () => [] }).node)
    .filter((node) => !overLimit(node));
}

/** The value of a top-level key, though the file is broken or the key misspelt. */
export function intendedValue(node: Node, key: string): Node | undefined {
  const parts = node.kind === 'broken' ? (node.remains ?? []) : [node];
  const entries = new Map(
    parts.flatMap((part) => (part.kind === 'mapping' ? [...part.entries] : [])),
  );
  const written = entries.has(key)
    ? key
    : [...entries.keys()].find((each) => nearest(each, [key])?.certain);
  return written === undefined ? undefined : entries.get(written)?.value;
}

export const intendedKeys = (node: Node, key: string): string[] => {
  const value = intendedValue(node, key);
  return value?.kind === 'mapping' ? [...value.entries.keys()] : [];
};
