// A stamp is a short text that changes whenever what it stands for does.
import { readdirSync, type Stats, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fingerprint } from './hash.ts';
import { enginePath } from './paths.ts';

export const absent = 'absent';

/** Changes even if the file's time of modification is set back. */
export function stamp(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? stampOfStats(stats) : absent;
}

export const stampOfStats = ({ ino, size, mtimeMs, ctimeMs }: Stats): string =>
  `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

let engine: string | undefined;

/** Of this copy of Quoin and its libraries, as they were when the process first asked. */
export const engineStamp = (): string =>
  (engine ??= fingerprint(
    [...engineFiles(), ...libraries().flatMap(manifestsOf)].map(stamp).join(),
  ));

const engineFiles = (): string[] =>
  ['lib/command', 'engine/blocks', 'engine/words', 'schemas'].flatMap((part) =>
    readdirSync(enginePath(part), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.js(?:on)?$/.test(file))
      .map((file) => enginePath(part, file)),
  );

const require = createRequire(enginePath('package.json'));

export const libraries = (): string[] => Object.keys(require('./package.json').dependencies);

/** Every place where Node may find a library, in the order that it looks. */
export const manifestsOf = (name: string): string[] =>
  (require.resolve.paths(name) ?? []).map((folder) => join(folder, name, 'package.json'));
