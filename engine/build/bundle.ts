import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { fingerprint } from '../system/hash.ts';
import { enginePath } from '../system/paths.ts';
import type { BlockTypes } from '../schema/blocks.ts';
import { keep, recall, stamp } from '../system/cache.ts';
import type { BundleRequest } from './vite-config.ts';

/** The engine and the blocks, compiled. */
export interface Bundle {
  /** Scripts and the blocks' own assets, by their path in the output. */
  files: Map<string, string | Uint8Array>;
  entry: string;
  /** The few bytes that ask for the entry once the page is painted. */
  starter: string;
  css: string;
  /** For each lazy block type, the scripts that it needs. */
  lazyScripts: Record<string, string[]>;
  /** The code of `prerender.tsx` with all that it imports. */
  renderer: string;
  /** Each source file, with its size and time when it was read. */
  sources: Record<string, string>;
}

export function bundleRequest(types: BlockTypes, base: string, dev = false): BundleRequest {
  const blocks = [...types.values()].map(({ type, component, schema }) => ({
    type,
    component,
    lazy: schema?.lazy === true,
  }));
  return { base, dev, blocks };
}

export type CompileResult = { bundle: Bundle } | { failure: object };

const fileFor = (request: BundleRequest, cache: string): string =>
  join(cache, 'bundles', fingerprint(JSON.stringify([enginePath(), request])));

/** The bundle that the cache holds, if none of its sources has changed. */
export function cachedBundle(request: BundleRequest, cache: string): Bundle | undefined {
  const cached = recall(fileFor(request, cache)) as Bundle | undefined;
  return cached && isFresh(cached) ? cached : undefined;
}

export const isFresh = ({ sources }: Bundle): boolean =>
  Object.entries(sources).every(([path, known]) => stamp(path) === known);

export async function compileBundle(request: BundleRequest, cache: string): Promise<Bundle> {
  const thread = new Worker(enginePath('lib/build/compile.js'), { workerData: request });
  const [result] = (await once(thread, 'message')) as [CompileResult];
  thread.unref();
  if ('failure' in result) throw Object.assign(new Error(), result.failure);
  keep(fileFor(request, cache), result.bundle);
  return result.bundle;
}
