// A build is written into a folder of its own inside the output, which is also its lock on that.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Failure } from '../model/failure.ts';
import { fingerprint } from '../system/hash.ts';
import { isRunning } from '../system/process.ts';
import { filesIn, placeIn } from './folders.ts';

const prefix = '.building-';
const host = fingerprint(hostname());
/** One of these files is in each: the first until the build is whole, and then the second. */
const [writing, ready] = ['writing', 'ready'];
/** In the place of public/, if some of the last build stays: the new files, and a list of those to remove. */
const [changed, staleList] = ['changed', 'stale.json'];
/** A build on another machine, or in another container, shows that it lives by touching its folder. */
const [heartbeat, longestSilence] = [1000, 30_000];
const own = new Set<string>();

export const stagingFolders = (out: string): string[] =>
  readdirSync(out)
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(out, name));

/**
 * Waits until no other build writes to `out`, and gives `work` an empty folder. `commit` puts that
 * in the place of the last build. Given `stale`, the paths to remove from the last public/, it keeps
 * the rest of that, and moves each new file in by itself.
 */
export async function withStaging<Result>(
  out: string,
  onWait: (() => void) | undefined,
  work: (folder: string, commit: (stale?: string[]) => void) => Promise<Result>,
): Promise<Result> {
  const created = mkdirSync(out, { recursive: true });
  let folder = claim(out);
  if (!folder) onWait?.();
  while (!folder) {
    // Two that came at the same moment have both stepped back, and must not meet again.
    await setTimeout(50 + Math.random() * 200);
    folder = claim(out);
  }
  const staging = folder;
  const timer = setInterval(() => touch(staging), heartbeat);
  try {
    return await work(staging, (stale) => commit(staging, out, stale));
  } finally {
    clearInterval(timer);
    remove(staging);
    if (created && readdirSync(out).length === 0) rmSync(created, { recursive: true });
  }
}

/** Each build makes its folder before it looks for others, so at most one finds itself alone. */
function claim(out: string): string | undefined {
  mkdirSync(out, { recursive: true });
  const folder = mkdtempSync(join(out, `${prefix}${host}-${process.pid}-`));
  own.add(basename(folder));
  writeFileSync(join(folder, writing), '');
  const others = stagingFolders(out).filter((other) => other !== folder);
  if (!others.every(isAbandoned)) {
    remove(folder);
    return undefined;
  }
  for (const other of others) {
    if (existsSync(join(other, ready))) moveIn(other, out);
    remove(other);
  }
  return folder;
}

function isAbandoned(folder: string): boolean {
  if (own.has(basename(folder))) return false;
  const [, machine, pid] = /^\.building-(\w+)-(\d+)-/.exec(basename(folder)) ?? [];
  // The first release named no owner. In a container, each run may have the same process id.
  if (!pid || (machine === host && (Number(pid) === process.pid || !isRunning(Number(pid)))))
    return true;
  return Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0) > longestSilence;
}

function touch(folder: string): void {
  if (existsSync(folder)) utimesSync(folder, new Date(), new Date());
}

function commit(folder: string, out: string, stale?: string[]): void {
  if (!existsSync(join(folder, writing)))
    throw new Failure(
      `Another build has taken over "${out}", since this one stood still. Build again.`,
    );
  if (stale) {
    renameSync(join(folder, 'public'), join(folder, changed));
    writeFileSync(join(folder, staleList), JSON.stringify(stale));
  }
  renameSync(join(folder, writing), join(folder, ready));
  moveIn(folder, out);
}

/** Goes on from wherever a killed build had got to. */
function moveIn(folder: string, out: string): void {
  if (existsSync(join(folder, changed))) mergeInto(join(out, 'public'), folder);
  // The manifest moves last: a running server takes it as the sign that the release is whole.
  for (const part of ['public', 'server'].filter((name) => existsSync(join(folder, name)))) {
    if (existsSync(join(out, part))) renameSync(join(out, part), join(folder, `old-${part}`));
    renameSync(join(folder, part), join(out, part));
  }
}

function mergeInto(target: string, folder: string): void {
  const list = join(folder, staleList);
  // First and only once: a new file may take an old name, or one that differs in capitals alone.
  if (existsSync(list)) {
    for (const path of JSON.parse(readFileSync(list, 'utf8')))
      rmSync(join(target, path), { recursive: true, force: true });
    rmSync(list);
  }
  // A page comes after the files that it names.
  const isPage = (path: string) => Number(path.endsWith('.html'));
  for (const path of filesIn(join(folder, changed)).toSorted((a, b) => isPage(a) - isPage(b)))
    renameSync(join(folder, changed, path), placeIn(target, path));
}

/** The marks go first, so that a half-removed folder never passes for a build. */
function remove(folder: string): void {
  for (const name of [writing, ready, ''])
    rmSync(join(folder, name), { recursive: true, force: true });
  own.delete(basename(folder));
}
