// What a bundle is made from, as the bundler reports it, and what could change where an import leads.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, resolve, sep } from 'node:path';
import type { CSSOptions, Plugin } from 'vite';
import type { Inputs } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';
import { enginePath } from '../system/paths.ts';
import { absent, stamp } from '../system/stamps.ts';

type PostcssPlugin = NonNullable<
  Exclude<CSSOptions['postcss'], string | undefined>['plugins']
>[number];

/** Adds to `read` every module, whether or not it leaves code, and every file that is emitted. */
export const recordModules = (read: Set<string>): Plugin => ({
  name: 'quoin:inputs',
  generateBundle(_options, output) {
    for (const id of this.getModuleIds()) read.add(id.replace(/\?.*/, ''));
    for (const item of Object.values(output))
      if (item.type === 'asset')
        for (const name of item.originalFileNames) read.add(resolve(enginePath(), name));
  },
});

/** Adds to `read` the files that a stylesheet imports, which are no modules. */
export const recordStyles = (read: Set<string>): PostcssPlugin => ({
  postcssPlugin: 'quoin:inputs',
  AtRule: {
    // CSS Modules report no file that a value comes from.
    value({ params, source }) {
      const from = / from ["'](.+)["']$/.exec(params)?.[1];
      if (from && source?.input.file) read.add(resolve(dirname(source.input.file), from));
    },
  },
  OnceExit(_root, { result }) {
    for (const { type, file } of result.messages) if (type === 'dependency') read.add(file);
  },
});

/** A path that ends in a separator stands for the names in that folder. */
export function inputStamp(path: string): string {
  if (!path.endsWith(sep)) return stamp(path);
  if (!existsSync(path)) return absent;
  return fingerprint(
    readdirSync(path)
      .filter((name) => !/^\.|~$/.test(name))
      .join('/'),
  );
}

/** The stamps of what was read since `started`, and of the places where an import was looked for. */
export function stampInputs(read: Set<string>, started: number): Inputs {
  const files = [...read].filter((id) => isAbsolute(id)).map((id) => resolve(id));
  const own = files.filter((file) => !file.includes(`${sep}node_modules${sep}`));
  // `./x` leads to x.ts before x.tsx, and to either before x/index.ts.
  const folders = own.flatMap((file) =>
    parse(file).name === 'index' && file !== enginePath('engine/index.ts')
      ? [dirname(file), dirname(dirname(file))]
      : dirname(file),
  );
  const above = new Set([...new Set(folders)].flatMap(ancestorsOf));
  const paths = [
    ...files,
    ...folders.map((folder) => join(folder, sep)),
    ...[...above].flatMap((folder) =>
      ['package.json', 'tsconfig.json', `node_modules${sep}`].map((name) => join(folder, name)),
    ),
  ];
  // What was saved while it was being compiled must not pass for unchanged.
  const isSettled = (path: string) =>
    (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) < started;
  return [...new Set(paths)].map((path) => [path, isSettled(path) ? inputStamp(path) : '']);
}

const ancestorsOf = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
