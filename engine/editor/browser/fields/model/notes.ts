// Which field shows a diagnostic, or the origin of a shared value.
import { startsWith, type ValuePath } from '../../../../model/edits.ts';
import type { FieldDiagnostic } from '../../../protocol.ts';
import type { Root } from './edits.ts';
import { holdsBlocks, schemasAlong } from './schemas.ts';

export interface PlacedDiagnostic extends FieldDiagnostic {
  /** The field that shows it: its own, or the nearest one above. */
  field: ValuePath;
}

export function placeDiagnostics(
  all: FieldDiagnostic[],
  start: ValuePath,
  root: Root,
  hidden: string[],
): PlacedDiagnostic[] {
  return within(all, start).flatMap((diagnostic) => {
    const { path } = diagnostic;
    const schemas = schemasAlong(root.schema, root.value, path);
    const blocks = schemas.findIndex((schema, depth) => depth > 0 && holdsBlocks(schema));
    // A nested block, or a hidden part, has a panel of its own.
    if (hidden.includes(String(path[0])) || (blocks > 0 && path.length > blocks)) return [];
    const field = path.slice(0, (blocks > 0 ? blocks : schemas.length) - 1);
    return [{ ...diagnostic, field }];
  });
}

/** The notes on values below `start`, with paths from there. */
export const within = <Note extends { path: ValuePath }>(all: Note[], start: ValuePath): Note[] =>
  all
    .filter(({ path }) => path.length > start.length && startsWith(path, start))
    .map((note) => ({ ...note, path: note.path.slice(start.length) }));
