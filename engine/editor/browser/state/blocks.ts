// What can be done to a block of the open page. The selection follows the block.
import { type Edit, type Json, startsWith, valueAt, type ValuePath } from '../../../model/edits.ts';
import type { Schemas } from '../../protocol.ts';
import { keyOf } from './address.ts';
import { asList } from './apply.ts';
import { edit, open } from './session.ts';
import { getState, tell } from './store.ts';

const listOf = (path: ValuePath): ValuePath => path.slice(0, -1);
const indexOf = (path: ValuePath): number => Number(path.at(-1));
export const placeAfter = (path: ValuePath): ValuePath => [...listOf(path), indexOf(path) + 1];

const read = (path: ValuePath) => valueAt(getState().document?.value, path);

export const endOf = (list: ValuePath): ValuePath => [...list, asList(read(list)).length];

export function typeAt(value: Json | undefined, path: ValuePath): string | undefined {
  const type = valueAt(value, [...path, 'type']);
  return typeof type === 'string' ? type : undefined;
}

export const nameOf = (type = '', schemas?: Schemas): string =>
  schemas?.blocks[type]?.title ?? (type || 'Unknown block');

/** Without a path, the page itself. */
export function select(path?: ValuePath): void {
  const { address, document } = getState();
  if (document?.file === address.file) open({ file: address.file, block: path && keyOf(path) });
}

export function addBlock(path: ValuePath, value: Json): void {
  const list = listOf(path);
  edit([read(list) ? { op: 'insert', path, value } : { op: 'set', path: list, value: [value] }]);
  select(path);
}

export function duplicateBlock(from: ValuePath): void {
  const path = placeAfter(from);
  const edits: Edit[] = [{ op: 'copy', from, path }];
  // An anchor can lead to only one block.
  if (read([...from, 'id']) !== undefined) edits.push({ op: 'remove', path: [...path, 'id'] });
  edit(edits);
  select(path);
}

export function deleteBlock(path: ValuePath): void {
  const { document, schemas } = getState();
  const name = nameOf(typeAt(document?.value, path), schemas);
  edit([{ op: 'remove', path }]);
  select();
  tell({ text: `${name} was deleted.`, offersUndo: true });
}

/** `to` is a place among the blocks as they stand before the move. */
export function moveBlock(from: ValuePath, to: ValuePath): void {
  const depth = from.length - 1;
  if (startsWith(to, from)) return;
  const shifts = startsWith(to, listOf(from)) && Number(to[depth]) > indexOf(from);
  const path = shifts ? to.with(depth, Number(to[depth]) - 1) : to;
  if (keyOf(path) === keyOf(from)) return;
  const missingList: Edit[] = read(listOf(to)) ? [] : [{ op: 'set', path: listOf(to), value: [] }];
  edit([...missingList, { op: 'move', from, path }]);
  select(path);
}

export function canShift(value: Json | undefined, path: ValuePath, by: 1 | -1): boolean {
  return indexOf(path) + by in asList(valueAt(value, listOf(path)));
}

/** One place up or down its own list. */
export function shiftBlock(path: ValuePath, by: 1 | -1): void {
  if (canShift(getState().document?.value, path, by))
    moveBlock(path, [...listOf(path), indexOf(path) + (by > 0 ? 2 : -1)]);
}
