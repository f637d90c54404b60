// Files wait on disk, not in memory, until their post has been judged.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { fileKinds, headSize } from '../../forms/file-kinds.ts';
import type { FileAnswer } from '../../model/form.ts';
import { removeLeftovers } from '../leftovers.ts';

const partSize = 256 * 1024;

/** The files of one post. Close it when the post has been answered. */
export class Uploads {
  readonly files = new Map<string, Upload>();
  /** Fields that were sent more than one file. */
  readonly repeated = new Set<string>();
  /** Fields that were sent a file, though no form asks for one. */
  readonly unasked = new Set<string>();
  readonly #limits: Map<string, number>;
  readonly #folder: string | undefined;

  /** Without a folder, files are measured but not kept. */
  constructor(limits: Map<string, number>, folder: string | undefined) {
    this.#limits = limits;
    this.#folder = folder;
  }

  /** Returns nothing for a file that no form asks for. */
  begin(field: string, name = ''): Upload | undefined {
    const limit = this.#limits.get(field);
    if (limit === undefined) {
      if (name !== '') this.unasked.add(field);
      return undefined;
    }
    if (this.files.has(field)) {
      this.repeated.add(field);
      return undefined;
    }
    const upload = new Upload(name, limit, this.#folder);
    this.files.set(field, upload);
    return upload;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.files.values()].map((upload) => upload.close()));
  }
}

export class Upload {
  readonly #name: string;
  readonly #limit: number;
  readonly #folder: string | undefined;
  readonly #hash = createHash('sha256');
  #head = Buffer.alloc(0);
  #size = 0;
  #handle: FileHandle | undefined;
  #diskError: unknown;

  constructor(name: string, limit: number, folder: string | undefined) {
    this.#name = name
      .replace(/\p{Cc}/gu, '')
      .slice(-255)
      .toWellFormed();
    this.#limit = limit;
    this.#folder = folder;
  }

  /** Null for the nameless, empty part that a browser sends when no file was chosen. */
  get answer(): FileAnswer | null {
    if (this.#name === '' && this.#size === 0) return null;
    return { name: this.#name || 'file', size: this.#size, kinds: fileKinds(this.#head) };
  }

  get sha256(): string {
    return this.#hash.copy().digest('hex');
  }

  /** Returns false, and writes no more, once the file is over its limit. */
  async add(chunk: Buffer): Promise<boolean> {
    if (this.#size < headSize)
      this.#head = Buffer.concat([this.#head, chunk.subarray(0, headSize)]);
    this.#size += chunk.length;
    if (this.#size > this.#limit) return false;
    if (this.#folder === undefined || this.#diskError) return true;
    this.#hash.update(chunk);
    try {
      this.#handle ??= await openNameless(this.#folder);
      await this.#handle.writeFile(chunk);
    } catch (error) {
      // Read on, so that the visitor's answers can be shown again. `read` reports the error.
      this.#diskError = error;
    }
    return true;
  }

  async *read(): AsyncGenerator<Buffer> {
    if (this.#diskError) throw this.#diskError;
    for (let position = 0; position < this.#size;) {
      const part = Buffer.allocUnsafe(Math.min(partSize, this.#size - position));
      const { bytesRead = 0 } = (await this.#handle?.read(part, 0, part.length, position)) ?? {};
      if (bytesRead === 0) throw new Error('An upload was not kept whole.');
      position += bytesRead;
      yield part.subarray(0, bytesRead);
    }
  }

  async close(): Promise<void> {
    await this.#handle?.close();
  }
}

/** Removes the empty files of a process that was killed between the two steps below. */
export const removeOldUploads = (folder: string): Promise<void> =>
  removeLeftovers(folder, (name) => /^\.upload-[\da-f-]{36}$/.test(name));

// A file with no name goes when it is closed, so even a crash leaves no upload lying about.
async function openNameless(folder: string): Promise<FileHandle> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `.upload-${randomUUID()}`);
  const handle = await open(path, 'wx+', 0o600);
  try {
    await rm(path, { force: true });
  } catch (error) {
    await handle.close();
    throw error;
  }
  return handle;
}
