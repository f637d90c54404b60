import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BuildCache, Table } from '../system/cache.ts';
import { absent, stampOfStats } from '../system/stamps.ts';
import { entriesIn } from './folders.ts';

/** The files of an output's public/, as far as making them again would give the same. Paths start there. */
export class LastBuild {
  /** The files that stay as they are, with their sizes. */
  readonly kept = new Map<string, number>();
  readonly folder: string;
  private readonly table: Table<true>;
  private readonly entries: Set<string>;
  private readonly sources = new Map<string, string>();

  /** Make it once no other build can write to `out`. */
  constructor(site: string, out: string, cache: BuildCache) {
    this.folder = join(out, 'public');
    this.table = cache.table('output', resolve(site), resolve(out));
    const isKnown = !this.table.isEmpty && existsSync(this.folder);
    this.entries = new Set(isKnown ? entriesIn(this.folder) : []);
  }

  /** Whether a file can stay. `source` is one stamp for all that it is made from. */
  keep(path: string, source: string): boolean {
    // By its exact name, though the file system may not tell capitals apart.
    const stats = this.entries.has(path) && statSync(`${this.folder}/${path}`, ifPresent);
    const output = stats ? stampOfStats(stats) : absent;
    if (!stats || !this.table.get(path, (name) => (name === 'source' ? source : output))) {
      this.expect(path, source);
      return false;
    }
    this.kept.set(path, stats.size);
    return true;
  }

  /** Notes a file that is being written, so that the next build can keep it. */
  expect(path: string, source: string): void {
    this.sources.set(path, source);
  }

  /** What must go if `written` is moved in beside the kept files. A folder's path ends in a slash. */
  staleBeside(written: string[]): string[] {
    const wanted = new Set(written);
    for (const path of this.kept.keys()) {
      wanted.add(path);
      for (let at = 0; (at = path.indexOf('/', at) + 1);) wanted.add(path.slice(0, at));
    }
    return [...this.entries].filter((path) => !wanted.has(path));
  }

  /** Call it once the new build is in place. Returns the size of each file that was kept or expected. */
  record(): Map<string, number> {
    const sizes = new Map(this.kept);
    for (const [path, source] of this.sources) {
      const stats = statSync(join(this.folder, path));
      sizes.set(path, stats.size);
      this.table.set(path, true, Object.entries({ source, output: stampOfStats(stats) }));
    }
    return sizes;
  }
}

const ifPresent = { throwIfNoEntry: false };
