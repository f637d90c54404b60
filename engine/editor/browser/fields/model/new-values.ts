// What a new item holds, and what a value becomes as another kind.
import { isMapping, type Json, valueAt } from '../../../../model/edits.ts';
import { nounOf } from './labels.ts';
import { branchesOf, type FieldSchema, holdsBlocks, typesOf } from './schemas.ts';
import type { Value } from './values.ts';

/** Required text starts as `words`, so that the item shows on the page at once. */
export function newValue(declared: FieldSchema, words: string, block?: Value): Json {
  const schema = branchesOf(declared)[0] ?? declared;
  const fixed = schema.default ?? schema.const ?? schema.enum?.[0];
  if (fixed !== undefined) return fixed;
  if (holdsBlocks(schema)) return [{ type: 'richText', body: words }];
  switch (typesOf(schema)[0]) {
    case 'object':
      return newMapping(schema, words, block);
    case 'array': {
      const columns = schema.sameLengthAs && valueAt(block, [schema.sameLengthAs]);
      const length = Array.isArray(columns) ? columns.length : (schema.minItems ?? 0);
      const { items = {} } = schema;
      return Array.from({ length }, () =>
        newValue(items, words && `New ${nounOf('', items)}`, block),
      );
    }
    case 'boolean':
      return true;
    case 'integer':
    case 'number':
      return schema.minimum ?? 0;
    default:
      if (schema.format === 'link' && !schema.pattern) return '/';
      return isProse(schema) && schema.minLength !== 0 ? words : '';
  }
}

const newMapping = (
  { properties = {}, required = [] }: FieldSchema,
  words: string,
  block: Value,
): Json =>
  Object.fromEntries(
    Object.entries(properties)
      .filter(([key]) => required.includes(key))
      .map(([key, property]) => [key, newValue(property, words, block)]),
  );

const isProse = ({ pattern, format }: FieldSchema): boolean =>
  !pattern && (!format || format.endsWith('markdown'));

/** Keeps what it can: a text becomes a list's first item or a mapping's required texts, and back. */
export function converted(value: Value, declared: FieldSchema): Json {
  const schema = branchesOf(declared)[0] ?? declared;
  const text = firstText(value);
  const [type] = typesOf(schema);
  if (text === undefined) return newValue(schema, '');
  if (type === 'array') return [converted(value, schema.items ?? {})];
  if (type === 'string')
    return !schema.enum || schema.enum.includes(text) ? text : newValue(schema, '');
  // A file's name is no description of a picture.
  const fresh = newValue(schema, schema.format === 'image' ? '' : text);
  const [first] = isMapping(fresh) ? Object.keys(fresh) : [];
  const property = first && schema.properties?.[first];
  return property && isMapping(fresh) ? { ...fresh, [first]: converted(text, property) } : fresh;
}

function firstText(value: Value): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return undefined;
  return Object.values(value)
    .map(firstText)
    .find((text) => text !== undefined);
}
