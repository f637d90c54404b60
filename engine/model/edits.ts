// Changes to content, named by place and value, whatever format the file has.

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export type JsonObject = Record<string, Json>;

export const isMapping = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys and list indexes, from the top of a file. */
export type ValuePath = (string | number)[];

export type Edit =
  /** Makes what is missing on the way. Of a list or mapping, only the parts that differ are written. */
  | { op: 'set'; path: ValuePath; value: Json }
  | { op: 'remove'; path: ValuePath }
  /** The last step of `path` is the index that the new item gets. */
  | { op: 'insert'; path: ValuePath; value: Json }
  /** As in JSON Patch, a move's `path` counts with the item already taken out. */
  | { op: 'move' | 'copy'; from: ValuePath; path: ValuePath }
  | { op: 'renameKey'; path: ValuePath; key: string }
  /** Puts a mapping's entry at another place among its siblings. */
  | { op: 'moveKey'; path: ValuePath; index: number };

/** A file's new text, or `null` to delete it, by its path in the site folder. */
export type FileChanges = Map<string, string | null>;

export function valueAt(value: Json | undefined, path: ValuePath): Json | undefined {
  return path.reduce<Json | undefined>(
    (holder, step) =>
      typeof holder === 'object' && holder !== null && Object.hasOwn(holder, step)
        ? Reflect.get(holder, step)
        : undefined,
    value,
  );
}

export const startsWith = (path: ValuePath, start: ValuePath): boolean =>
  start.every((step, index) => step === path[index]);
