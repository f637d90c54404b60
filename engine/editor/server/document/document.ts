import { Failure } from '../../../model/failure.ts';
import { Refusal } from '../../../model/refusal.ts';
import { homeOf, languageOfFile } from '../../../site/languages.ts';
import { sharedNotes, type SiteContext } from '../../../site/context.ts';
import { readText } from '../../../source/text.ts';
import { applyEdits, bodyOf } from '../../../source/write/apply.ts';
import type { ContentDocument } from '../../protocol.ts';
import type { SiteView } from '../site-view.ts';
import { documentDiagnostics } from './diagnostics.ts';
import { blockLists } from './outline.ts';
import { sharedValues } from './shared.ts';
import { type DocumentSource, isPage, readDocumentSource, versionOf } from './source.ts';
import { walkTree } from './tree.ts';
import { valueOf } from './value.ts';

/** A keystroke opens its document three times: to edit it, to describe it and to show it. */
const lastOpened = new WeakMap<SiteView, DocumentSource>();

/** Refuses a document whose includes multiply beyond the engine's limit, before anything walks it. */
export function openDocument(view: SiteView, file: string): DocumentSource {
  const { folder, languages } = view.context;
  const notes = folder.pages.includes(file)
    ? [view.page(file).notes]
    : sharedNotes(languageOfFile(languages, file));
  const excess = notes
    .flatMap(({ problems }) => problems)
    .find(
      ({ code, hidesAll, span }) =>
        code === 'limit-exceeded' &&
        hidesAll &&
        (span.file === file || span.file.includes('_shared/')),
    );
  if (excess) throw new Refusal(`${excess.span.file}: ${excess.message} ${excess.hint}`, 413);
  const last = lastOpened.get(view);
  // The disk may be ahead of the view.
  if (last?.file === file && last.version === versionOf(folder, last.files)) return last;
  const source = readDocumentSource(view.context, file);
  lastOpened.set(view, source);
  return source;
}

/** The engine reads past a slip of syntax, but cannot write to a file that has one. */
function isEditable({ tree, file }: DocumentSource, { folder }: SiteContext): boolean {
  if (tree.node.kind !== 'mapping' && tree.node.kind !== 'empty') return false;
  try {
    applyEdits(readText(folder, file).text, file, []);
    return true;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

export function describeDocument(view: SiteView, file: string): ContentDocument {
  const { context, checked } = view;
  const source = openDocument(view, file);
  const { kind, tree, schema, version } = source;
  const diagnostics = documentDiagnostics(source, view);
  const isSound =
    tree.node.kind === 'mapping' && diagnostics.every(({ severity }) => severity !== 'error');
  const isReadable = isSound || isEditable(source, context);
  return {
    file,
    kind,
    version,
    route: routeOf(source, view),
    value: isReadable ? (valueOf(tree, schema, context.blocks) ?? {}) : undefined,
    body: kind === 'article' ? bodyOf(readText(context.folder, file).text) : undefined,
    blocks: blockLists(tree, schema, context.blocks)[0]?.blocks ?? [],
    shared: sharedValues(source, checked),
    inherited: [...walkTree(tree)].flatMap(([{ inherited }, path]) =>
      inherited && inherited !== file ? { path, file: inherited } : [],
    ),
    diagnostics,
    original: source.original ?? originalOf(source, view),
  };
}

function routeOf(source: DocumentSource, view: SiteView): string {
  const { file, language } = source;
  if (isPage(source)) return view.page(file).route;
  const forms = [...language.scope.forms.files];
  const [name] = forms.find(([, form]) => form.file === (source.original ?? file)) ?? [];
  const pages = view.checked.pages.filter(({ lang }) => lang === language.lang);
  const shown =
    pages.find(({ notes }) => notes.lookups.has(`_forms/${name}`)) ??
    pages.find(({ route }) => route === homeOf(language)) ??
    pages[0];
  return shown?.route ?? '/';
}

function originalOf({ file, language }: DocumentSource, { checked }: SiteView): string | undefined {
  const page = language.scope.folder && checked.index.pages.find((each) => each.file === file);
  const versions = page ? checked.index.versionsOf(page) : [];
  return versions.find(({ lang }) => lang === checked.languages[0].lang)?.file;
}
