import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Failure, messageOf } from '../model/failure.ts';
import type { AssetCopy } from '../site/notes.ts';
import { writeWhole } from '../system/cache.ts';

/** Change this with the settings below, so that no cache serves the old encoding. */
const encoding = 'webp-78';

/** The file on disk that is published at `path`: the asset itself, or its resized copy in the cache. */
export async function sourceOf(
  path: string,
  { file, width }: AssetCopy,
  dir: string,
  cache: string,
): Promise<string> {
  const original = resolve(dir, file);
  if (!width) return original;
  const resized = join(cache, encoding, basename(path));
  if (existsSync(resized)) return resized;
  const { default: sharp } = await import('sharp');
  try {
    writeWhole(
      resized,
      await sharp(original).autoOrient().resize({ width }).webp({ quality: 78 }).toBuffer(),
    );
  } catch (error) {
    throw new Failure(
      `${join(dir, file)} cannot be resized. Save the picture again. (${messageOf(error)})`,
    );
  }
  return resized;
}
