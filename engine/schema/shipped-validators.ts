// The package holds a validator for each of its own schemas, since code loads faster than Ajv compiles it.
// These say only yes or no, which keeps them small. What is wrong is always told by a compiled one.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fingerprint } from '../system/hash.ts';
import { enginePath } from '../system/paths.ts';
import type { Schema } from './schema.ts';

export const validatorFolder = enginePath('lib/validators');

/** Named by content, so a schema that has changed has none. */
export const validatorFile = (schema: Schema): string =>
  join(validatorFolder, `${fingerprint(JSON.stringify(schema))}.cjs`);

type IsValid = (value: unknown) => boolean;

const loaded = new WeakMap<Schema, IsValid | undefined>();

export function shippedValidator(schema: Schema, formats: object): IsValid | undefined {
  if (!loaded.has(schema)) {
    const file = validatorFile(schema);
    loaded.set(
      schema,
      existsSync(file) ? createRequire(import.meta.url)(file)(formats) : undefined,
    );
  }
  return loaded.get(schema);
}
