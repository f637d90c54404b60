// What a file's syntax means, and where a path leads in it.
import { isMapping, type Json, type ValuePath } from '../../model/edits.ts';
import { asBoolean, asNumber } from '../scalars.ts';
import type { Item, Source, Syntax } from './syntax.ts';

export const followed = (node: Syntax): Syntax => node.target ?? node;

export const indexOf = (node: Syntax, step: string | number): number =>
  node.kind === 'list' ? Number(step) : node.items.findIndex(({ key }) => key?.text === `${step}`);

export const itemOf = (node: Syntax, step: string | number): Item | undefined =>
  node.items[indexOf(node, step)];

/** A mapping's own entries, then those that `<<` merges into it. */
export function entriesOf(node: Syntax): Map<string, Syntax> {
  const entries = new Map(node.items.map(({ key, value }) => [key?.text ?? '', value]));
  const merge = entries.get('<<');
  if (!merge) return entries;
  entries.delete('<<');
  const bases = followed(merge).kind === 'list' ? followed(merge).items : [{ value: merge }];
  for (const { value: base } of bases)
    for (const [key, value] of entriesOf(followed(base)))
      if (!entries.has(key)) entries.set(key, value);
  return entries;
}

/** The value at a path, through aliases and merges. */
export function find(source: Source, path: ValuePath): Syntax | undefined {
  let node: Syntax | undefined = followed(source.root);
  for (const step of path) {
    const child: Syntax | undefined =
      node.kind === 'mapping' ? entriesOf(node).get(`${step}`) : itemOf(node, step)?.value;
    if (!child) return undefined;
    node = followed(child);
  }
  return node;
}

/** The item that is written at a path, and the list or mapping that holds it. */
export function locate(
  source: Source,
  path: ValuePath,
): { parent?: Syntax; item: Item } | undefined {
  let parent: Syntax | undefined;
  let item: Item | undefined = { start: 0, opening: source.root.start, value: source.root };
  for (const step of path) {
    parent = item.value;
    item = itemOf(parent, step);
    if (!item) return undefined;
  }
  return { parent, item };
}

/** Scalars are text, but for JSON's numbers and booleans, which must be written again as such. */
export function valueOf(source: Source, written: Syntax): Json {
  const node = followed(written);
  if (node.kind === 'list') return node.items.map(({ value }) => valueOf(source, value));
  if (node.kind === 'mapping')
    return Object.fromEntries(
      [...entriesOf(node)].map(([key, value]) => [key, valueOf(source, value)]),
    );
  if (node.kind !== 'scalar') return null;
  if (!source.isJson || node.type !== 'PLAIN') return node.text;
  const typed = asNumber(node.text) ?? asBoolean(node.text);
  return typed !== undefined && String(typed) === node.text ? typed : node.text;
}

/** Whether what is written already reads as `value`, as `4.0` does as 4 and `no` as false. */
export function reads(written: Syntax | undefined, value: Json | undefined): boolean {
  const node = written && followed(written);
  if (value === null || value === undefined) return !node || node.kind === 'empty';
  if (Array.isArray(value))
    return (
      node?.kind === 'list' &&
      node.items.length === value.length &&
      node.items.every((item, index) => reads(item.value, value[index]))
    );
  if (isMapping(value)) {
    if (node?.kind !== 'mapping') return false;
    const [entries, wanted] = [entriesOf(node), new Map(Object.entries(value))];
    return [...new Set([...entries.keys(), ...wanted.keys()])].every((key) =>
      reads(entries.get(key), wanted.get(key)),
    );
  }
  if (node?.kind !== 'scalar') return false;
  if (typeof value === 'boolean') return asBoolean(node.text) === value;
  return typeof value === 'number' ? asNumber(node.text) === value : node.text === value;
}
