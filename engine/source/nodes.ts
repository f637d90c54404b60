// Content as it was written. Every scalar is still text: only a schema says what it means.
import type { Token } from 'markdown-it';
import { type Problem, quote, type Span } from '../diagnostics/problem.ts';

interface Located {
  span: Span;
  /** About how many bytes the value takes once aliases and includes are written out. */
  size: number;
  depth: number;
}

export interface Scalar extends Located {
  kind: 'scalar';
  text: string;
  /** The source, with any quotes and line breaks. */
  raw: string;
  /** What followed a `#` that has no space after it, and so looks like part of the value. */
  cutOff?: string;
  /** For a stretch of a Markdown page, which was parsed together with the rest of its file. */
  prose?: Prose;
}

export interface Prose {
  tokens: Token[];
  /** The lines of the file from `from` up to `to`, which count as a token's `map` does. */
  linesAt: (from: number, to: number) => Scalar;
  /** The anchor of the heading that has become the page's title, which links may still name. */
  title?: string;
}

export interface List extends Located {
  kind: 'list';
  items: Node[];
}

export interface Entry {
  key: Span;
  value: Node;
}

export interface Mapping extends Located {
  kind: 'mapping';
  entries: Map<string, Entry>;
}

/** `broken` stands for a value whose mistake is already reported: later stages pass over it. */
export interface Hole extends Located {
  kind: 'empty' | 'broken';
  /** Of a file that cannot be parsed: its top-level entries, each parsed by itself. */
  remains?: Node[];
}

export type Node = Scalar | List | Mapping | Hole;

/** A place where a file does not have the shape that is expected of it, and how badly. */
export interface Misfit {
  span: Span;
  weight: number;
}

export interface Expectation {
  misfits: (node: Node) => Misfit[];
  /** The file is known to break its schema. Misfits alone prove nothing: they are an estimate. */
  isUnmet?: boolean;
}

export const maxDepth = 64;
export const maxSize = 4 * 1024 * 1024;
const maxHidden = 64 * 1024;
const overhead = 16;

export const hole = (kind: Hole['kind'], span: Span): Hole => ({
  kind,
  span,
  size: overhead,
  depth: 0,
});

export function scalar(text: string, span: Span, raw = text, cutOff?: string): Scalar {
  return { kind: 'scalar', span, size: overhead + text.length, depth: 0, text, raw, cutOff };
}

export function list(items: Node[], span: Span): List {
  const node: List = { kind: 'list', span, size: overhead, depth: 1, items };
  for (const item of items) count(item, node);
  return node;
}

export function mapping(entries: Map<string, Entry>, span: Span): Mapping {
  const node: Mapping = { kind: 'mapping', span, size: overhead, depth: 1, entries };
  for (const { value } of entries.values()) count(value, node);
  return node;
}

function count(child: Node, parent: Located): void {
  parent.size += child.size;
  parent.depth = Math.max(parent.depth, child.depth + 1);
}

export function childOf(node: Node, key: string | number): Node | undefined {
  if (node.kind === 'mapping') return node.entries.get(String(key))?.value;
  return node.kind === 'list' ? node.items[Number(key)] : undefined;
}

/** The deepest node along a path, which is the best place to point at when the rest is absent. */
export function closest(node: Node, ...path: (string | number)[]): Node {
  const [key, ...rest] = path;
  const child = key === undefined ? undefined : childOf(node, key);
  return child ? closest(child, ...rest) : node;
}

export const keySpan = (node: Node, key: string): Span =>
  (node.kind === 'mapping' && node.entries.get(key)?.key) || node.span;

export const textOf = (node: Node | undefined): string | undefined =>
  node?.kind === 'scalar' ? node.text : undefined;

/** Where a piece of a scalar stands, such as one link in a paragraph, or else the whole node. */
export function spanOfText(node: Node, text: string, from = 0): Span {
  const at = node.kind === 'scalar' ? node.raw.indexOf(text, from) : -1;
  if (at < 0) return node.span;
  return {
    file: node.span.file,
    start: node.span.start + at,
    end: node.span.start + at + text.length,
  };
}

/** The span of a scalar's text without its quotes, so that a fix leaves them be. */
export const valueSpan = (node: Node): Span => spanOfText(node, textOf(node) ?? '');

export function textsIn(node: Node): string[] {
  if (node.kind === 'scalar') return [node.text];
  if (node.kind === 'list') return node.items.flatMap(textsIn);
  if (node.kind === 'mapping')
    return [...node.entries.values()].flatMap(({ value }) => textsIn(value));
  return node.remains?.flatMap(textsIn) ?? [];
}

/** For a problem that leaves `node` unread. An alias bomb must not be walked. */
export const hiding = (node: Node): Pick<Problem, 'hides' | 'hidesAll'> =>
  node.size > maxHidden ? { hidesAll: true } : { hides: textsIn(node) };

export function tooDeep(span: Span): Problem {
  return {
    code: 'limit-exceeded',
    span,
    message: `This nests deeper than the limit of ${maxDepth} levels.`,
    hint: 'Take out some levels of lists and mappings.',
    hidesAll: true,
  };
}

export function tooLarge(span: Span): Problem {
  return {
    code: 'limit-exceeded',
    span,
    message: 'With its aliases and includes written out, this is larger than the limit of 4 MB.',
    hint: 'Look for aliases or includes that repeat each other many times over.',
    hidesAll: true,
  };
}

export function overLimit(node: Node): Problem | undefined {
  if (node.depth > maxDepth) return tooDeep(node.span);
  return node.size > maxSize ? tooLarge(node.span) : undefined;
}

/** Adds an entry to a mapping being read, unless its key is taken. */
export function addEntry(
  entries: Map<string, Entry>,
  name: string,
  entry: Entry,
  problems: Problem[],
): void {
  const first = entries.get(name);
  if (!first) {
    entries.set(name, entry);
    return;
  }
  problems.push({
    code: 'duplicate-key',
    span: entry.key,
    other: first.key,
    message: `The key ${quote(name)} stands here a second time; the first is at {other}.`,
    hint: 'Remove one of them. If a new list item starts here, put "- " before it.',
    // A second "type" spoils the whole block, whose other keys are yet to come.
    ...(name === 'type' ? { hidesAll: true } : hiding(entry.value)),
  });
  // A repeated key often opens an item that lacks its dash, so neither value can be trusted.
  first.value = name === 'type' ? hole('broken', first.key) : first.value;
}

/** Content that the engine itself supplies, as if it were written at `span`. */
export function fromValue(value: unknown, span: Span): Node {
  if (Array.isArray(value))
    return list(
      value.map((item) => fromValue(item, span)),
      span,
    );
  if (typeof value !== 'object' || value === null) return scalar(String(value), span);
  return mapping(
    new Map(
      Object.entries(value).map(([key, item]) => [
        key,
        { key: span, value: fromValue(item, span) },
      ]),
    ),
    span,
  );
}

/** Mappings merge key by key. Any other value, a list too, takes the place of the old. */
export function mergeMappings(base: Node, over: Node | undefined): Node {
  if (!over || over.kind === 'empty') return base;
  if (base.kind !== 'mapping' || over.kind !== 'mapping') return over;
  const entries = new Map(base.entries);
  for (const [name, { key, value }] of over.entries) {
    const old = entries.get(name)?.value;
    entries.set(name, { key, value: old ? mergeMappings(old, value) : value });
  }
  return mapping(entries, over.span);
}
