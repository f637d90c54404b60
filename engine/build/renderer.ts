import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fingerprint } from '../system/hash.ts';
import type { Bundle } from './bundle.ts';
import { writeWhole } from '../system/cache.ts';

/** Puts the renderer where any thread can import it, and returns its URL. */
export function rendererUrl({ renderer }: Bundle, cache: string): string {
  const file = join(cache, 'renderers', `${fingerprint(renderer)}.mjs`);
  if (!existsSync(file)) writeWhole(file, renderer);
  return pathToFileURL(file).href;
}
