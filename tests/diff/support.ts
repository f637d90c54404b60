import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compareVersions, withVersions } from '../../engine/diff/diff.ts';
import { type Files, tempFolder, writeFiles } from '../support/folders.ts';

const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false'];
// Run from a hook, the tests must not reach the repository that the hook belongs to.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')),
);

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();

export function commit(root: string, message = 'Change the site') {
  git(root, 'add', '--all');
  git(root, 'commit', '--allow-empty', '--message', message);
}

/** A repository with one commit, which holds a site in site-config. */
export function repositoryWith(files: Files) {
  const root = tempFolder();
  const site = join(root, 'site-config');
  writeFiles(site, { '_site.yaml': 'name: Example\n', 'index.yaml': page(hero('Home')), ...files });
  git(root, 'init');
  commit(root, 'Start the site');
  return { root, site };
}

/** Writes files, and removes those that are `null`. */
export function edit(site: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    if (content === null) rmSync(join(site, path), { recursive: true });
    else writeFiles(site, { [path]: content });
  }
}

export function diffOf(files: Files, edits: Files) {
  const { site } = repositoryWith(files);
  edit(site, edits);
  return diffSite('HEAD', site);
}

/** Each change as a short list: action, what, and the old and new text. */
export const told = ({ changes }) =>
  changes.map(({ action, what, before, after }) =>
    [action, what, before, after].filter((each) => each !== undefined),
  );

export const nothing = {
  routes: [],
  changes: [],
  atRef: 'sound',
  errors: [],
};
export const page = (...blocks: unknown[]) => ({ blocks });
export const hero = (title: string, rest = {}) => ({ type: 'hero', title, ...rest });
export const svg = (size: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>\n`;

/** What the working copy of a site changes, against the same folder at a git ref. */
export const diffSite = (ref: string, dir: string) =>
  withVersions(ref, dir, async (versions) => compareVersions(versions));
