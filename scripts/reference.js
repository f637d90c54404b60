// The reference pages, written from the block schemas and the catalogue of diagnostics.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument, YAMLSeq } from 'yaml';
import { errors, warnings } from '../lib/diagnostics/catalogue.js';
import { builtInBlocks } from '../lib/schema/blocks.js';
import { commonBlockKeys, prepare } from '../lib/schema/prepare.js';

const notice = (order, source) =>
  `---\norder: ${order}\n---\n\n<!-- Written by "npm run generate" from ${source}. -->`;
export const code = (text) => `\`${text}\``;
const literally = (text = '') => text.replace(/[\\|*<[_]/g, '\\$&');
export const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const page = (...parts) => `${parts.flat().filter(Boolean).join('\n\n')}\n`;

export function diagnosticsReference() {
  const codes = (catalogue) =>
    table(
      ['Code', 'Meaning'],
      Object.entries(catalogue).map(([name, meaning]) => [code(name), literally(meaning)]),
    );
  return page(
    notice(22, 'engine/diagnostics/catalogue.ts'),
    '# Diagnostics',
    'Every diagnostic of `quoin check` has one of these codes. Codes are permanent, so scripts may match on them; messages and hints may change. [The tutorial](tutorial.md#3-catch-the-mistake) shows how to read one.',
    '## Errors',
    'An error stops a build, and `quoin check` exits with status 1.',
    codes(errors),
    '## Warnings',
    'A warning fails only `quoin check --strict`. Set its level to `off`, `warning` or `error` in `_site.yaml`:',
    '```yaml\nwarnings:\n  unused-asset: off\n  missing-description: error\n```',
    codes(warnings),
  );
}

export const common = (name) => prepare({ $ref: `common.json#/definitions/${name}` });

// Parts that many blocks hold, described once.
const parts = ['image', 'video', 'actions', 'features', 'links'].map((name) => ({
  name,
  schema: common(name),
}));

// Keys that mean the same wherever they stand. A block that takes one as it is only names it.
const usualKeys = {
  ...Object.fromEntries(
    ['eyebrow', 'title', 'text', 'image', 'icon', 'href', 'actions', 'columns'].map((name) => [
      name,
      common(name),
    ]),
  ),
  // It has no shared definition.
  align: builtInBlocks().get('cardGrid').schema.properties.align,
};

export function blocksReference() {
  const blocks = [...builtInBlocks().values()];
  return page(
    notice(19, 'the schema.json and examples.yaml of each block'),
    '# Blocks',
    'A page is a list of these blocks. `quoin dev` shows each with all its examples at `/_blocks`. In the tables, `items[].title` is the key `title` of each item of the list `items`.',
    table(
      ['Type', 'Shows'],
      blocks.map(({ type, schema }) => [
        `[${type}](#${type.toLowerCase()})`,
        literally(schema.description),
      ]),
    ),
    '## Keys of every block',
    keyTable(keyRows({ properties: commonBlockKeys, required: ['type'] })),
    "The first block's `title` is the page's h1. If it has none, the page's `title` is shown above it.",
    '## Usual keys',
    'These mean the same in each block that lists them. They are optional unless it says otherwise.',
    keyTable(keyRows({ properties: usualKeys })),
    blocks.flatMap(blockSection),
    '## Shared parts',
    parts.flatMap(({ name, schema }) => [
      `### The ${name} part`,
      literally(schema.description),
      ...describeKeys(schema.items ?? schema),
    ]),
  );
}

function blockSection({ type, folder, schema }) {
  const all = Object.entries(schema.properties);
  const own = all.filter(([key, property]) => !property.formOption && !(key in commonBlockKeys));
  const defaults = all
    .filter(([key, property]) => key in commonBlockKeys && 'default' in property)
    .map(([key, property]) => code(`${key}: ${property.default}`));
  return [
    `## ${type}`,
    literally(schema.description),
    firstExample(folder),
    ...describeKeys({ ...schema, properties: Object.fromEntries(own) }),
    defaults.length > 0 && `By default it has ${defaults.join(' and ')}.`,
    all.some(([, property]) => property.formOption) &&
      'It also takes [the keys that adjust its form](forms.md#adjust-a-form-in-a-block).',
  ];
}

function firstExample(folder) {
  const document = parseDocument(readFileSync(join(folder, 'examples.yaml'), 'utf8'));
  const list = new YAMLSeq();
  list.add(document.contents.items[0].value);
  document.contents = list;
  document.commentBefore = null;
  return `\`\`\`yaml\n${document.toString({ lineWidth: 0 })}\`\`\``;
}

/** A line that names the usual keys, and a table of the others. */
function describeKeys(schema) {
  const rows = keyRows(schema);
  const own = rows.filter((row) => !isUsual(row));
  const usual = rows
    .filter(isUsual)
    .map(({ path, required }) => code(path) + (required ? ' (required)' : ''));
  return [
    usual.length > 0 && `[Usual keys](#usual-keys): ${usual.join(', ')}.`,
    own.length > 0 && keyTable(own),
  ];
}

function isUsual({ key, property }) {
  const usual = usualKeys[key];
  return (
    usual !== undefined &&
    property.default === usual.default &&
    property.description === usual.description &&
    valueOf(property) === valueOf(usual)
  );
}

const keyTable = (rows) =>
  table(
    ['Key', 'Value', 'Default', 'Meaning'],
    rows.map(({ path, property, required }) => [
      code(path),
      valueOf(property),
      required ? 'required' : defaultOf(property),
      literally(property.description),
    ]),
  );

function defaultOf({ default: value }) {
  if (value === undefined) return '';
  return code(typeof value === 'object' ? JSON.stringify(value) : value);
}

function keyRows({ properties = {}, required = [] }, prefix = '') {
  return Object.entries(properties).flatMap(([key, property]) => {
    const row = { key, path: prefix + key, property, required: required.includes(key) };
    if (partOf(property)) return [row];
    const [inner, step] = property.items ? [property.items, '[].'] : [property, '.'];
    return [row, ...keyRows(inner, row.path + step)];
  });
}

const shapeOf = (schema) => JSON.stringify((schema.items ?? schema).properties);
const partOf = (schema) => parts.find((part) => shapeOf(part.schema) === shapeOf(schema));

const names = {
  link: 'link',
  asset: 'file in `_assets`',
  icon: 'icon name',
  markdown: 'Markdown',
  'inline-markdown': 'inline Markdown',
  form: 'form name',
  blocks: 'list of blocks',
  date: 'date',
  string: 'text',
  number: 'number',
  integer: 'whole number',
  boolean: '`true` or `false`',
  object: 'keys',
  array: 'list',
};

function valueOf(schema) {
  const { format, type, minimum, maximum, maxItems, items } = schema;
  const part = partOf(schema);
  const branches = schema.anyOf ?? schema.oneOf;
  if (part) return `[${part.name}](#the-${part.name}-part)`;
  if (branches) return branches.map(valueOf).join(' or ');
  if (schema.enum || 'const' in schema) return (schema.enum ?? [schema.const]).map(code).join(', ');
  const name =
    names[format] ??
    (items && !items.properties
      ? `list, each ${valueOf(items)}`
      : [type]
          .flat()
          .map((one) => names[one])
          .join(' or '));
  const range = [
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `to ${maximum}`,
  ];
  return [name, ...range, maxItems && `(at most ${maxItems})`].filter(Boolean).join(' ');
}
