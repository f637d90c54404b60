// New values as text. Lines after the first are indented as if their key or dash stood at the margin.
import { isMapping, type Json, type JsonObject } from '../../model/edits.ts';
import { indent, spaces } from './lines.ts';
import { blockScalar, canBeBlock, inline } from './scalars.ts';
import { lineWidth, type Style } from './style.ts';
import type { Syntax } from './syntax.ts';
import { itemOf } from './values.ts';

export interface Context {
  style: Style;
  /** Values that stand in a like place, the nearest first. A new one looks as they do. */
  models: Syntax[];
  column: number;
  /** The value's own key. An item of a list has none. */
  key?: string;
}

type Collection = Json[] | JsonObject;

const isNested = (value: Json): value is Collection => typeof value === 'object' && value !== null;
const hasLines = (value: Json): boolean =>
  isNested(value) ? Object.values(value).some(hasLines) : String(value).includes('\n');
const isFlat = (value: Collection): boolean => !Object.values(value).some(isNested);

/** The context of a value inside a collection that has `context`. */
export function within(
  { style, models, column }: Context,
  key: string | undefined,
  depth: number,
): Context {
  const near = models.flatMap((model) =>
    key === undefined ? (model.kind === 'list' ? model.items : []) : (itemOf(model, key) ?? []),
  );
  const far = key === undefined ? [] : style.valuesOf(key);
  return {
    style,
    models: [...near.map(({ value }) => value), ...far],
    column: column + depth,
    key,
  };
}

/** As an item of a flow collection, which in JSON is every value. */
export function flowValue(value: Json, context: Context): string {
  if (!isNested(value) || !context.style.isJson || fitsOneLine(value, context))
    return oneLine(value, context.style);
  const { flowStep } = context.style;
  const items = Object.entries(value).map(([name, item]) => {
    const key = Array.isArray(value) ? undefined : name;
    return `\n${flowItem(item, within(context, key, flowStep.length))}`;
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}${indent(items.join(','), flowStep)}\n${close}`;
}

export const flowItem = (value: Json, context: Context): string =>
  (context.key === undefined ? '' : `${inline(context.key, context.style, true)}: `) +
  flowValue(value, context);

export function oneLine(value: Json, style: Style): string {
  if (!isNested(value)) return inline(value, style, true);
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? '' : `${inline(key, style, true)}: `) + oneLine(item, style),
  );
  const padding = items.length === 0 ? '' : style.padding[isList ? 'list' : 'mapping'];
  const [open, close] = isList ? '[]' : '{}';
  return `${open}${padding}${items.join(', ')}${padding}${close}`;
}

/** Keys whose small mappings Quoin's own sites and docs write on one line. */
const small = new Set([
  'src',
  'href',
  'label',
  'alt',
  'icon',
  'variant',
  'include',
  'limit',
  'under',
  'value',
  'width',
  'height',
]);

function fitsOneLine(value: Collection, { style, models, column, key = '' }: Context): boolean {
  const count = Object.keys(value).length;
  if (count === 0) return true;
  if (hasLines(value)) return false;
  const length = column + key.length + 2 + oneLine(value, style).length;
  const kind = Array.isArray(value) ? 'list' : 'mapping';
  const model = models.find((node) => node.kind === kind && node.items.length > 0);
  if (model) {
    const limit = isFlat(value) && !('type' in value) ? 1.5 * lineWidth : lineWidth;
    return model.isFlow && style.isOneLine(model) && length <= limit;
  }
  if (!isFlat(value) || length > lineWidth) return false;
  if (Array.isArray(value)) return value.every((item) => oneLine(item, style).length <= 20);
  return Object.keys(value).every((name) => small.has(name)) && !('include' in value && key === '');
}

/** What follows a key's colon or a dash: it starts with a space or a line break. */
export function blockValue(value: Json, context: Context): string {
  const { style, key } = context;
  const lead = key === undefined ? style.dash.slice(1) : ' ';
  if (value === null) return key === undefined ? `${lead}null` : ' null';
  if (typeof value === 'string' && value.includes('\n') && canBeBlock(value))
    return lead + blockScalar('|', value, style.step);
  if (!isNested(value)) return lead + inline(value, style, false);
  if (fitsOneLine(value, context)) return lead + oneLine(value, style);
  const depth =
    key === undefined ? style.dash.length : Array.isArray(value) ? style.listStep : style.step;
  return indent(
    (key === undefined ? lead : '\n') + blockItems(value, context, depth),
    spaces(depth),
  );
}

export function blockItems(value: Collection, context: Context, depth = 0): string {
  if (isMapping(value))
    return Object.entries(value)
      .map(([key, item]) => blockItem(item, within(context, key, depth)))
      .join('\n');
  const items = value.map((item) => blockItem(item, within(context, undefined, depth)));
  const isSpaced = context.style.isSpaced(context.key ?? '', context.models[0]);
  return items.reduce((text, item) => {
    // An empty line after `|+` would become part of its text.
    const gap = isSpaced && !text.endsWith('\n') ? '\n\n' : '\n';
    return text + gap + item;
  });
}

export const blockItem = (value: Json, context: Context): string =>
  (context.key === undefined ? '-' : `${inline(context.key, context.style, false)}:`) +
  blockValue(value, context);
