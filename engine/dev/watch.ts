// Watches folders, not files: an editor that saves by renaming replaces the file that was watched.
import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isSkipped } from '../source/folder.ts';

/** Long enough for an editor to finish the steps of one save. */
const settleTime = 10;

/** Says only that something may have changed. What it was is for the reader to find out. */
export class Watcher {
  private readonly onChange: () => void;
  private watchers: FSWatcher[] = [];
  private isDue = false;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Call it before each reading, since folders come and go. The bundle's `inputs` may lie outside the site. */
  renew(site: string, inputs: string[]): void {
    const old = this.watchers;
    this.watchers = [];
    const root = resolve(site);
    // A change of branch may remove the whole site and bring it back.
    this.watch(dirname(root), (name) => name === basename(root));
    this.watchTree(root);
    const folders = inputs.filter((path) => path.endsWith(sep) && !path.includes('node_modules'));
    for (const folder of folders) this.watch(folder);
    for (const watcher of old) watcher.close();
  }

  private watchTree(folder: string, prefix = ''): void {
    this.watch(folder, (name) => !isSkipped(prefix, name));
    for (const entry of unlessOutOfReach(() => readdirSync(folder, { withFileTypes: true })) ??
      []) {
      if (entry.isDirectory() && !isSkipped(prefix, entry.name))
        this.watchTree(join(folder, entry.name), `${prefix}${entry.name}/`);
    }
  }

  private watch(folder: string, matters = (name: string) => !isSkipped('', name)): void {
    const watcher = unlessOutOfReach(() =>
      watch(folder, (_event, name) => {
        if (name === null || matters(name)) this.notice();
      }),
    );
    // Windows reports a watched folder's removal as an error.
    if (watcher) this.watchers.push(watcher.on('error', () => this.notice()));
  }

  private notice(): void {
    if (this.isDue) return;
    this.isDue = true;
    setTimeout(() => {
      this.isDue = false;
      this.onChange();
    }, settleTime);
  }
}

function unlessOutOfReach<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (/^(?:ENOENT|ENOTDIR|EACCES)$/.test((error as NodeJS.ErrnoException).code ?? ''))
      return undefined;
    throw error;
  }
}
