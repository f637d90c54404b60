// Written text as the values that it stands for. Unlike `interpret`, this adds no default and drops no mistake.
import type { Json } from '../../../model/edits.ts';
import type { BlockTypes } from '../../../schema/blocks.ts';
import { asType, branchFor } from '../../../schema/interpret.ts';
import { formSchema } from '../../../schema/prepare.ts';
import { propertyOf, type Schema, typesOf } from '../../../schema/schema.ts';
import { textOf } from '../../../source/nodes.ts';
import type { Tree } from './tree.ts';

export const typeOf = (block: Tree): string | undefined => textOf(block.children.get('type')?.node);

/** The schema of each value in a tree, given that of the tree. */
export function* childrenOf(
  tree: Tree,
  declared: Schema,
  blocks: BlockTypes,
): Generator<[string | number, Tree, Schema]> {
  const schema = branchFor(tree.node, declared);
  for (const [step, child] of tree.children) {
    if (schema.format === 'blocks')
      yield [step, child, blocks.get(typeOf(child) ?? '')?.schema ?? {}];
    else if (typeof step === 'number') yield [step, child, schema.items ?? {}];
    else yield [step, child, schemaOfKey(schema, step)];
  }
}

function schemaOfKey(schema: Schema, key: string): Schema {
  if (key === 'sample' && !schema.properties?.sample) return { type: 'boolean' };
  const property = propertyOf(schema, key) ?? {};
  if (!property.formOption && !schema.formOption) return property;
  return { ...(schema.formOption ? property : formSchema.properties?.[key]), formOption: true };
}

/** Nothing, for a value that is empty or cannot be read. */
export function valueOf(tree: Tree, schema: Schema, blocks: BlockTypes): Json | undefined {
  const { node } = tree;
  if (node.kind === 'scalar') {
    // With it, a block takes something out of its form.
    if (schema.formOption && node.text === 'false') return false;
    const types = typesOf(branchFor(node, schema));
    if (node.text === '' && types.length > 0 && !types.includes('string')) return undefined;
    return asType(node.text, types) as Json;
  }
  if (node.kind !== 'list' && node.kind !== 'mapping') return undefined;
  const values = Array.from(
    childrenOf(tree, schema, blocks),
    ([step, child, inner]) => [step, valueOf(child, inner, blocks)] as const,
  );
  if (node.kind === 'list') return values.map(([, value]) => value ?? null);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Json;
}
