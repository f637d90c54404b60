import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Failure } from '../model/failure.ts';
import { generator, manifestFile } from '../model/release.ts';
import { stagingFolders } from './staging.ts';

/** Refuses a folder in which a build could destroy something, or be read back as pages. */
export function checkOutput(out: string, site: string): void {
  const within = relative(resolve(site), resolve(out));
  const isOutside = within.split(sep)[0] === '..' || isAbsolute(within);
  if (!isOutside && !/^(?:\.|_(?!assets|blocks|forms|layouts|public|shared))/.test(within)) {
    throw new Failure(`"${out}" is inside the site folder. Build into a folder beside it.`, 2);
  }
  if (!existsSync(out)) return;
  const held = statSync(out).isDirectory()
    ? readdirSync(out).filter((name) => !name.startsWith('.'))
    : [out];
  // A build that was killed while it moved in has left the manifest in its own folder.
  if (
    held.length > 0 &&
    !(statSync(out).isDirectory() && [out, ...stagingFolders(out)].some(isBuild))
  ) {
    throw new Failure(
      `"${out}" holds files that no build wrote. Empty it, or choose another folder with --out.`,
      2,
    );
  }
}

function isBuild(folder: string): boolean {
  const manifest = join(folder, manifestFile);
  return (
    existsSync(manifest) && readFileSync(manifest, 'utf8').startsWith(`{"generator":"${generator}"`)
  );
}
