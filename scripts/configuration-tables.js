// Fills the tables of docs/configuration.md from the schemas. With --check, fails if one is stale.
import { readFileSync } from 'node:fs';
import { syncFiles } from '../lib/cli/schemas.js';
import { enginePath } from '../lib/system/paths.js';
import { pageSchema, siteSchema } from '../lib/schema/prepare.js';
import { englishWords } from '../lib/model/words.js';
import { code, common, table as plainTable } from './reference.js';

const keysOf = (schema) => Object.keys(schema?.properties ?? {}).join();

// The reference of blocks lists the keys of these.
const shapes = new Map([
  [keysOf(common('image')), 'picture'],
  [keysOf(common('link')), 'link'],
  [keysOf(common('actions').items), 'button'],
]);
const listedElsewhere = new Set(['words', 'warnings']);

const tables = {
  page: keyTable(pageSchema),
  site: keyTable(siteSchema),
  words: table(
    ['Key', 'Default'],
    Object.entries(englishWords).map(([key, word]) => [code(key), code(word.other ?? word)]),
  ),
};

const file = enginePath('docs/configuration.md');
const text = readFileSync(file, 'utf8')
  .replaceAll('\r\n', '\n')
  .replace(
    /(<!-- generated: (\w+) -->\n).*?(?=<!-- prettier-ignore-end)/gs,
    (_, mark, name) => `${mark}\n${tables[name]}\n\n`,
  );

try {
  syncFiles(new Map([[file, text]]), process.argv.includes('--check'), 'npm run generate');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

function table(head, rows) {
  const escaped = rows.map((cells) => cells.map((cell) => cell.replaceAll('|', '\\|')));
  return plainTable(head, escaped);
}

function keyTable(schema) {
  return table(['Key', 'Value', 'Meaning'], rowsOf(schema, ''));
}

function rowsOf({ properties = {}, required = [] }, prefix) {
  return Object.entries(properties).flatMap(([key, schema]) => {
    // The form reference lists the keys that adjust a form.
    if (schema.formOption) return [];
    const facts = [
      kindOf(schema),
      required.includes(key) && 'required',
      schema.default !== undefined && `${code(schema.default)} by default`,
    ];
    const meaning = schema.description.replace(/[*[]/g, '\\$&');
    const row = [code(prefix + key), facts.filter(Boolean).join('; '), meaning];
    const inner = schema.items ?? schema.anyOf?.[0] ?? schema;
    if (shapes.has(keysOf(inner)) || listedElsewhere.has(prefix + key)) return [row];
    return [row, ...rowsOf(inner, `${prefix}${key}${schema.items ? '[]' : ''}.`)];
  });
}

function kindOf(schema) {
  if (schema.anyOf) return schema.anyOf.map(kindOf).join(' or ');
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.const !== undefined) return code(schema.const);
  if (schema.items) {
    const shape = shapes.get(keysOf(schema.items));
    return shape ? `list of ${shape}s` : 'list';
  }
  const kinds = {
    string: 'text',
    number: 'number',
    integer: 'number',
    boolean: 'true or false',
    object: 'mapping',
  };
  return shapes.get(keysOf(schema)) ?? kinds[schema.type];
}
