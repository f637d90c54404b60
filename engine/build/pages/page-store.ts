import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Page } from '../../site/page.ts';

/** Pages between their reading and their writing: the first in memory, and the rest in a temporary file. */
export class PageStore {
  private readonly maxInMemory: number;
  private readonly pages = new Map<string, Page>();
  private readonly places = new Map<string, { position: number; length: number }>();
  private descriptor?: number;
  private end = 0;

  /** A page takes some 30 kB. */
  constructor(maxInMemory = 3000) {
    this.maxInMemory = maxInMemory;
  }

  add(page: Page): void {
    if (this.pages.size < this.maxInMemory) {
      this.pages.set(page.file, page);
      return;
    }
    const bytes = serialize(page);
    appendFileSync((this.descriptor ??= openNameless()), bytes);
    this.places.set(page.file, { position: this.end, length: bytes.length });
    this.end += bytes.length;
  }

  get(file: string): Page | undefined {
    const place = this.places.get(file);
    if (!place || this.descriptor === undefined) return this.pages.get(file);
    const bytes = Buffer.allocUnsafe(place.length);
    readSync(this.descriptor, bytes, place);
    return deserialize(bytes);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** With no name, it is gone when the process ends, however that comes. */
function openNameless(): number {
  const path = join(tmpdir(), `quoin-${randomUUID()}`);
  const descriptor = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return descriptor;
}
