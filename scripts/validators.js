// Writes the validators of the built-in schemas for the package, unless they are up to date.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { _ } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compileWith, createAjv } from '../lib/schema/ajv.js';
import { builtInBlocks } from '../lib/schema/blocks.js';
import * as prepared from '../lib/schema/prepare.js';
import { validatorFile, validatorFolder } from '../lib/schema/shipped-validators.js';
import { writeWhole } from '../lib/system/cache.js';
import { fingerprint } from '../lib/system/hash.js';
import { enginePath } from '../lib/system/paths.js';

const schemas = [
  // A shared file has no schema of its own.
  {},
  ...Object.entries(prepared).flatMap(([name, value]) => (name.endsWith('Schema') ? [value] : [])),
  ...Array.from(builtInBlocks().values(), ({ schema }) => schema),
];
const files = new Map(schemas.map((schema) => [validatorFile(schema), schema]));

const compiler = ['scripts/validators.js', 'lib/schema/ajv.js', 'package-lock.json']
  .filter((file) => existsSync(enginePath(file)))
  .map((file) => readFileSync(enginePath(file)));
const head = `// ${fingerprint(Buffer.concat(compiler))}\n`;

for (const [file, schema] of files) {
  if (existsSync(file) && readFileSync(file, 'utf8').startsWith(head)) continue;
  const ajv = createAjv({ code: { source: true, formats: _`formats` } });
  // Inside `not`, Ajv writes no code to describe an error.
  const code = standalone(ajv, compileWith(ajv, { not: { not: schema } }));
  writeWhole(
    file,
    `${head}module.exports = (formats, module = {}) => {{${code}\nreturn module.exports}};\n`,
  );
}
for (const name of readdirSync(validatorFolder)) {
  const file = join(validatorFolder, name);
  if (name.endsWith('.cjs') && !files.has(file)) rmSync(file);
}
