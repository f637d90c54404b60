// All that pages are read against: the folder, its blocks, its settings and its forms.
import type { Problem } from '../diagnostics/problem.ts';
import { englishWords } from '../model/words.ts';
import { type BlockTypes, findBlocks } from '../schema/blocks.ts';
import { type Folder, scanFolder } from '../source/folder.ts';
import { withMarkdownPages } from '../source/markdown-files.ts';
import { textOf } from '../source/nodes.ts';
import { parseFile } from '../source/parse.ts';
import type { ParsedFiles } from '../source/parsed-files.ts';
import { intendedValue } from '../source/remains.ts';
import { asBoolean } from '../source/scalars.ts';
import { readText } from '../source/text.ts';
import type { BuildCache } from '../system/cache.ts';
import type { UnsavedTexts } from '../system/text.ts';
import { type Addresses, readAddresses } from './addresses.ts';
import type { AssetFacts } from './assets.ts';
import {
  folderFor,
  furtherTags,
  type Language,
  languageOfFile,
  type Languages,
  ownRoutesOf,
  readFurtherLanguage,
  readMainLanguage,
} from './languages.ts';
import type { SummaryNotes } from './notes.ts';
import { Assets } from './resolve/assets.ts';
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
  base: string;
  /** Those of the main language. */
  settings: Settings;
  languages: Languages;
  assets: AssetFacts;
  /** Empty, where no link depends on them. */
  addresses: Addresses;
}

export interface ContextOptions {
  base?: string;
  cache?: BuildCache;
  parsed?: ParsedFiles;
  /** As another thread has read them. */
  addresses?: Addresses;
}

export function scanSite(dir: string, unsaved?: UnsavedTexts): SiteFiles {
  const scanned = scanFolder(dir, unsaved);
  const folder = hasMarkdownPages(scanned) ? withMarkdownPages(scanned) : scanned;
  const { blocks, problems } = findBlocks(folder);
  return { folder, blocks, problems: [...folder.problems, ...problems] };
}

/** The setting decides which files there are, so it is looked up before the rest. */
function hasMarkdownPages(folder: Folder): boolean {
  const { settings, others } = folder;
  if (!settings || others.length === 0 || !/markdownPages/i.test(readText(folder, settings).text))
    return false;
  return (
    asBoolean(textOf(intendedValue(parseFile(folder, settings, []), 'markdownPages'))) ?? false
  );
}

export function readContext(
  files: SiteFiles,
  assets: AssetFacts,
  options: ContextOptions = {},
): SiteContext {
  const { folder, blocks } = files;
  const { base = '/', cache, parsed } = options;
  const top: Scope = {
    base,
    lang: '',
    folder: '',
    ownRoutes: new Map(),
    addresses: new Map(),
    words: englishWords,
    defaults: folder.defaults,
    layouts: folder.layouts,
    blocks,
    reader: createReader(folder, blocks, parsed),
    assets: new Assets(folder, assets, base),
  };
  const settings = readSettings(folder, top);
  const tags = furtherTags(settings);
  const scopes = tags.map((lang): Scope => {
    const own = folderFor(folder, lang);
    return {
      ...top,
      lang,
      folder: `${lang}/`,
      layouts: own.layouts,
      reader: createReader(own, blocks, parsed),
    };
  });
  const scopeFor = (file: string) => languageOfFile([top, ...scopes], file);
  const isNeeded = tags.length > 0 || settings.markdownPages;
  const addresses: Addresses =
    options.addresses ?? (isNeeded ? readAddresses(folder, scopeFor, cache) : new Map());
  const main = readMainLanguage(folder, { ...top, lang: settings.lang, addresses }, settings);
  const further = scopes.map((scope) =>
    readFurtherLanguage(
      folder,
      { ...scope, addresses, ownRoutes: ownRoutesOf(scope.lang, tags, addresses) },
      main,
    ),
  );
  const first = withFavicon(main, folder, base);
  return {
    ...files,
    problems: [...files.problems, ...further.flatMap((language) => language.files.problems)],
    base,
    settings: first.settings,
    languages: [first, ...further.map((language) => withFavicon(language, folder, base))],
    assets,
    addresses,
  };
}

/** Pages always name an icon, so browsers would not look for this one by themselves. */
function withFavicon(language: Language, { publicFiles }: Folder, base: string): Language {
  const { settings } = language;
  if (settings.favicon || !publicFiles.has('favicon.ico')) return language;
  return { ...language, settings: { ...settings, favicon: `${base}favicon.ico` } };
}

/** What a file is read against. */
export const scopeOf = ({ languages }: SiteContext, file: string): Scope =>
  languageOfFile(languages, file).scope;

/** The notes of a language's settings and forms, which bear on each of its pages. */
export const sharedNotes = ({ settings, scope }: Language): SummaryNotes[] => [
  settings.notes,
  ...Array.from(scope.forms.files.values(), (form) => form.notes),
];
