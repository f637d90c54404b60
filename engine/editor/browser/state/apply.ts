// The page's own copy of a document changes at once, before the server has written the edit.
import { type Edit, isMapping, type Json, valueAt, type ValuePath } from '../../../model/edits.ts';

type Value = Json | undefined;
type Entries = [string, Json][];

/** Parts that no edit touches keep their identity. */
export const applyToValue = (value: Value, edits: Edit[]): Value => edits.reduce(applyOne, value);

function applyOne(root: Value, edit: Edit): Value {
  const [parent, last] = [edit.path.slice(0, -1), edit.path.at(-1)];
  const changeEntries = (change: (entries: Entries) => Entries) =>
    update(root, parent, (mapping) => Object.fromEntries(change(Object.entries(mapping ?? {}))));
  const others = (entries: Entries) => entries.filter(([key]) => key !== last);
  switch (edit.op) {
    case 'set':
      return update(root, edit.path, () => edit.value);
    case 'insert':
      return update(root, parent, (list) => asList(list).toSpliced(Number(last), 0, edit.value));
    case 'remove':
      if (valueAt(root, edit.path) === undefined) return root;
      return typeof last === 'number'
        ? update(root, parent, (list) => asList(list).toSpliced(last, 1))
        : changeEntries(others);
    case 'renameKey':
      return changeEntries((all) =>
        all.map(([key, item]) => [key === last ? edit.key : key, item]),
      );
    case 'moveKey':
      return changeEntries((all) =>
        others(all).toSpliced(edit.index, 0, ...all.filter(([key]) => key === last)),
      );
    default: {
      const value = valueAt(root, edit.from) ?? null;
      const rest = edit.op === 'move' ? applyOne(root, { op: 'remove', path: edit.from }) : root;
      return applyOne(rest, {
        op: typeof last === 'number' ? 'insert' : 'set',
        path: edit.path,
        value,
      });
    }
  }
}

export const asList = (value: Value): Json[] => (Array.isArray(value) ? value : []);

function update(value: Value, [step, ...rest]: ValuePath, change: (value: Value) => Json): Json {
  if (step === undefined) return change(value);
  const inner = update(valueAt(value, [step]), rest, change);
  if (typeof step === 'number') return asList(value).toSpliced(step, 1, inner);
  return { ...(isMapping(value) ? value : {}), [step]: inner };
}
