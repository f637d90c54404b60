// What is known of each file in _assets. Pictures take time to decode, so this comes before the pages.
import { readFileSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { assetFolder } from '../model/routes.ts';
import type { Folder } from '../source/folder.ts';
import { BuildCache } from '../system/cache.ts';
import { fingerprint, fingerprintFile } from '../system/hash.ts';
import { absent } from '../system/stamps.ts';
import { inspectPicture, type PictureFacts } from './pictures.ts';

export interface Asset {
  file: string;
  /** The published path, without its ending. */
  stem: string;
  ending: string;
  picture?: PictureFacts;
  fault?: 'too-large' | 'unreadable';
}

/** By file. */
export type AssetFacts = Map<string, Asset>;

const maxSize = 2 ** 31 - 1;
const pictureEnding = /^\.(?:svg|png|jpe?g|gif|webp|avif)$/;
/** Enough to keep Node's four threads for sharp busy while the next files are read. */
const atOnce = 8;

export async function inspectAssets(folder: Folder, cache?: BuildCache): Promise<AssetFacts> {
  const table = cache?.table<Asset>('assets', resolve(folder.dir));
  const stampOf = (file: string) => folder.stamps.get(file) ?? absent;
  const facts: AssetFacts = new Map();
  const files = folder.assets.values();
  async function work(): Promise<void> {
    for (const file of files) {
      const known = table?.get(file, stampOf);
      const asset = known ?? (await inspect(folder.dir, file));
      if (!known && !asset.fault) table?.set(file, asset, [[file, stampOf(file)]]);
      facts.set(file, asset);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  return facts;
}

async function inspect(dir: string, file: string): Promise<Asset> {
  const path = join(dir, file);
  const { name, ext } = posix.parse(file);
  const ending = ext.toLowerCase();
  const unusable = { file, stem: '', ending };
  let content: string;
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size > maxSize) return { ...unusable, fault: 'too-large' };
    bytes = pictureEnding.test(ending) ? readFileSync(path) : undefined;
    content = bytes ? fingerprint(bytes) : await fingerprintFile(path);
  } catch {
    return { ...unusable, fault: 'unreadable' };
  }
  const stem = `${assetFolder}/${name.replace(/[^a-z\d]+/gi, '-').toLowerCase()}-${content}`;
  const picture = bytes && (await inspectPicture(bytes, ending));
  return { file, stem, ending, picture };
}
