// Carries out each kind of edit as the fewest changes to a file's text.
import { quote } from '../../diagnostics/problem.ts';
import { isMapping, type Json, type JsonObject, type ValuePath } from '../../model/edits.ts';
import { Failure } from '../../model/failure.ts';
import { withoutAnchors } from './anchors.ts';
import { addItem, removeItem } from './items.ts';
import { placeForKey } from './key-order.ts';
import { pieceAt } from './pieces.ts';
import { replaceValue } from './replace.ts';
import { hasGap } from './style.ts';
import { isCollection, type Item, type Source, type Syntax } from './syntax.ts';
import { entriesOf, find, indexOf, itemOf, locate, reads, valueOf } from './values.ts';

export const missing = (path: ValuePath): Failure =>
  new Failure(`There is nothing at ${quote(path.join('.'))} in this file.`);

const split = (path: ValuePath): [ValuePath, string | number] => [
  path.slice(0, -1),
  path.at(-1) ?? '',
];

/**
 * Makes sure that a list or mapping is written at `path` itself. An alias or a merged value on the
 * way gives place to a copy, so that a change below it shows nowhere else.
 */
function own(
  before: Source,
  path: ValuePath,
  kind: 'list' | 'mapping',
): { source: Source; node: Syntax } {
  const node = locate(before, path)?.item.value;
  if (node && isCollection(node)) return { source: before, node };
  const found = find(before, path);
  const value = found && isCollection(found) ? valueOf(before, found) : kind === 'list' ? [] : {};
  return own(put(before, path, value), path, kind);
}

const kindFor = (step: string | number) => (typeof step === 'number' ? 'list' : 'mapping');

/** Writes a whole value at a path. */
function put(before: Source, path: ValuePath, value: Json, order?: string[]): Source {
  if (locate(before, path)) return replaceValue(before, path, value);
  const [above, step] = split(path);
  const parent = find(before, above);
  if (!parent || !isCollection(parent)) {
    if (typeof step === 'number' && step !== 0) throw missing(path);
    return put(before, above, step === 0 ? [value] : { [step]: value });
  }
  const { source, node } = own(before, above, kindFor(step));
  if (itemOf(node, step)) return replaceValue(source, path, value);
  if (node.kind === 'list') return insert(source, path, value);
  const key = String(step);
  return addItem(source, above, {
    key,
    value,
    index: placeForKey(source, above, node, key, value, order),
  });
}

export function set(source: Source, path: ValuePath, value: Json, order?: string[]): Source {
  const node = find(source, path);
  if (node && reads(node, value)) return source;
  if (node && locate(source, path)?.item.value === node && node.items.length > 0) {
    if (node.kind === 'list' && Array.isArray(value)) return setItems(source, path, value);
    if (node.kind === 'mapping' && isMapping(value)) return setEntries(source, path, node, value);
  }
  return put(source, path, value, order);
}

function setEntries(before: Source, path: ValuePath, node: Syntax, value: JsonObject): Source {
  let source = before;
  const keys = Object.keys(value);
  for (const [key, item] of Object.entries(value))
    if (item !== null || find(source, [...path, key]))
      source = set(source, [...path, key], item, keys);
  for (const [key, old] of entriesOf(node))
    if (!keys.includes(key) && old.kind !== 'empty') source = remove(source, [...path, key]);
  return source;
}

function setItems(before: Source, path: ValuePath, values: Json[]): Source {
  let source = before;
  for (let index = 0; ;) {
    const here = [...path, index];
    const [first, ...rest] = find(source, path)?.items.slice(index) ?? [];
    const [value, ...later] = values.slice(index);
    if (value === undefined && !first) return source;
    if (value !== undefined && first && reads(first.value, value)) {
      index++;
      continue;
    }
    const found = value === undefined ? -1 : rest.findIndex((item) => reads(item.value, value));
    const isNeeded = first && later.some((item) => reads(first.value, item));
    if (value === undefined || (found >= 0 && !isNeeded)) source = remove(source, here);
    else if (found >= 0) source = transfer(source, [...path, index + 1 + found], here, true);
    else {
      source = (!first || isNeeded ? insert : set)(source, here, value);
      index++;
    }
  }
}

export function remove(before: Source, path: ValuePath, moves = false): Source {
  if (!find(before, path)) return before;
  if (path.length === 0) return replaceValue(before, path, null);
  const [above, step] = split(path);
  const { source, node } = own(before, above, kindFor(step));
  const result = itemOf(node, step)
    ? removeItem(source, above, indexOf(node, step), moves)
    : source;
  // A key that `<<` brings in can only be overridden, and a key with no value counts as absent.
  return node.kind === 'mapping' && find(result, path) ? set(source, path, null) : result;
}

function listFor(before: Source, path: ValuePath) {
  const [above, step] = split(path);
  const { source, node } = own(before, above, 'list');
  const index = Number(step);
  if (node.kind !== 'list' || !Number.isInteger(index) || index < 0 || index > node.items.length)
    throw missing(path);
  return { source, above, index };
}

export function insert(before: Source, path: ValuePath, value: Json): Source {
  const { source, above, index } = listFor(before, path);
  return addItem(source, above, { index, value });
}

/** The item that is written at `path`, with all that is needed to write it elsewhere. */
export function take(before: Source, path: ValuePath) {
  const found = find(before, path);
  if (!found || path.length === 0) throw missing(path);
  const [above, step] = split(path);
  const value = valueOf(before, found);
  const source = locate(before, path) ? before : put(before, path, value);
  const { parent, item } = locate(source, path) as { parent: Syntax; item: Item };
  const index = indexOf(parent, step);
  const [previous, next] = [parent.items[index - 1], parent.items[index + 1]];
  const wasSpaced = previous
    ? hasGap(source.text, previous, item)
    : next && hasGap(source.text, item, next);
  const piece = { ...pieceAt(source, parent, index, item), wasSpaced };
  return { source, above, parent, item, index, value, piece };
}

export function transfer(before: Source, from: ValuePath, path: ValuePath, moves: boolean): Source {
  if (moves && from.join('\n') === path.join('\n') && find(before, from)) return before;
  // Later aliases would refer to the copy, if it had the same anchors.
  const taken = take(moves ? before : withoutAnchors(before, from), from);
  const rest = moves ? remove(taken.source, from, true) : before;
  const target = find(rest, path.slice(0, -1));
  if (target?.kind === 'mapping' || typeof path.at(-1) !== 'number')
    return set(rest, path, taken.value);
  const { source, above, index } = listFor(rest, path);
  const piece = taken.parent.kind === 'list' ? taken.piece : undefined;
  return addItem(source, above, { index, value: taken.value, piece });
}
