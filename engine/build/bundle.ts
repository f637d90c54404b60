import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { BlockTypes } from '../schema/blocks.ts';
import { BuildCache, type Inputs } from '../system/cache.ts';
import { enginePath } from '../system/paths.ts';
import { inputStamp } from './bundle-inputs.ts';
import type { BundleRequest } from './vite-config.ts';

/** The engine and the blocks, compiled. */
export interface Bundle {
  /** Scripts and the blocks' own assets, by their path in the output. */
  files: Map<string, string | Uint8Array>;
  entry: string;
  /** The few bytes that ask for the entry once the page is painted. */
  starter: string;
  css: string;
  /** For each block type, the scripts that it needs to run in the browser, React among them. */
  blockScripts: Record<string, string[]>;
  /** Bytes after gzip: of the scripts that every page loads, and of all others. */
  weights: { script: number; onDemand: number };
  /** The code of `prerender.tsx` with all that it imports. */
  renderer: string;
  /** Where the package holds that, if it does. */
  rendererFile?: string;
  /** The files and folders that it was made from. */
  inputs: Inputs;
}

export function bundleRequest(types: BlockTypes, base: string, dev = false): BundleRequest {
  const blocks = [...types.values()].map(({ type, component, schema }) => ({
    type,
    component,
    hydrate: schema?.hydrate ?? 'load',
    staticWhen: schema?.staticWhen,
    script: [component.replace(/\.tsx$/, '.script.ts')].find((path) => existsSync(path)),
  }));
  return { base, dev, blocks };
}

export type CompileResult = { bundle: Bundle } | { failure: object };

/** From the cache, unless something that the bundler read or looked for has changed. */
export async function bundleFor(request: BundleRequest, cache: BuildCache): Promise<Bundle> {
  const table = cache.table<Bundle>('bundles', request);
  const cached = table.get('bundle', inputStamp);
  if (cached) return cached;
  const thread = new Worker(enginePath('lib/command/compile.js'), { workerData: request });
  const [result] = (await once(thread, 'message')) as [CompileResult];
  thread.unref();
  if ('failure' in result) throw Object.assign(new Error(), result.failure);
  table.set('bundle', result.bundle, result.bundle.inputs);
  // A site with errors is not built, and its next build should not have to compile again.
  cache.save();
  return result.bundle;
}
