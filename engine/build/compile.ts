// Runs Vite. It has a thread of its own, so that pages are read meanwhile.
import { readdirSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { build, type Rolldown } from 'vite';
import { enginePath } from '../system/paths.ts';
import { messageOf } from '../model/failure.ts';
import type { Bundle, CompileResult } from './bundle.ts';
import { stamp } from '../system/cache.ts';
import { type BundleRequest, viteConfig } from './vite-config.ts';

const started = Date.now();
const result: CompileResult = await compile(workerData).then(
  (bundle) => ({ bundle }),
  (error: unknown) => ({ failure: describe(error) }),
);
parentPort?.postMessage(result, []);

async function compile(request: BundleRequest): Promise<Bundle> {
  const run = async (side: 'browser' | 'server') =>
    ((await build(viteConfig(request, side))) as Rolldown.RolldownOutput).output;
  const [browser, server] = await Promise.all([run('browser'), run('server')]);
  const chunks = browser.filter((item) => item.type === 'chunk');
  const entryNamed = (name: string) =>
    chunks.find((chunk) => chunk.isEntry && chunk.name === name)?.fileName ?? '';
  const entry = entryNamed('client');
  const content = (item: (typeof browser)[number]) =>
    item.type === 'chunk' ? item.code : item.source;
  const isCss = ({ fileName }: { fileName: string }) => fileName.endsWith('.css');
  const withImports = (name: string): string[] => [
    name,
    ...(chunks.find((chunk) => chunk.fileName === name)?.imports.flatMap(withImports) ?? []),
  ];
  const scriptsOf = (component: string) =>
    chunks
      .filter((chunk) => chunk.moduleIds.includes(component.replaceAll('\\', '/')))
      .flatMap((chunk) => withImports(chunk.fileName));
  const lazy = request.blocks.filter((block) => block.lazy);
  return {
    files: new Map(
      browser.filter((item) => !isCss(item)).map((item) => [item.fileName, content(item)]),
    ),
    entry,
    starter: entryNamed('start'),
    css: browser
      .filter(isCss)
      .map((item) => Buffer.from(content(item)).toString())
      .join(''),
    lazyScripts: Object.fromEntries(
      lazy.map(({ type, component }) => [
        type,
        scriptsOf(component).filter((name) => name !== entry),
      ]),
    ),
    renderer: server[0].code,
    sources: Object.fromEntries(
      sourcesOf(request, [...chunks, server[0]]).map((path) => [path, stampAsRead(path)]),
    ),
  };
}

function sourcesOf({ blocks }: BundleRequest, chunks: Rolldown.OutputChunk[]): string[] {
  const modules = chunks.flatMap((chunk) => chunk.moduleIds).filter((id) => isAbsolute(id));
  // A stylesheet may import files that are no modules, and a file of re-exports leaves no code.
  const folders = [
    enginePath('engine/app'),
    ...blocks.map(({ component }) => join(component, '..')),
  ];
  const beside = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const tools = ['compile.js', 'vite-config.js'].map((name) => enginePath('lib/build', name));
  return [
    ...new Set([
      ...modules.map((id) => id.replace(/\?.*/, '')),
      ...beside,
      ...tools,
      enginePath('engine/index.ts'),
      enginePath('package.json'),
    ]),
  ];
}

/** A file that was saved while it was being compiled must not pass for unchanged. */
function stampAsRead(path: string): string {
  return (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) < started ? stamp(path) : '';
}

/** Between threads an error loses all but its message. */
function describe(error: unknown): object {
  const plain = (each: unknown) =>
    JSON.parse(JSON.stringify({ ...(each as object), message: messageOf(each) }));
  const { errors } = error as { errors?: unknown[] };
  return { message: messageOf(error), errors: (errors ?? [error]).map(plain) };
}
