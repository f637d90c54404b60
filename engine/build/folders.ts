import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A path below a folder, ready to be written to. */
export function placeIn(folder: string, path: string): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

/** All that is below a folder, by paths with slashes. That of a folder ends in one. */
export const entriesIn = (folder: string, prefix = ''): string[] =>
  readdirSync(`${folder}/${prefix}`, { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    return entry.isDirectory() ? [`${path}/`, ...entriesIn(folder, `${path}/`)] : path;
  });

export const filesIn = (folder: string): string[] =>
  entriesIn(folder).filter((path) => !path.endsWith('/'));
