import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type GitOptions, type GitResult, runGit } from '../../diff/run-git.ts';
import { gitFailure, ProposalFailure } from './failure.ts';

/** A file's mode and object id, as in `100644 e69de29…`. Empty for no file. */
export type Entry = string;
/** By path in the site folder. */
export type Entries = Map<string, Entry>;

export interface RepositoryOptions {
  /** The site folder. */
  dir: string;
  /** How many milliseconds git may be silent. */
  patience?: number;
}

// For commits that stay on this computer: they need no identity, and repeat rather than pile up.
const nobody = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Quoin'],
    [`GIT_${role}_EMAIL`, 'quoin@localhost'],
    [`GIT_${role}_DATE`, '2000-01-01T00:00:00Z'],
  ]),
);

/** The user's checkout. Nothing here writes to its HEAD, index, stash or files. */
export class Repository {
  readonly dir: string;
  readonly scratch: string;
  readonly patience: number;
  /** The site folder's path in the repository, with its slash. */
  prefix = '';
  head = '';
  /** Empty if HEAD is detached. */
  branch = '';

  private constructor({ dir, patience = 60_000 }: RepositoryOptions, scratch: string) {
    this.dir = dir;
    this.scratch = scratch;
    this.patience = patience;
  }

  static async open(options: RepositoryOptions, scratch: string): Promise<Repository> {
    const repository = new Repository(options, scratch);
    const prefix = await repository.attempt(['rev-parse', '--show-prefix']);
    if (prefix.output === undefined) {
      if (!/not a git repository/i.test(prefix.messages)) throw gitFailure(prefix);
      throw new ProposalFailure(
        'This site is not in a git repository, so there is nothing to compare it with. Ask a developer to put it in one.',
      );
    }
    const head = await repository.ask('rev-parse', '--verify', '--quiet', 'HEAD');
    if (!head)
      throw new ProposalFailure(
        'The site’s git repository has no commit yet, so there is nothing to compare it with. Ask a developer to commit the site and push it.',
      );
    repository.prefix = prefix.output;
    repository.head = head;
    repository.branch = (await repository.ask('branch', '--show-current')) ?? '';
    return repository;
  }

  attempt(args: string[], options?: GitOptions): Promise<GitResult> {
    return runGit(this.dir, args, { ...options, patience: this.patience });
  }

  /** Nothing, if git has no answer. */
  async ask(...args: string[]): Promise<string | undefined> {
    return (await this.attempt(args)).output || undefined;
  }

  async run(args: string[], options?: GitOptions): Promise<string> {
    const result = await this.attempt(args, options);
    if (result.output === undefined) throw gitFailure(result);
    return result.output;
  }

  scratchFile(): string {
    return join(this.scratch, randomUUID());
  }

  /** The files of the site folder in a commit or tree. */
  async entriesAt(treeish: string): Promise<Entries> {
    const listed = await this.run(['ls-tree', '-r', '-z', treeish]);
    const files = listed.matchAll(/(\d+) blob (\w+)\t([^\0]+)/g);
    return new Map(Array.from(files, ([, mode, id, file = '']) => [file, `${mode} ${id}`]));
  }

  /** The tree of `commit`, with some of the site's files replaced. */
  async treeWith(commit: string, entries: Entries): Promise<string> {
    const index = this.scratchFile();
    const removed = `0 ${'0'.repeat(commit.length)}`;
    const lines = [...entries].map(
      ([file, entry]) => `${entry || removed}\t${this.prefix}${file}\0`,
    );
    await this.run(['read-tree', commit], { index });
    await this.run(['update-index', '-z', '--index-info'], { index, input: lines.join('') });
    return this.run(['write-tree'], { index });
  }

  privateCommit(tree: string, message: string, parent?: string): Promise<string> {
    const parents = parent ? ['-p', parent] : [];
    const args = ['-c', 'i18n.commitEncoding=UTF-8', 'commit-tree', tree, ...parents];
    return this.run(args, { input: message, env: nobody });
  }
}
