import type { HydrateMode } from '../model/page.ts';
import type { Policy } from '../model/policy.ts';

/** A JSON Schema after `prepare`: no references left, and no object that takes unknown keys. */
export interface Schema {
  [keyword: string]: unknown;
  description?: string;
  type?: string | string[];
  format?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  minLength?: number;
  minItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  /** What to tell an editor whose text does not match `pattern`. */
  patternHint?: string;
  /** On a list: the key, in the same block, of a list whose length it must have. */
  sameLengthAs?: string;
  /** On a key beside a form: it fixes the field of the same name. */
  fixesField?: boolean;
  /** On a block: when its React code runs in the browser. Left out, on load. */
  hydrate?: HydrateMode;
  /** On a block: with all of these values it is plain HTML, whatever `hydrate` says. */
  staticWhen?: Record<string, unknown>;
  /** On a block: it is made to stand first on a page, so the gallery shows it with the h1. */
  opensPage?: boolean;
  /** On a block: it shows `<Search>`, so a site that publishes it needs an index. */
  usesSearch?: boolean;
  /** On a block: each `question` and `answer` of its `items` is told to search engines. */
  structuredData?: 'FAQPage';
  /**
   * On a block: its `title` is the page's, unless it is given one. `article` also tells search engines
   * that the page is one, and `docs` makes the page part of a manual.
   */
  showsPage?: 'title' | 'article' | 'docs';
  /** On a block: what it needs the content security policy to allow. */
  policy?: Policy;
  /** On a block: words for its purpose, by which the gallery finds it. */
  keywords?: string[];
  /** Set by the engine on the keys with which a block adjusts its form. */
  formOption?: boolean;
}

export const branchesOf = (schema: Schema): Schema[] | undefined => schema.anyOf ?? schema.oneOf;

export function typesOf(schema: Schema): string[] {
  if (schema.type) return Array.isArray(schema.type) ? schema.type : [schema.type];
  const values = schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
  return [...new Set(values.map((value) => typeof value))];
}

export function propertyOf(schema: Schema, key: string): Schema | undefined {
  const { properties = {}, additionalProperties } = schema;
  if (Object.hasOwn(properties, key)) return properties[key];
  if (additionalProperties === false) return undefined;
  return typeof additionalProperties === 'object' ? additionalProperties : {};
}

export function mapValues<A, B>(
  record: Record<string, A>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** As `Object.fromEntries` would, which is several times slower. Content may have any key. */
export function setOwn(record: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') record[key] = value;
  else
    Object.defineProperty(record, key, {
      value,
      enumerable: true,
      configurable: true,
      writable: true,
    });
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A copy in which each directly held schema has been through `change`. */
export function mapChildren(schema: Schema, change: (child: Schema) => Schema): Schema {
  const visit = (child: unknown) => (isRecord(child) ? change(child) : child);
  const copy: Record<string, unknown> = { ...schema };
  for (const key of [
    'items',
    'additionalProperties',
    'propertyNames',
    'contains',
    'not',
    'if',
    'then',
    'else',
  ]) {
    if (key in schema) copy[key] = visit(schema[key]);
  }
  for (const key of ['anyOf', 'oneOf', 'allOf']) {
    if (Array.isArray(schema[key])) copy[key] = schema[key].map(visit);
  }
  if (isRecord(schema.properties)) copy.properties = mapValues(schema.properties, visit);
  return copy;
}
