import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BuildCache, writeWhole } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';
import type { Bundle } from './bundle.ts';

/** The preview asks after each save. */
const names = new WeakMap<Bundle, string>();

/** Puts the renderer where any thread can import it, and returns its URL. */
export function rendererUrl(bundle: Bundle, cache: BuildCache): string {
  const { renderer, rendererFile } = bundle;
  if (rendererFile) return pathToFileURL(rendererFile).href;
  const name = names.get(bundle) ?? `${fingerprint(renderer)}.mjs`;
  names.set(bundle, name);
  const file = join(cache.dir, 'renderers', name);
  if (!existsSync(file)) writeWhole(file, renderer);
  return pathToFileURL(file).href;
}
