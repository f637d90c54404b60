// A store that is being copied holds visitors' files, so no part of it may be left lying about.
import { existsSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRunning } from '../../system/process.ts';
import { removeLeftovers } from '../leftovers.ts';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const fileName = 'leads.sqlite';

/** Gives `work` the path for a store, in a private folder that goes afterwards, or on a signal. */
export async function withScratchFile<T>(
  parent: string,
  work: (file: string) => Promise<T>,
): Promise<T> {
  for (const place of new Set([parent, tmpdir()])) {
    await removeLeftovers(place, (name) => isAbandoned(place, name));
  }
  const folder = await mkdtemp(join(parent, `.quoin-${process.pid}-`));
  function remove(): void {
    for (const signal of signals) process.off(signal, interrupt);
    rmSync(folder, { recursive: true, force: true });
  }
  function interrupt(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }
  for (const signal of signals) process.on(signal, interrupt);
  try {
    return await work(join(folder, fileName));
  } finally {
    remove();
  }
}

function isAbandoned(parent: string, name: string): boolean {
  const match = /^\.quoin-(?:(\d+)-)?[A-Za-z\d]{6}$/.exec(name);
  if (!match || !existsSync(join(parent, name, fileName))) return false;
  // The first release put no process id in the name. In a container, each run may have the same one.
  const owner = Number(match[1] ?? process.pid);
  return owner === process.pid || !isRunning(owner);
}
