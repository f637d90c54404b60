import { randomUUID } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/** The folder for work that later builds can reuse. Unless `lasting`, it is empty and goes at exit. */
export function openCache(lasting: boolean): string {
  if (!lasting) {
    const scratch = mkdtempSync(join(tmpdir(), 'quoin-'));
    process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
    return scratch;
  }
  const dir = resolve(process.env.QUOIN_CACHE_DIR || '.quoin');
  if (mkdirSync(dir, { recursive: true })) writeFileSync(join(dir, '.gitignore'), '*\n');
  return dir;
}

/** Changes whenever the file does, even if its time of modification is set back. */
export function stamp(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

/** Another build that shares the cache never sees half a file. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  const partial = `${file}.${randomUUID()}`;
  writeFileSync(partial, content);
  renameSync(partial, file);
}

export const keep = (file: string, value: unknown): void => writeWhole(file, serialize(value));

/** What `keep` wrote. An entry that is absent, damaged or from a newer Node is just a miss. */
export function recall(file: string): unknown {
  try {
    return deserialize(readFileSync(file));
  } catch {
    return undefined;
  }
}
