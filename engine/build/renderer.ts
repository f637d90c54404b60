import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BuildCache, writeWhole } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';
import type { Bundle } from './bundle.ts';

/** Puts the renderer where any thread can import it, and returns its URL. */
export function rendererUrl({ renderer }: Bundle, cache: BuildCache): string {
  const file = join(cache.dir, 'renderers', `${fingerprint(renderer)}.mjs`);
  if (!existsSync(file)) writeWhole(file, renderer);
  return pathToFileURL(file).href;
}
