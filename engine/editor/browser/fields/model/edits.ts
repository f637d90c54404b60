// The smallest edits that give a field its new value. Paths start at the panel's own value.
import {
  type Edit,
  isMapping,
  type Json,
  valueAt,
  type ValuePath,
} from '../../../../model/edits.ts';
import { declaredSchema, type FieldSchema, schemasAlong } from './schemas.ts';
import { isBlank, type Value } from './values.ts';

export interface Root {
  schema: FieldSchema;
  value: Value;
  /** It is the value of a key, and goes when it is left empty. */
  isOptional: boolean;
}

export function setEdits(root: Root, path: ValuePath, value: Json): Edit[] {
  const key = path.at(-1);
  if (typeof key !== 'string') return [{ op: 'set', path, value }];
  const parentPath = path.slice(0, -1);
  const parent = valueAt(root.value, parentPath);
  const schema = schemasAlong(root.schema, root.value, parentPath)[parentPath.length] ?? {};
  if (!isMapping(parent)) {
    // Half of a default, such as a width with no height, would be an error.
    const start = isMapping(schema.default) ? schema.default : {};
    return setEdits(root, parentPath, { ...start, [key]: value });
  }
  const set: Edit = { op: 'set', path, value };
  const index = Object.hasOwn(parent, key) ? undefined : placeOf(key, Object.keys(parent), schema);
  return index === undefined ? [set] : [set, { op: 'moveKey', path, index }];
}

/** A new key follows the last one that its schema lists before it. Nothing, if that is the end. */
function placeOf(key: string, keys: string[], schema: FieldSchema): number | undefined {
  const order = Object.keys(schema.properties ?? {});
  if (!order.includes(key)) return undefined;
  const earlier = new Set(['type', ...order.slice(0, order.indexOf(key))]);
  const index = keys.findLastIndex((other) => earlier.has(other)) + 1;
  return index < keys.length ? index : undefined;
}

/** Removes a key, and each optional mapping that this leaves empty. What must stay is emptied. */
export function clearEdits(root: Root, path: ValuePath): Edit[] {
  const value = valueAt(root.value, path);
  const removal = removalOf(root, path);
  if (removal) return [{ op: 'remove', path: removal }];
  if (value === undefined || value === null || value === '') return [];
  return [{ op: 'set', path, value: Array.isArray(value) ? [] : isMapping(value) ? {} : '' }];
}

/** The outermost key that can go with the value at `path`. */
export function removalOf(root: Root, path: ValuePath): ValuePath | undefined {
  const key = path.at(-1);
  if (key === undefined) return root.isOptional ? path : undefined;
  if (typeof key === 'number') return undefined;
  const parentPath = path.slice(0, -1);
  const schema = schemasAlong(root.schema, root.value, parentPath)[parentPath.length] ?? {};
  if (!declaredSchema(schema, key)) return undefined;
  const siblings = Object.entries(valueAt(root.value, parentPath) ?? {});
  const isLast = siblings.every(([name, value]) => name === key || isBlank(value));
  return (
    (isLast ? removalOf(root, parentPath) : undefined) ??
    (schema.required?.includes(key) ? undefined : path)
  );
}

/** Removes a list's item or a mapping's entry, and with the last one an optional list or mapping. */
export function removeEdits(root: Root, path: ValuePath): Edit[] {
  const parentPath = path.slice(0, -1);
  const isLast = Object.keys(valueAt(root.value, parentPath) ?? {}).length === 1;
  return [{ op: 'remove', path: (isLast && removalOf(root, parentPath)) || path }];
}

export function below(start: ValuePath, edit: Edit): Edit {
  const path = [...start, ...edit.path];
  return 'from' in edit ? { ...edit, path, from: [...start, ...edit.from] } : { ...edit, path };
}
