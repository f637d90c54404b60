// Reading a schema whose references are written out.
import { isMapping, valueAt, type ValuePath } from '../../../../model/edits.ts';
import type { Value } from './values.ts';

export interface FieldSchema {
  title?: string;
  description?: string;
  type?: string | string[];
  format?: string;
  default?: Value;
  enum?: (string | number | boolean)[];
  const?: string | number | boolean;
  pattern?: string;
  patternHint?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  minItems?: number;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, FieldSchema>;
  additionalProperties?: FieldSchema | boolean;
  propertyNames?: FieldSchema;
  items?: FieldSchema;
  anyOf?: FieldSchema[];
  oneOf?: FieldSchema[];
  sameLengthAs?: string;
  examples?: unknown[];
  /** A block adjusts its form with it. */
  formOption?: boolean;
}

export const typesOf = (schema: FieldSchema): string[] =>
  [schema.type ?? (schema.enum ?? [schema.const ?? []].flat()).map((value) => typeof value)].flat();

/** The kinds of value that a union takes. Branches that only add a rule are none. */
export const branchesOf = (schema: FieldSchema): FieldSchema[] =>
  schema.properties
    ? []
    : (schema.anyOf ?? schema.oneOf ?? []).filter((branch) => typesOf(branch).length > 0);

function typeOf(value: Value): string {
  if (value === undefined || value === null) return 'string';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** The branch of a union that a value is meant for. */
export function branchFor(schema: FieldSchema, value: Value): FieldSchema | undefined {
  if (value === undefined || value === null) return undefined;
  const fitting = branchesOf(schema).filter((branch) =>
    typesOf(branch).some((type) => (type === 'integer' ? 'number' : type) === typeOf(value)),
  );
  return fitting.find((branch) => matches(branch, value)) ?? fitting[0];
}

function matches(branch: FieldSchema, value: Value): boolean {
  if (isMapping(value)) {
    return (
      (branch.required ?? []).every((key) => Object.hasOwn(value, key)) &&
      Object.entries(branch.properties ?? {}).every(
        ([key, property]) => property.const === undefined || property.const === value[key],
      )
    );
  }
  const allowed = branch.const === undefined ? branch.enum : [branch.const];
  return allowed?.some((choice) => choice === value) ?? true;
}

/** A schema that allows anything is edited as what it holds now. */
export function withType(schema: FieldSchema, value: Value): FieldSchema {
  const isTyped = typesOf(schema).length > 0 || schema.properties || branchesOf(schema).length > 0;
  return isTyped ? schema : { ...schema, type: typeOf(value) };
}

/** What the keys that a mapping does not declare may hold, if it takes any. */
export function entrySchema(schema: FieldSchema): FieldSchema | undefined {
  const { additionalProperties: more = !schema.properties } = schema;
  return more === true ? {} : more || undefined;
}

export const declaredSchema = (schema: FieldSchema, key: string): FieldSchema | undefined =>
  Object.hasOwn(schema.properties ?? {}, key) ? schema.properties?.[key] : undefined;

/** The schema at each step of `path`, the root's first. It ends early where no schema goes on. */
export function schemasAlong(root: FieldSchema, value: Value, path: ValuePath): FieldSchema[] {
  const schema = branchFor(root, value) ?? branchesOf(root)[0] ?? withType(root, value);
  const [step, ...rest] = path;
  if (step === undefined) return [schema];
  const types = typesOf(schema);
  const child =
    typeof step === 'number'
      ? types.includes('array') && (schema.items ?? {})
      : (declaredSchema(schema, step) ?? (types.includes('object') && entrySchema(schema)));
  return child ? [schema, ...schemasAlong(child, valueAt(value, [step]), rest)] : [schema];
}

/** Nested blocks are edited from the outline. */
export const holdsBlocks = (schema: FieldSchema): boolean =>
  schema.format === 'block' || schema.format === 'blocks' || schema.items?.format === 'block';

export function withoutKeys(schema: FieldSchema, keys: string[]): FieldSchema {
  if (!schema.properties) return schema;
  const kept = Object.entries(schema.properties).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** Whether a value is shown as several fields. */
export function hasParts(schema: FieldSchema, value: Value): boolean {
  const [shown = schema] = schemasAlong(schema, value, []);
  return typesOf(shown).some((type) => type === 'object' || type === 'array');
}
