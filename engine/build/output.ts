import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Failure } from '../model/failure.ts';
import { generator, manifestFile } from '../model/release.ts';

const parts = ['public', 'server'];
const stagingPrefix = '.building-';

/** Refuses a folder in which a build could destroy something, or be read back as pages. */
export function checkOutput(out: string, site: string): void {
  const within = relative(resolve(site), resolve(out));
  const isOutside = within.split(sep)[0] === '..' || isAbsolute(within);
  if (!isOutside && !/^(?:\.|_(?!assets|blocks|forms|shared))/.test(within)) {
    throw new Failure(`"${out}" is inside the site folder. Build into a folder beside it.`, 2);
  }
  if (!existsSync(out)) return;
  const held = statSync(out).isDirectory()
    ? readdirSync(out).filter((name) => !name.startsWith('.'))
    : [out];
  const manifest = join(out, manifestFile);
  const isOurs =
    existsSync(manifest) &&
    readFileSync(manifest, 'utf8').startsWith(`{"generator":"${generator}"`);
  if (held.length > 0 && !isOurs) {
    throw new Failure(
      `"${out}" holds files that no build wrote. Empty it, or choose another folder with --out.`,
      2,
    );
  }
}

/** Lets `write` fill an empty folder, and only when it succeeds puts that in the place of the last build. */
export async function replaceOutput<Result>(
  out: string,
  write: (folder: string) => Promise<Result>,
): Promise<Result> {
  const created = mkdirSync(out, { recursive: true });
  const staging = mkdtempSync(join(out, stagingPrefix));
  try {
    const result = await write(staging);
    // The manifest moves last: a running server takes it as the sign that the release is whole.
    for (const part of parts) {
      if (existsSync(join(out, part))) renameSync(join(out, part), join(staging, `old-${part}`));
      renameSync(join(staging, part), join(out, part));
    }
    return result;
  } catch (error) {
    if (created) rmSync(created, { recursive: true, force: true });
    throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** A path below a folder, ready to be written to. */
export function placeIn(folder: string, path: string): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}
