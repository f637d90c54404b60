// The one cache of check, dev and build. A value is kept with the stamps of all that it was made
// from, names that were looked for in vain among them, and holds while each stamp does.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { fingerprint } from './hash.ts';
import { enginePath } from './paths.ts';
import { engineStamp } from './stamps.ts';

export type Inputs = [name: string, stamp: string][];

interface Entry<Value> {
  value: Value;
  /** Of the inputs, each as one text, which loads faster than a list. */
  names: string;
  stamps: string;
}

const separator = '\0';

type Entries<Value> = Map<string, Entry<Value>>;

export class BuildCache {
  /** Files that are named by their content, such as resized pictures, go here too. */
  readonly dir: string;
  private readonly isLasting: boolean;
  private readonly tables = new Map<string, Table<unknown>>();

  /** Unless `lasting`, or where it cannot be written, it starts empty and goes at exit. */
  constructor(lasting: boolean) {
    const dir = resolve(process.env.QUOIN_CACHE_DIR || '.quoin');
    this.isLasting = lasting && prepareFolder(dir);
    this.dir = this.isLasting ? dir : scratchFolder();
  }

  /** `identity` tells the tables of one kind apart, such as those of two sites. */
  table<Value>(kind: string, ...identity: unknown[]): Table<Value> {
    const file = join(this.dir, kind, fingerprint(JSON.stringify([enginePath(), identity])));
    if (!this.tables.has(file)) this.tables.set(file, new Table(this.isLasting ? file : undefined));
    return this.tables.get(file) as Table<Value>;
  }

  save(): void {
    for (const table of this.tables.values()) table.save();
  }
}

/** A table is written whole again once this share of it has changed. Until then, only the changes are. */
const mostChanged = 0.1;

export class Table<Value> {
  /** Absent, if nothing is kept. */
  private readonly file?: string;
  /** Each entry proves itself by its stamps, so these two need not be from the same run. */
  private whole: Entries<Value>;
  private readonly changes: Entries<Value>;
  /** Only these are saved, so the entries of deleted files do not pile up. */
  private readonly used: Entries<Value> = new Map();
  private hasChanged = false;

  constructor(file?: string) {
    this.file = file;
    this.whole = file ? load(file) : new Map();
    this.changes = file ? load(`${file}-changes`) : new Map();
  }

  get isEmpty(): boolean {
    return this.whole.size + this.used.size === 0;
  }

  get(key: string, stampOf: (name: string) => string): Value | undefined {
    const entry = this.used.get(key) ?? this.changes.get(key) ?? this.whole.get(key);
    if (!entry) return undefined;
    const stamps = entry.names.split(separator).map((name) => stampOf(name));
    if (stamps.join(separator) !== entry.stamps) return undefined;
    this.used.set(key, entry);
    return entry.value;
  }

  /** Take the stamps before the work, so that a save during it shows as a change. */
  set(key: string, value: Value, inputs: Inputs): void {
    this.used.set(key, {
      value,
      names: inputs.map(([name]) => name).join(separator),
      stamps: inputs.map(([, stamp]) => stamp).join(separator),
    });
    this.hasChanged = true;
  }

  save(): void {
    const { file, used, whole } = this;
    if (!file || !this.hasChanged) return;
    this.hasChanged = false;
    const changes = new Map([...used].filter(([key, entry]) => whole.get(key) !== entry));
    const outdated = whole.size - (used.size - changes.size);
    if (Math.max(changes.size, outdated) < whole.size * mostChanged) {
      store(`${file}-changes`, changes);
      return;
    }
    store(file, (this.whole = new Map(used)));
    rmSync(`${file}-changes`, { force: true });
  }
}

const store = <Value>(file: string, entries: Entries<Value>): void =>
  writeWhole(file, serialize([engineStamp(), entries]));

/** A table that is absent, damaged, or from another Node or Quoin is just empty. */
function load<Value>(file: string): Entries<Value> {
  const current = engineStamp();
  try {
    const [engine, entries] = deserialize(readFileSync(file));
    return engine === current ? entries : new Map();
  } catch {
    return new Map();
  }
}

function prepareFolder(dir: string): boolean {
  try {
    if (mkdirSync(dir, { recursive: true })) writeFileSync(join(dir, '.gitignore'), '*\n');
    accessSync(dir, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function scratchFolder(): string {
  const scratch = mkdtempSync(join(tmpdir(), 'quoin-'));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  return scratch;
}

/** Another process that shares the cache never sees half a file. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  const partial = `${file}.${randomUUID()}`;
  writeFileSync(partial, content);
  renameSync(partial, file);
}
