import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generatedFiles } from '../schema/generated.ts';

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Fails rather than replace a file. */
export function create(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { flag: 'wx' });
}

/** Writes what `quoin schemas` does. A block whose schema is broken is left to `quoin check`. */
export async function writeGenerated(site: string): Promise<void> {
  for (const [path, text] of (await generatedFiles(site)).files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
