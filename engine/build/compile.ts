// Runs Vite. It has a thread of its own, so that pages are read meanwhile.
import { parentPort, workerData } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { messageOf } from '../model/failure.ts';
import { enginePath } from '../system/paths.ts';
import { stampInputs } from './bundle-inputs.ts';
import type { Bundle, CompileResult } from './bundle.ts';
import { type BundleRequest, viteConfig } from './vite-config.ts';

const started = Date.now();
const result: CompileResult = await compile(workerData).then(
  (bundle) => ({ bundle }),
  (error: unknown) => ({ failure: describe(error) }),
);
parentPort?.postMessage(result, []);

async function compile(request: BundleRequest): Promise<Bundle> {
  const read = new Set<string>();
  const run = async (side: 'browser' | 'server') =>
    ((await build(viteConfig(request, side, read))) as Rolldown.RolldownOutput).output;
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
  const weightOf = (isEntry: boolean) =>
    chunks
      .filter((chunk) => chunk.isEntry === isEntry)
      .reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  const react = scriptsOf(enginePath('engine/app/islands/hydrate.tsx'));
  return {
    files: new Map(
      [...server.slice(1), ...browser]
        .filter((item) => !isCss(item))
        .map((item) => [item.fileName, content(item)]),
    ),
    entry,
    starter: entryNamed('start'),
    weights: { script: weightOf(true), onDemand: weightOf(false) },
    // The browser's code leaves out the shell, and so its styles.
    css: server
      .filter(isCss)
      .map((item) => Buffer.from(content(item)).toString())
      .join(''),
    blockScripts: Object.fromEntries(
      request.blocks.map(({ type, component }) => [
        type,
        [...react, ...scriptsOf(component)].filter((name) => name !== entry),
      ]),
    ),
    renderer: server[0].code,
    inputs: stampInputs(read, started),
  };
}

/** Between threads an error loses all but its message. */
function describe(error: unknown): object {
  const plain = (each: unknown) =>
    JSON.parse(JSON.stringify({ ...(each as object), message: messageOf(each) }));
  const { errors } = error as { errors?: unknown[] };
  return { message: messageOf(error), errors: (errors ?? [error]).map(plain) };
}
