import { existsSync } from 'node:fs';
import type { FileChanges } from '../../../model/edits.ts';
import { messageOf } from '../../../model/failure.ts';
import { Refusal } from '../../../model/refusal.ts';
import type { UnsavedTexts } from '../../../system/text.ts';
import type { DraftState } from '../../protocol.ts';
import { contentPath } from '../writable.ts';
import { checkTexts, checkWritable, savedText, saveText } from './disk.ts';
import {
  type History,
  reversed,
  type Step,
  type TypingSoFar,
  typingSoFar,
  withStep,
} from './history.ts';
import { type FileText, mergeTexts } from './merge.ts';
import { DraftStore, emptyDraft, type UnsavedFile } from './store.ts';

/** The unsaved changes to a site, for all tabs. No method waits, so requests cannot interleave. */
export class Draft {
  private readonly dir: string;
  private readonly store: DraftStore;
  private data = emptyDraft;
  private conflicts: string[] = [];

  constructor(dir: string) {
    this.dir = dir;
    this.store = new DraftStore(dir);
  }

  get texts(): UnsavedTexts {
    return new Map(Array.from(this.data.files, ([file, { text }]) => [file, text]));
  }

  get state(): DraftState {
    const { files, undo, redo } = this.data;
    return {
      unsaved: [...files.keys()].toSorted(),
      conflicts: this.conflicts.filter((file) => files.has(file)),
      canUndo: undo.length > 0,
      canRedo: redo.length > 0,
    };
  }

  /** Merges in what has changed on disk under the draft. Call it before anything else. */
  catchUp(): void {
    this.data = this.store.readIfChanged() ?? this.data;
    // A change of branch may take the whole folder away for a moment.
    if (!existsSync(this.dir)) return;
    const files = new Map(this.data.files);
    let hasMerged = false;
    this.conflicts = [];
    for (const [file, { base, text }] of this.data.files) {
      const saved = savedText(this.dir, file);
      if (saved === base) continue;
      const merged = mergeTexts(file, base, text, saved);
      if (merged === undefined) this.conflicts.push(file);
      else put(files, file, { base: saved, text: merged });
      hasMerged ||= merged !== undefined;
    }
    if (hasMerged) this.keep(files, this.data);
  }

  typingIn(field: string): TypingSoFar {
    return typingSoFar(this.data.undo, field, (file) => this.textOf(file));
  }

  /** `confirm` is called once the files' present texts are read, and may refuse the change. */
  change(texts: FileChanges, details: Omit<Step, 'changes'>, confirm?: () => void): void {
    const changes = Array.from(texts, ([file, after]) => {
      contentPath(this.dir, file);
      const before = this.textOf(file);
      checkTexts(file, before, after);
      return { file, before, after };
    }).filter(({ before, after }) => before !== after);
    const files = this.filesWith(texts);
    confirm?.();
    if (changes.length > 0) this.keep(files, withStep(this.data, { ...details, changes }));
  }

  /** Undoes or redoes a step, and keeps what others have changed since. Returns the file to show. */
  travel(direction: keyof History): string | undefined {
    const last = this.data[direction].at(-1);
    if (!last) return undefined;
    const step = reversed(last);
    const rest = { ...this.data, [direction]: this.data[direction].slice(0, -1) };
    if (last.discards && last.changes.every(({ file }) => !rest.files.has(file))) {
      this.restore(last, rest);
      return undefined;
    }
    const changes = step.changes.map(({ file, before, after }) => {
      const current = this.textOf(file);
      const merged = mergeTexts(file, before, current, after);
      if (merged !== undefined) return { file, before: current, after: merged };
      this.keep(this.data.files, rest);
      const done = direction === 'undo' ? 'undone' : 'redone';
      throw new Refusal(`This cannot be ${done}: ${file} has been changed elsewhere since.`, 409);
    });
    const other = direction === 'undo' ? 'redo' : 'undo';
    const files = this.filesWith(new Map(changes.map(({ file, after }) => [file, after])));
    this.keep(files, { ...rest, [other]: [...rest[other], { ...step, changes }] });
    return step.shows.after;
  }

  save(): void {
    if (this.state.conflicts.length > 0) return;
    const files = new Map(this.data.files);
    for (const file of files.keys()) checkWritable(this.dir, file);
    // Deletions come last, so that a page that is renamed is never without a file.
    const inOrder = [...files].toSorted(([, a], [, b]) => +(a.text === null) - +(b.text === null));
    try {
      for (const [file, { base, text }] of inOrder) {
        if (savedText(this.dir, file) !== base) break;
        saveText(this.dir, file, text);
        files.delete(file);
      }
    } catch (error) {
      throw new Refusal(`Not all could be saved, and the rest is kept: ${messageOf(error)}`, 409);
    } finally {
      const undo = this.data.undo.map((step) => ({ ...step, typing: undefined }));
      this.keep(files, { ...this.data, undo });
      this.catchUp();
    }
  }

  /** Goes back to what the disk holds, in a step that can be undone. */
  discard(names = [...this.data.files.keys()]): void {
    const files = new Map(this.data.files);
    const changes = names.flatMap((file) => {
      const { base, text } = files.get(file) ?? {};
      files.delete(file);
      return base === undefined || text === undefined ? [] : { file, before: text, after: base };
    });
    if (changes.length > 0)
      this.keep(files, withStep(this.data, { changes, shows: {}, discards: true }));
  }

  resolve(file: string, keep: 'mine' | 'theirs'): void {
    if (!this.state.conflicts.includes(file)) return;
    if (keep === 'theirs') {
      this.discard([file]);
      return;
    }
    const files = new Map(this.data.files);
    put(files, file, { base: savedText(this.dir, file), text: this.textOf(file) });
    this.keep(files, this.data);
    this.catchUp();
  }

  /** Each text comes back over the base that it had, so a conflict is asked about again. */
  private restore({ changes }: Step, history: History): void {
    const files = new Map(this.data.files);
    for (const { file, before, after } of changes) put(files, file, { base: after, text: before });
    this.keep(files, history);
    this.catchUp();
  }

  private textOf(file: string): FileText {
    const unsaved = this.data.files.get(file);
    return unsaved ? unsaved.text : savedText(this.dir, file);
  }

  private filesWith(texts: FileChanges): Map<string, UnsavedFile> {
    const files = new Map(this.data.files);
    for (const [file, text] of texts)
      put(files, file, { ...(files.get(file) ?? { base: savedText(this.dir, file) }), text });
    return files;
  }

  /** On disk first: what cannot be kept is refused, and not merely shown. */
  private keep(files: ReadonlyMap<string, UnsavedFile>, { undo, redo }: History): void {
    const data = { files, undo, redo };
    try {
      this.store.write(data);
    } catch (error) {
      throw new Refusal(`Your unsaved changes cannot be kept: ${messageOf(error)}`, 507);
    }
    this.data = data;
  }
}

function put(files: Map<string, UnsavedFile>, file: string, unsaved: UnsavedFile): void {
  if (unsaved.text === unsaved.base) files.delete(file);
  else files.set(file, unsaved);
}
