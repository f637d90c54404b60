// A quick measure of how well a file fits its schema, by which one reading of it is preferred to
// another. It sees only shapes, before includes, and reports nothing.
import {
  childOf,
  type List,
  type Mapping,
  type Misfit,
  type Node,
  textOf,
} from '../source/nodes.ts';
import type { BlockTypes } from './blocks.ts';
import { branchFor } from './interpret.ts';
import { branchesOf, propertyOf, type Schema, typesOf } from './schema.ts';

interface Search {
  blocks: BlockTypes;
  found: Misfit[];
}

const anything: Schema = {};
const anyBlock: Schema = { type: 'object', required: ['type'] };
const everyBlockKey = new WeakMap<BlockTypes, Schema>();
const everywhere = new Set(['include', 'limit', 'sample']);

export function misfitsOf(node: Node, schema: Schema, blocks: BlockTypes): Misfit[] {
  const found: Misfit[] = [];
  visit(node, schema, { blocks, found });
  return found;
}

function visit(node: Node, declared: Schema, search: Search): void {
  // A shared file has no schema of its own, but a block in it says what it is.
  const mayBeBlock = declared === anyBlock || !declared.type;
  const block = mayBeBlock ? search.blocks.get(textOf(childOf(node, 'type')) ?? '') : undefined;
  const schema = block?.schema ?? branchFor(node, declared);
  if (node.kind === 'empty') return;
  if (node.kind === 'mapping' && node.entries.has('include'))
    visitMapping(node, besideInclude(schema, search), search);
  else if (!fitsKind(node, schema)) search.found.push({ span: node.span, weight: 2 });
  else if (node.kind === 'mapping') visitMapping(node, schema, search);
  else if (node.kind === 'list') {
    const items = schema.format === 'blocks' ? anyBlock : (schema.items ?? commonShape(node));
    for (const item of node.items) visit(item, items, search);
  }
}

/** Nothing is required beside an include, which may bring a block of any type. */
function besideInclude(schema: Schema, { blocks }: Search): Schema {
  if (schema !== anyBlock) return { ...schema, required: [] };
  const known = everyBlockKey.get(blocks);
  if (known) return known;
  const all = Array.from(blocks.values(), (block) => Object.keys(block.schema?.properties ?? {}));
  const properties = Object.fromEntries(all.flat().map((key) => [key, anything]));
  const union = { properties, additionalProperties: false };
  everyBlockKey.set(blocks, union);
  return union;
}

function fitsKind({ kind }: Node, schema: Schema): boolean {
  const wanted = kind === 'mapping' ? 'object' : kind === 'list' ? 'array' : undefined;
  const types = (branchesOf(schema) ?? [schema]).flatMap(typesOf);
  const fits = (type: string) => (wanted ? type === wanted : type !== 'object' && type !== 'array');
  return types.length === 0 || types.some(fits);
}

function visitMapping(node: Mapping, schema: Schema, search: Search): void {
  let missing = 0;
  for (const key of schema.required ?? []) if (!node.entries.has(key)) missing++;
  for (const [name, { key, value }] of node.entries) {
    const property = propertyOf(schema, name);
    const isOdd = /[\s:]|^-/.test(name);
    if (isOdd || (!property && !everywhere.has(name))) {
      search.found.push({ span: key, weight: isOdd ? 2 : 1 });
      // A misspelt key is unknown and missing at once, and is one misfit.
      if (!isOdd) missing--;
    } else if (value.kind === 'empty') search.found.push({ span: key, weight: 1 });
    else visit(value, property ?? anything, search);
    const model = property?.items?.sameLengthAs && childOf(node, property.items.sameLengthAs);
    for (const row of model ? unevenRows(value, model) : [])
      search.found.push({ span: row.span, weight: 2 });
  }
  if (missing > 0) search.found.push({ span: node.span, weight: missing });
}

const unevenRows = (rows: Node, model: Node): Node[] =>
  rows.kind === 'list' && model.kind === 'list'
    ? rows.items.filter((row) => row.kind === 'list' && row.items.length !== model.items.length)
    : [];

/** With no schema to go by, the items of a list are expected to be like one another. */
function commonShape({ items }: List): Schema {
  const mappings = items.filter((item) => item.kind === 'mapping');
  if (mappings.length < 3 || mappings.some((item) => item.entries.has('type'))) return anything;
  const counts = new Map<string, number>();
  for (const key of mappings.flatMap((item) => [...item.entries.keys()]))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  const keysOf = (least: number) =>
    [...counts.keys()].filter((key) => (counts.get(key) ?? 0) >= least);
  return {
    required: keysOf(Math.max(2, mappings.length - 2)).filter((key) => !everywhere.has(key)),
    properties: Object.fromEntries(keysOf(2).map((key) => [key, anything])),
    additionalProperties: false,
  };
}
