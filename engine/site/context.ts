import type { Problem } from '../diagnostics/problem.ts';
import { type FormWords, formWords, shellWords, type ShellWords } from '../model/words.ts';
import { findBlocks } from '../schema/blocks.ts';
import { type Folder, scanFolder } from '../source/folder.ts';
import { Assets } from './resolve/assets.ts';
import { Forms } from './resolve/forms.ts';
import type { Scope } from './resolve/scope.ts';
import { readSettings, type Settings } from './settings.ts';
import { createReader } from './sources.ts';

/** All that pages are read against. */
export interface SiteContext {
  folder: Folder;
  scope: Scope & { forms: Forms };
  settings: Settings;
  words: FormWords & ShellWords;
  problems: Problem[];
}

export function readContext(dir: string, base = '/'): SiteContext {
  const folder = scanFolder(dir);
  const problems = [...folder.problems];
  const blocks = findBlocks(folder, problems);
  const scope = {
    base,
    blocks,
    reader: createReader(folder, blocks),
    assets: new Assets(folder, base),
  };
  const settings = readSettings(folder, scope);
  const words = { ...shellWords, ...formWords, ...settings.words };
  const { lang, receiver } = settings;
  const forms = new Forms(folder.forms, scope, { base, lang, receiver, words });
  return { folder, scope: { ...scope, forms }, settings, words, problems };
}
