// The package holds the bundle of the built-in blocks, so that most sites never run Vite.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { writeWhole } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';
import { enginePath } from '../system/paths.ts';
import { libraries, manifestsOf } from '../system/stamps.ts';
import type { Bundle } from './bundle.ts';
import type { BundleRequest } from './vite-config.ts';

interface Shipped extends Omit<Bundle, 'files' | 'inputs' | 'renderer'> {
  /** The renderer's file, beside this one. */
  rendererName: string;
  files: [path: string, base64: string][];
  /** Those of Quoin's dependencies that are in it. */
  packages: string[];
  /** The engine's files that it was made from. */
  sources: string[];
  /** Of those files, and of the versions of the packages. */
  made: string;
}

const bundlerCode = [
  'shipped-bundle',
  'compile',
  'vite-config',
  'chunks',
  'packages',
  'registries',
].map((name) => `engine/build/${name}.ts`);

export const shippedFolder = enginePath('lib/bundles');

/** Nothing, unless it was made for this request, from the engine and the packages as they are now. */
export function shippedBundle(request: BundleRequest): Bundle | undefined {
  const file = fileFor(request);
  if (!existsSync(file)) return undefined;
  const { files, packages, sources, made, rendererName, ...rest }: Shipped = JSON.parse(
    readFileSync(file, 'utf8'),
  );
  if (made !== sourceFingerprint(sources, packages)) return undefined;
  const rendererFile = join(shippedFolder, rendererName);
  return {
    ...rest,
    rendererFile,
    renderer: readFileSync(rendererFile, 'utf8'),
    files: new Map(files.map(([path, base64]) => [path, Buffer.from(base64, 'base64')])),
    inputs: [],
  };
}

export function shipBundle(
  request: BundleRequest,
  { files, inputs, renderer, ...rest }: Bundle,
): void {
  const packages = libraries().filter((name) =>
    inputs.some(([path]) => withSlashes(path).includes(`/node_modules/${name}/`)),
  );
  const sources = inputs
    .map(([path]) => path)
    .filter((path) => path.startsWith(enginePath('engine', sep)) && !path.endsWith(sep))
    .map((path) => withSlashes(relative(enginePath(), path)))
    .filter((file) => existsSync(enginePath(file)))
    .toSorted();
  const shipped: Shipped = {
    ...rest,
    files: Array.from(files, ([path, content]) => [path, Buffer.from(content).toString('base64')]),
    rendererName: `${fingerprint(renderer)}.mjs`,
    packages,
    sources,
    made: sourceFingerprint(sources, packages),
  };
  writeWhole(join(shippedFolder, shipped.rendererName), renderer);
  writeWhole(fileFor(request), JSON.stringify(shipped));
}

/** The same wherever Quoin is installed, but another once the code that writes it has changed. */
function fileFor(request: BundleRequest): string {
  const portable = JSON.stringify(request, (key, value) =>
    /^(?:component|script)$/.test(key) && typeof value === 'string'
      ? withSlashes(relative(enginePath(), value))
      : value,
  );
  return join(shippedFolder, `${fingerprint(portable + sourceFingerprint(bundlerCode, []))}.json`);
}

/** By content, since an install keeps no file's times. */
function sourceFingerprint(sources: string[], packages: string[]): string {
  const contents = sources
    .map((file) => enginePath(file))
    .map((path) => existsSync(path) && readFileSync(path, 'utf8'));
  return fingerprint([...contents, ...packages.map(versionOf)].join('\0'));
}

function versionOf(name: string): string | undefined {
  const manifest = manifestsOf(name).find((path) => existsSync(path));
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).version;
}

const withSlashes = (path: string): string => path.replaceAll(sep, '/');
