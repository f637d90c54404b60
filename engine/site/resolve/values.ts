// Does the build-time work that a schema's marks ask for, so that the browser has none to do.
import { quote, type Span } from '../../diagnostics/problem.ts';
import { branchFor, isSample } from '../../schema/interpret.ts';
import { isRecord, propertyOf, type Schema, setOwn } from '../../schema/schema.ts';
import { closest, type Node, valueSpan } from '../../source/nodes.ts';
import type { PageQuery } from '../notes.ts';
import { resolveEmbed } from './embed/embed.ts';
import { resolveIcon } from './icons.ts';
import { checkLengths } from './lengths.ts';
import { resolveLink } from './links.ts';
import { resolveMarkdown } from './markdown.ts';
import { resolveProse } from './prose/prose.ts';
import type { FileScope } from './scope.ts';

export interface Walk extends FileScope {
  /** Reads a list of nested blocks. Absent outside pages. */
  readBlocks?: (nodes: Node[], walk: Walk) => unknown;
}

/** `value` is what `validate` made of `node`. */
export function resolveValue(value: unknown, node: Node, declared: Schema, walk: Walk): unknown {
  const schema = branchFor(node, declared);
  if (typeof value === 'string') return resolveText(value, node, schema, walk);
  if (Array.isArray(value)) {
    if (schema.format === 'blocks')
      return walk.readBlocks?.(node.kind === 'list' ? node.items : [], walk);
    return value.map((item, index) =>
      resolveValue(item, closest(node, index), schema.items ?? {}, walk),
    );
  }
  if (!isRecord(value)) return value;
  if (schema.format === 'image') return resolveImage(value, node, walk);
  if (schema.format === 'pages') return resolveQuery(value, node, walk);
  return resolveMapping(value, node, schema, isSample(node) ? { ...walk, sample: true } : walk);
}

function resolveMapping(
  value: Record<string, unknown>,
  node: Node,
  schema: Schema,
  walk: Walk,
): unknown {
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const property = propertyOf(schema, key) ?? {};
    if (property.fixesField) continue;
    const item = value[key];
    const child = closest(node, key);
    checkLengths(property, child, value, walk.notes);
    const resolved =
      property.format === 'form' && typeof item === 'string'
        ? walk.forms?.place(item, key, node, schema, walk)
        : resolveValue(item, child, property, walk);
    setOwn(result, key, resolved);
  }
  return result;
}

function resolveText(text: string, node: Node, { format }: Schema, walk: Walk): unknown {
  const { notes } = walk;
  switch (format) {
    case 'link':
      return resolveLink(text, valueSpan(node), walk);
    case 'asset':
      return walk.assets.url(text, valueSpan(node), notes);
    case 'icon':
      return resolveIcon(text, valueSpan(node), walk);
    case 'embed':
      return resolveEmbed(text, valueSpan(node), notes);
    case 'markdown':
    case 'inline-markdown':
      return resolveMarkdown(text, format === 'inline-markdown', node, walk);
    case 'page-markdown':
      return resolveProse(text, node, walk);
    case 'anchor':
      claimAnchor(text, valueSpan(node), walk);
      return text;
    default:
      return text;
  }
}

function claimAnchor(id: string, span: Span, { notes }: Walk): void {
  const other = notes.anchors.get(id);
  if (other)
    notes.problems.push({
      code: 'duplicate-id',
      span,
      other,
      message: `The id ${quote(id)} is already used on this page, at {other}.`,
      hint: 'Give each its own id, so that links know where to lead.',
    });
  else notes.anchors.set(id, span);
}

function resolveImage(
  { src, alt }: Record<string, unknown>,
  node: Node,
  { assets, notes }: Walk,
): unknown {
  const picture =
    typeof src === 'string'
      ? assets.picture(src, valueSpan(closest(node, 'src')), notes)
      : undefined;
  return picture && { ...picture, alt };
}

function resolveQuery(value: Record<string, unknown>, node: Node, { notes }: Walk): unknown {
  const query = {
    ...value,
    cards: [],
    span: valueSpan(closest(node, 'under')),
  } as unknown as PageQuery;
  if (query.under) notes.queries.push(query);
  return query.cards;
}
