// From an edit of what a document shows, to edits of the files in which that is written.
import { isDeepStrictEqual } from 'node:util';
import { type Edit, type Json, startsWith, valueAt, type ValuePath } from '../../../model/edits.ts';
import { Refusal } from '../../../model/refusal.ts';
import { differences } from './differences.ts';
import type { DocumentSource } from './source.ts';
import { below, type Place, trailOf, type Tree, treeAt, walkTree } from './tree.ts';

export interface Write {
  file: string;
  edit: Edit;
  /** The values that it changes, which may show elsewhere too. */
  changes: Place[];
}

/** `next` is planned once `writes` are made. */
export interface Plan {
  writes: Write[];
  next?: Edit[];
}

const parentOf = ({ file, path }: Place): Place => ({ file, path: path.slice(0, -1) });

const setAt = (place: Place, value: Json, changed = place): Write => ({
  file: place.file,
  edit: { op: 'set', path: place.path, value },
  changes: [changed],
});

const inHolder = (place: Place, edit: Edit): Write => ({
  file: place.file,
  edit,
  changes: [parentOf(place)],
});

const removeAt = (slot: Place): Write => inHolder(slot, { op: 'remove', path: slot.path });
const insertAt = (gap: Place, value: Json): Write =>
  inHolder(gap, { op: 'insert', path: gap.path, value });

/** `value` is what the document's tree stands for. */
export function planEdit(source: DocumentSource, value: Json | undefined, edit: Edit): Plan {
  const root = source.tree;
  const { op, path } = edit;
  if (op === 'set' && isDeepStrictEqual(valueAt(value, path), edit.value)) return { writes: [] };
  const target = op === 'move' ? beforeRemoval(path, edit.from) : path;
  // What is inherited as a whole is first copied into the document, and then changed there.
  for (const each of 'from' in edit ? [edit.from, target] : [target]) {
    const trail = trailOf(root, each.slice(0, -1));
    const depth = trail.findIndex(({ inherited }) => inherited);
    const slot = trail[depth]?.slot;
    if (slot)
      return { writes: [setAt(slot, valueAt(value, each.slice(0, depth)) ?? null)], next: [edit] };
  }
  switch (op) {
    case 'set':
      return planSet(source, valueAt(value, path), path, edit.value);
    case 'insert':
      return { writes: [insertAt(gapAt(root, path), edit.value)] };
    case 'remove': {
      const tree = treeAt(root, path);
      if (!tree) return { writes: [] };
      // Empty text stands for no value, and keeps the inherited one from showing.
      const isCovering = tree.inherited ?? tree.overrides;
      return { writes: [isCovering ? setAt(tree.slot, '') : removeAt(tree.slot)] };
    }
    case 'move':
    case 'copy': {
      const { slot } = existing(root, edit.from);
      if (op === 'move' && target.length > edit.from.length && startsWith(target, edit.from))
        throw new Refusal('A block cannot be moved into itself.');
      return { writes: transfer(op, slot, gapAt(root, target), valueAt(value, edit.from) ?? null) };
    }
    default: {
      const { slot, inherited, overrides } = existing(root, path);
      if (inherited ?? overrides)
        throw new Refusal('This comes from another file. Rename or move it there.');
      const index = op === 'moveKey' && { index: writtenIndex(root, path, edit.index) };
      return { writes: [inHolder(slot, { ...edit, path: slot.path, ...index })] };
    }
  }
}

function existing(root: Tree, path: ValuePath): Tree {
  const tree = path.length > 0 ? treeAt(root, path) : undefined;
  if (tree) return tree;
  throw new Refusal(`There is nothing at ${path.join('.')}.`);
}

/** `index` counts the keys that show. The file lacks those that come from elsewhere, and has `include`. */
function writtenIndex(root: Tree, path: ValuePath, index: number): number {
  const moved = existing(root, path);
  const own = moved.index ?? 0;
  const siblings = [...(treeAt(root, path.slice(0, -1))?.children.values() ?? [])].filter(
    (each) => each !== moved && each.node.kind !== 'empty',
  );
  const written = siblings.map(({ slot, inherited, index: at }) => {
    const isBeside = !inherited && isDeepStrictEqual(parentOf(slot), parentOf(moved.slot));
    return isBeside && at !== undefined ? at - Number(at > own) : undefined;
  });
  const before = written.slice(0, index).findLast((at) => at !== undefined);
  return before === undefined ? (written.find((at) => at !== undefined) ?? own) : before + 1;
}

function planSet(
  source: DocumentSource,
  old: Json | undefined,
  path: ValuePath,
  value: Json,
): Plan {
  const root = source.tree;
  const trail = trailOf(root, path);
  const tree = trail.at(-1) ?? root;
  const rest = path.slice(trail.length - 1);
  if (rest.length === 1 && tree.node.kind === 'list')
    return { writes: [insertAt(gapAt(root, path), value)] };
  if (rest.length > 0) return { writes: [setAt(below(tree.home, ...rest), value)] };
  if (tree.inherited) return { writes: [setAt(tree.slot, value)] };
  const parts = differences(old, value, path);
  if (parts && !isPlain(tree, source)) return { writes: [], next: parts };
  // A value of another kind takes the place of an alias or an include, and leaves what that names.
  const isAlike = parts !== undefined || (tree.children.size === 0 && typeof value !== 'object');
  return {
    writes: [isAlike ? setAt(tree.home, value) : setAt(tree.slot, value, parentOf(tree.slot))],
  };
}

/** Whether all of it is written just where it shows, and shows only there. */
const isPlain = (top: Tree, { anchors }: DocumentSource): boolean =>
  !anchors.some(({ file, path }) => file === top.home.file && startsWith(path, top.home.path)) &&
  [...walkTree(top)].every(
    ([{ home, inherited, overrides }, path]) =>
      !inherited && !overrides && isDeepStrictEqual(home, below(top.home, ...path)),
  );

/** Where a new item goes. Only between two items of one include is that in the included file. */
function gapAt(root: Tree, path: ValuePath): Place {
  const trail = trailOf(root, path.slice(0, -1));
  const holder = trail.at(-1) ?? root;
  const position = path.at(-1);
  if (trail.length < path.length || holder.node.kind !== 'list' || typeof position !== 'number')
    return below(holder.home, ...path.slice(trail.length - 1));
  if (position > holder.children.size) throw new Refusal('The list is not that long.');
  const [before, after] = [holder.children.get(position - 1), holder.children.get(position)];
  if (after && after.index === before?.index) return after.slot;
  return below(holder.home, after?.index ?? (before?.index ?? -1) + 1);
}

function transfer(op: 'move' | 'copy', from: Place, to: Place, value: Json): Write[] {
  if (from.file !== to.file)
    return [insertAt(to, value), ...(op === 'move' ? [removeAt(from)] : [])];
  const path =
    op === 'move' ? shifted(to.path, from.path, (at, gone) => (at > gone ? at - 1 : at)) : to.path;
  const changes = op === 'move' ? [parentOf(from), parentOf(to)] : [parentOf(to)];
  return [{ file: to.file, edit: { op, from: from.path, path }, changes }];
}

/** A move's path counts without the item. This is the same place while the item is still there. */
const beforeRemoval = (path: ValuePath, from: ValuePath): ValuePath =>
  shifted(path, from, (at, gone) => (at >= gone ? at + 1 : at));

function shifted(path: ValuePath, from: ValuePath, shift: (at: number, gone: number) => number) {
  const depth = from.length - 1;
  const [at, gone] = [path[depth], from[depth]];
  const isInList = typeof at === 'number' && typeof gone === 'number';
  return isInList && startsWith(path, from.slice(0, -1)) ? path.with(depth, shift(at, gone)) : path;
}
