import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Failure, messageOf } from '../model/failure.ts';
import type { AssetCopy } from '../site/notes.ts';
import { encodePicture, encoderVersion } from '../site/pictures.ts';
import { BuildCache, writeWhole } from '../system/cache.ts';
import { fingerprint } from '../system/hash.ts';

/** The file on disk that is published at `path`: the asset itself, or its encoded copy in the cache. */
export async function sourceOf(
  path: string,
  { file, encoding }: AssetCopy,
  dir: string,
  cache: BuildCache,
): Promise<string> {
  const original = resolve(dir, file);
  if (!encoding) return original;
  const encoded = join(cache.dir, encoderVersion, basename(path));
  if (existsSync(encoded)) return encoded;
  const bytes = await readFile(original);
  // The cache would keep the new picture under the name of the old.
  if (!path.includes(fingerprint(bytes)))
    throw new Failure(`${join(dir, file)} has changed since it was checked. Try again.`);
  try {
    writeWhole(encoded, await encodePicture(bytes, encoding));
  } catch (error) {
    throw new Failure(
      `${join(dir, file)} cannot be resized. Save the picture again. (${messageOf(error)})`,
    );
  }
  return encoded;
}
