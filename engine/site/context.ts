// All that pages are read against: the folder, its blocks, its settings and its forms.
import type { Problem } from '../diagnostics/problem.ts';
import type { FormSettings } from '../forms/declarations/variant.ts';
import { type FormWords, formWords, shellWords, type ShellWords } from '../model/words.ts';
import { type BlockTypes, findBlocks } from '../schema/blocks.ts';
import { type Folder, scanFolder } from '../source/folder.ts';
import type { AssetFacts } from './assets.ts';
import type { SummaryNotes } from './notes.ts';
import { Assets } from './resolve/assets.ts';
import { Forms } from './resolve/forms.ts';
import type { Scope } from './resolve/scope.ts';
import { readSettings, type Settings } from './settings.ts';
import { createReader } from './sources.ts';

/** What is known of a site before any content is read. */
export interface SiteFiles {
  folder: Folder;
  blocks: BlockTypes;
  problems: Problem[];
}

export interface SiteContext extends SiteFiles {
  scope: Scope & { forms: Forms };
  settings: Settings;
  words: FormWords & ShellWords;
  formSettings: FormSettings;
}

export function scanSite(dir: string): SiteFiles {
  const folder = scanFolder(dir);
  const { blocks, problems } = findBlocks(folder);
  return { folder, blocks, problems: [...folder.problems, ...problems] };
}

export function readContext(files: SiteFiles, assets: AssetFacts, base = '/'): SiteContext {
  const { folder, blocks } = files;
  const scope = {
    base,
    blocks,
    reader: createReader(folder, blocks),
    assets: new Assets(folder, assets, base),
  };
  const settings = readSettings(folder, scope);
  const words = { ...shellWords, ...formWords, ...settings.words };
  const formSettings = { base, lang: settings.lang, receiver: settings.receiver, words };
  const forms = new Forms(folder.forms, scope, formSettings);
  return { ...files, scope: { ...scope, forms }, settings, words, formSettings };
}

/** The notes of the settings and the forms, which bear on every page. */
export const sharedNotes = ({ settings, scope }: SiteContext): SummaryNotes[] => [
  settings.notes,
  ...Array.from(scope.forms.files.values(), (form) => form.notes),
];
