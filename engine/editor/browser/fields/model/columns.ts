// Lists that must be as long as another one, as a table's rows are as long as its columns.
import { isMapping, type ValuePath } from '../../../../model/edits.ts';
import { branchFor, type FieldSchema } from './schemas.ts';
import type { Value } from './values.ts';

export interface Follower {
  path: ValuePath;
  items: FieldSchema;
}

/** The lists of `length` items that follow the list at the key `leader`. */
export function followersOf(
  leader: string,
  length: number,
  declared: FieldSchema,
  value: Value,
  path: ValuePath = [],
): Follower[] {
  const schema = branchFor(declared, value) ?? declared;
  const within = (child: FieldSchema, item: Value, step: string | number) =>
    followersOf(leader, length, child, item, [...path, step]);
  if (isMapping(value)) {
    return Object.entries(schema.properties ?? {}).flatMap(([key, property]) =>
      within(property, value[key], key),
    );
  }
  if (!Array.isArray(value)) return [];
  const { items = {} } = schema;
  if (schema.sameLengthAs === leader) return value.length === length ? [{ path, items }] : [];
  return value.flatMap((item, index) => within(items, item, index));
}
