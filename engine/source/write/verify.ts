// No new text is trusted until it has been read again: it must differ from the old in the one
// intended place, and nowhere else.
import { isMapping, type Json, type ValuePath } from '../../model/edits.ts';
import { Failure } from '../../model/failure.ts';
import { parseSource, type Source, type Syntax } from './syntax.ts';
import { indexOf } from './values.ts';

/** A value without its layout. Aliases stay names. */
export type Shape = string | null | { alias: string } | { isList: boolean; items: ShapeItem[] };
export type ShapeItem = [key: string, value: Shape];

export function shapeOf(node: Syntax): Shape {
  if (node.kind === 'empty') return null;
  if (node.kind === 'scalar') return node.text;
  if (node.kind === 'alias') return { alias: node.text };
  const items = node.items.map(({ key, value }): ShapeItem => [key?.text ?? '', shapeOf(value)]);
  return { isList: node.kind === 'list', items };
}

export function shapeOfValue(value: Json): Shape {
  if (Array.isArray(value))
    return { isList: true, items: value.map((item) => ['', shapeOfValue(item)]) };
  if (!isMapping(value)) return value === null ? null : String(value);
  const items = Object.entries(value).map(([key, item]): ShapeItem => [key, shapeOfValue(item)]);
  return { isList: false, items };
}

/** The file's shape, with `shape` at `path`. */
function shapeWith(node: Syntax, [step, ...rest]: ValuePath, shape: Shape): Shape {
  if (step === undefined) return shape;
  const at = indexOf(node, step);
  const items = node.items.map(({ key, value }, index): ShapeItem => [
    key?.text ?? '',
    index === at ? shapeWith(value, rest, shape) : shapeOf(value),
  ]);
  return { isList: node.kind === 'list', items };
}

export function shapeSpliced(
  node: Syntax,
  index: number,
  count: number,
  ...added: ShapeItem[]
): Shape {
  const { isList, items } = shapeOf(node) as Extract<Shape, { items: unknown }>;
  return { isList, items: items.toSpliced(index, count, ...added) };
}

export class Unwritable extends Failure {
  constructor() {
    super(
      'This change cannot be written without changing something else. Make it in a text editor.',
    );
  }
}

/** The first of `texts` that has `shape` at `path`, and is otherwise the same as `source`. */
export function accept(
  source: Source,
  path: ValuePath,
  shape: Shape,
  texts: Iterable<string>,
): Source {
  const expected = JSON.stringify(shapeWith(source.root, path, shape));
  for (const text of texts) {
    const result = parseSource(text, source.isJson);
    if (result && JSON.stringify(shapeOf(result.root)) === expected) return result;
  }
  throw new Unwritable();
}

/** Gives nothing, if `write` finds no text that is accepted. */
export function attempt(write: () => Source): Source | undefined {
  try {
    return write();
  } catch (error) {
    if (error instanceof Unwritable) return undefined;
    throw error;
  }
}
