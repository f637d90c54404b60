import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Problem, quote, startOf } from '../diagnostics/problem.ts';
import { Failure } from '../model/failure.ts';
import { stamp } from '../system/stamps.ts';

/** The files of a site, by role. Paths are relative to the site folder. */
export interface Folder {
  dir: string;
  settings?: string;
  pages: string[];
  /** These three map a name, as content writes it, to a file. */
  forms: Map<string, string>;
  shared: Map<string, string>;
  assets: Map<string, string>;
  /** Files of the site's own blocks. */
  blockFiles: string[];
  /** The stamp of each file above, taken before any is read. */
  stamps: Map<string, string>;
  /** Files that are passed over with an error, by the path that they would have had. */
  refused: Map<string, Problem>;
  problems: Problem[];
}

export const contentEnding = /\.(?:ya?ml|json)$/i;

export function scanFolder(dir: string): Folder {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`There is no site folder at "${dir}". Name one, or run "quoin init".`, 2);
  }
  const folder: Folder = {
    dir,
    pages: [],
    forms: new Map(),
    shared: new Map(),
    assets: new Map(),
    blockFiles: [],
    stamps: new Map(),
    refused: new Map(),
    problems: [],
  };
  const named = new Map([
    ['_forms', folder.forms],
    ['_shared', folder.shared],
  ]);
  const settings = new Map<string, string>();
  for (const file of walk(folder, '', [realpathSync(dir)])) {
    const [top = '', ...rest] = file.split('/');
    // macOS spells accented file names with separate accents; editors type them as one letter.
    const name = rest.join('/').normalize();
    const names = named.get(top);
    if (top === '_assets') folder.assets.set(name, file);
    else if (top === '_blocks') folder.blockFiles.push(file);
    else if (/\.(?:ya?ml|json)\.txt$/i.test(file))
      passOver(folder, file.slice(0, -4), savedAsText(file));
    else if (!contentEnding.test(file)) continue;
    else if (names) claim(folder, names, name.replace(contentEnding, ''), file);
    else if (file.replace(contentEnding, '') === '_site') claim(folder, settings, '_site', file);
    else if (!/(?:^|\/)_/.test(file)) folder.pages.push(file);
  }
  folder.settings = settings.get('_site');
  const byName = [settings, folder.forms, folder.shared, folder.assets];
  const files = [folder.pages, folder.blockFiles, ...byName.map((names) => [...names.values()])];
  for (const file of files.flat()) folder.stamps.set(file, stamp(join(dir, file)));
  return folder;
}

/** Why a file, or a folder above it, was passed over. `path` may lack a content file's ending. */
export function refusalOf({ refused }: Folder, path: string): Problem | undefined {
  const isAt = (file: string) => `${path}/`.startsWith(`${file.replace(contentEnding, '')}/`);
  return [...refused].find(([file]) => file === path || isAt(file))?.[1];
}

function passOver(folder: Folder, path: string, problem: Problem): void {
  folder.refused.set(path, problem);
  folder.problems.push(problem);
}

// Notepad and TextEdit add this ending, and the desktop then hides it.
const savedAsText = (file: string): Problem => ({
  code: 'invalid-route',
  span: startOf(file),
  message: 'This file was saved with .txt at the end of its name, so it is not part of the site.',
  hint: `Rename it to ${file.slice(0, -4)}.`,
});

function claim(folder: Folder, names: Map<string, string>, name: string, file: string): void {
  const first = names.get(name);
  if (first === undefined) names.set(name, file);
  else {
    folder.problems.push({
      code: 'duplicate-name',
      span: startOf(file),
      other: startOf(first),
      message: `The name ${quote(name)} is already taken by {other}.`,
      hint: 'Remove or rename one of the two files.',
    });
  }
}

// Files that operating systems leave in folders that someone has opened.
const litter = new Set(['node_modules', 'Thumbs.db', 'desktop.ini']);

/** `trail` holds the real paths of the folders above, the site folder first. */
function* walk(folder: Folder, prefix: string, trail: string[]): Generator<string> {
  const here = trail.at(-1) ?? '';
  const entries = readdirSync(here, { withFileTypes: true });
  for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.') || litter.has(entry.name)) continue;
    const file = prefix + entry.name;
    let path = join(here, entry.name);
    if (entry.isSymbolicLink()) {
      path = existsSync(path) ? realpathSync(path) : '';
      if (!path.startsWith(trail[0] + sep) || trail.includes(path)) {
        passOver(folder, file, {
          code: 'outside-site',
          span: startOf(file),
          message: 'This symbolic link leads to no file inside the site folder.',
          hint: 'Put a copy of the file in its place.',
        });
        continue;
      }
    }
    const kind = entry.isSymbolicLink() ? statSync(path) : entry;
    if (kind.isDirectory()) yield* walk(folder, `${file}/`, [...trail, path]);
    else if (kind.isFile()) yield file;
  }
}
