import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '../../../model/refusal.ts';
import { stamp } from '../../../system/stamps.ts';
import { maxFileSize, readRawText } from '../../../system/text.ts';
import { contentPath } from '../writable.ts';
import type { FileText } from './merge.ts';

/** What a file that cannot be read as text counts as. It equals no draft, and merges with none. */
const unreadable = '\0';

export function savedText(dir: string, file: string): FileText {
  const path = join(dir, file);
  if (!existsSync(path)) return null;
  const { text, fault } = readRawText(dir, file);
  return fault ? unreadable + stamp(path) : text;
}

export function checkTexts(file: string, before: FileText, after: FileText): void {
  // Undo could not bring it back.
  if (before?.startsWith(unreadable))
    throw new Refusal(`${file} cannot be read as text, so the editor leaves it alone.`, 409);
  if (Buffer.byteLength(after ?? '') > maxFileSize)
    throw new Refusal(`${file} would be larger than the limit of 1 MB.`, 413);
}

export function checkWritable(dir: string, file: string): void {
  const path = contentPath(dir, file);
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(folder, constants.W_OK);
    // A rename would replace even a file that is marked read-only.
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch {
    throw new Refusal(`Nothing was saved, because you may not write to ${file}.`, 409);
  }
}

/** The file keeps its mode and its owner, and no reader sees half of it. */
export function saveText(dir: string, file: string, text: FileText): void {
  const path = contentPath(dir, file);
  // Of a symbolic link, only the link goes.
  if (text === null) return rmSync(join(dir, file), { force: true });
  mkdirSync(dirname(path), { recursive: true });
  return writeFileAtomic.sync(path, text);
}
