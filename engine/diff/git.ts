import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../model/failure.ts';
import { printable } from '../model/text.ts';

/**
 * Writes the site folder as it was at `ref` below `scratch`, and returns the copy, which is empty
 * if there was no such folder. It is a real checkout, so that line ends and large-file storage
 * give the same bytes as in the work tree, but through an index of its own.
 */
export function copySiteAt(ref: string, dir: string, scratch: string): string {
  const git = gitIn(dir, join(scratch, 'index'));
  const inside = git(['rev-parse', '--is-inside-work-tree']);
  if (inside.output !== 'true')
    throw wrongCall(`"${dir}" is not in a git repository's work tree. ${inside.complaint}`);

  const run = (args: string[], input?: string) => {
    const { output, complaint } = git(args, input);
    if (output === undefined)
      throw new Failure(printable(`git could not read the site at "${ref}". ${complaint}`));
    return output;
  };
  const tree = join(scratch, 'tree');
  run(['read-tree', findCommit(ref, git)]);
  run(['checkout-index', `--prefix=${tree}/`, '-z', '--stdin'], run(['ls-files', '-z']));
  const copy = join(tree, run(['rev-parse', '--show-prefix']), '.');
  if (isFolderInside(tree, copy)) return copy;
  mkdirSync(join(scratch, 'empty'));
  return join(scratch, 'empty');
}

function findCommit(ref: string, git: ReturnType<typeof gitIn>): string {
  const find = (name: string) =>
    git(['rev-parse', '--verify', '--quiet', '--end-of-options', name]).output;
  // In two steps, since a suffix would change the meaning of a ref such as ":/message".
  const object = find(ref) ?? '';
  const commit = /^[\da-f]+$/.test(object) ? find(`${object}^{commit}`) : undefined;
  if (commit) return commit;
  throw wrongCall(
    `git knows no commit, branch or tag "${ref}" here. Check the name, or fetch it first.`,
  );
}

/** At the ref, the site's name may have been that of a file or a link. */
function isFolderInside(root: string, path: string): boolean {
  if (path !== root && !isFolderInside(root, join(path, '..'))) return false;
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

const wrongCall = (message: string) => new Failure(printable(message).trim(), 2);

// Each of these would have git write to the repository, or run its hooks, for our index.
const settings = [
  'core.splitIndex=false',
  'core.sparseCheckout=false',
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
].flatMap((setting) => ['-c', setting]);

function gitIn(cwd: string, index: string) {
  // Inside a hook these are set for the hook's own folder.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, ...inherited } = process.env;
  const env = { ...inherited, GIT_INDEX_FILE: index };
  return (args: string[], input?: string) => {
    const options = { cwd, env, input, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { error, status, stdout, stderr } = spawnSync('git', [...settings, ...args], options);
    if (error && status === null)
      throw wrongCall(`git could not be run (${error.message}). Install it, and put it on PATH.`);
    return {
      output: status === 0 ? stdout.replace(/\n$/, '') : undefined,
      complaint: stderr.trim() && `git says: ${stderr.trim()}`,
    };
  };
}
