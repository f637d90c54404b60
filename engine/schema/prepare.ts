import { readFileSync } from 'node:fs';
import { Failure } from '../model/failure.ts';
import { formWords, shellWords } from '../model/words.ts';
import { warnings } from '../diagnostics/catalogue.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { enginePath } from '../system/paths.ts';
import { isRecord, mapChildren, mapValues, type Schema } from './schema.ts';

const load = (name: string): Schema =>
  JSON.parse(readFileSync(enginePath('schemas', name), 'utf8'));
const common = load('common.json');

/** The keys of a form that a block may merge its own over, besides `values`. */
export const formOverrides = [
  'fields',
  'labels',
  'messages',
  'consent',
  'feedback',
  'submitIcon',
  'delay',
  'timeout',
];

/** Writes references out, and closes objects to unknown keys, so that no later stage has to. */
export function prepare(schema: Schema, root = schema, trail: string[] = []): Schema {
  const {
    $ref,
    $schema: _dialect,
    $id: _id,
    definitions: _definitions,
    $defs: _defs,
    ...rest
  } = schema;
  const own = mapChildren(rest, (child) => prepare(child, root, trail));
  if (typeof $ref === 'string') {
    if (trail.includes($ref))
      throw new Failure(
        `"${$ref}" refers to itself. Use common.json#/definitions/blocks for nesting.`,
      );
    const [target, document] = lookUp($ref, root);
    return { ...prepare(target, document, [...trail, $ref]), ...own };
  }
  if (own.type !== 'object' || !own.properties) return own;
  const placesForm = Object.values(own.properties).some((property) => property.format === 'form');
  const options = placesForm
    ? [...formOverrides, 'values'].filter((key) => !own.properties?.[key])
    : [];
  const properties = {
    ...own.properties,
    ...Object.fromEntries(options.map((key) => [key, { formOption: true }])),
  };
  return { additionalProperties: false, ...own, properties };
}

function lookUp(reference: string, root: Schema): [Schema, Schema] {
  const [file = '', pointer = ''] = reference.split('#');
  const document = file === '' ? root : /(?:^|\/)common\.json$/.test(file) ? common : undefined;
  if (!document) throw new Failure(`"${reference}" is neither in this schema nor in common.json.`);
  let target: Schema = document;
  for (const key of pointer.split('/').slice(1)) {
    const next = target[key];
    if (!isRecord(next))
      throw new Failure(`"${reference}" leads nowhere. ${suggest(key, Object.keys(target)).hint}`);
    target = next;
  }
  return [target, document];
}

function closed(schema: Schema | undefined, properties: Record<string, Schema>): Schema {
  return { ...schema, properties, additionalProperties: false };
}

function prepareSite(): Schema {
  const site = prepare(load('site.json'));
  const words = mapValues({ ...shellWords, ...formWords }, (word) => ({
    description: `In place of "${word}".`,
    type: 'string',
  }));
  const levels = mapValues(warnings, (description) => ({
    description,
    type: 'string',
    enum: ['off', 'warning', 'error'],
  }));
  const properties = {
    ...site.properties,
    words: closed(site.properties?.words, words),
    warnings: closed(site.properties?.warnings, levels),
  };
  return { ...site, properties };
}

export const siteSchema = prepareSite();
export const pageSchema = prepare(load('page.json'));
export const formSchema = prepare(load('form.json'));
export const commonBlockKeys = prepare({ $ref: 'common.json#/definitions/block' }).properties ?? {};
