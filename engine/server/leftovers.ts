import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

/** Removes what a killed process left in a folder. What cannot be removed waits for the next run. */
export async function removeLeftovers(
  folder: string,
  isLeftover: (name: string) => boolean,
): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const remove = (name: string) => rm(join(folder, name), { recursive: true, force: true });
  await Promise.allSettled(names.filter(isLeftover).map(remove));
}
