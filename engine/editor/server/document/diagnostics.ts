// What `check` says of a document, at the path of the value that it is about.
import { isDeepStrictEqual } from 'node:util';
import { type Diagnostic, locate, positions } from '../../../diagnostics/locate.ts';
import { type Problem, type Span, startOf } from '../../../diagnostics/problem.ts';
import { valueAt, type ValuePath } from '../../../model/edits.ts';
import { sharedNotes, type SiteContext } from '../../../site/context.ts';
import { languageOfFile } from '../../../site/languages.ts';
import type { Site } from '../../../site/site.ts';
import { parseFrontMatter } from '../../../source/article/front-matter.ts';
import { readText } from '../../../source/text.ts';
import type { FieldDiagnostic } from '../../protocol.ts';
import type { SiteView } from '../site-view.ts';
import { type DocumentSource, isPage, readDocumentSource } from './source.ts';
import { type Tree, walkTree } from './tree.ts';
import { valueOf } from './value.ts';

export function documentDiagnostics(source: DocumentSource, view: SiteView): FieldDiagnostic[] {
  const { checked, context, changed } = view;
  if (changed.length === 0) return atPaths(checked.diagnostics, source, context);
  const notes = isPage(source) ? [view.page(source.file).notes] : sharedNotes(source.language);
  const own = locate(context.folder, problemsIn(notes), context.settings.warnings);
  return [...atPaths(own, source, context), ...acrossFiles(source, checked)];
}

const problemsIn = (notes: { problems: Problem[] }[]) => notes.flatMap((each) => each.problems);

/** These checks are yet to run again. What they last said holds while its value is the same. */
function acrossFiles(source: DocumentSource, { context, index, diagnostics }: Site) {
  const { file } = source;
  const notes = isPage(source)
    ? index.pages.filter((page) => page.file === file).map((page) => page.notes)
    : sharedNotes(languageOfFile(context.languages, file));
  const own = new Set(flatten(locate(context.folder, problemsIn(notes))).map(identity));
  const files = shownNames(source, context);
  const across = flatten(diagnostics).filter(
    (each) => files.has(each.file) && !own.has(identity(each)),
  );
  if (across.length === 0) return [];
  const old = readDocumentSource(context, file);
  const [before, now] = [old, source].map(({ tree, schema }) =>
    valueOf(tree, schema, context.blocks),
  );
  return atPaths(across, old, context).filter(
    ({ path }) => path.length === 0 || isDeepStrictEqual(valueAt(before, path), valueAt(now, path)),
  );
}

/** The document's files, by the names that diagnostics give them. */
function shownNames({ files }: DocumentSource, { folder }: SiteContext): Map<string, string> {
  const position = positions(folder);
  return new Map(files.map((file) => [position(startOf(file)).file, file]));
}

export const flatten = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.flatMap(({ others = [], ...first }) => [first, ...others]);

const identity = ({ code, file, line, column }: Diagnostic): string =>
  [code, file, line, column].join();

function atPaths(
  diagnostics: Diagnostic[],
  source: DocumentSource,
  context: SiteContext,
): FieldDiagnostic[] {
  const files = shownNames(source, context);
  return flatten(diagnostics).flatMap((diagnostic) => {
    const { code, severity, message, hint, line, column, length } = diagnostic;
    const file = files.get(diagnostic.file);
    if (file === undefined) return [];
    const { text } = readText(context.folder, file);
    const above = text.split('\n', line - 1);
    const start = above.reduce((sum, each) => sum + each.length + 1, column - 1);
    const isOwn = file === source.file;
    const isWhole = start === 0 && length === 0;
    const isInBody =
      isOwn &&
      !isWhole &&
      source.kind === 'article' &&
      start >= parseFrontMatter(text, file, []).end;
    const found = isInBody
      ? [['body']]
      : isWhole
        ? []
        : pathsAt(source.tree, file, start, diagnostic);
    const paths = found.length === 0 && isOwn ? [[]] : found;
    return paths.map((path) => ({ path, code, severity, message, hint }));
  });
}

/** Several, where an alias or an include shows the value more than once. */
function pathsAt(root: Tree, file: string, offset: number, diagnostic: Diagnostic): ValuePath[] {
  const holds = (span?: Span) => span?.file === file && span.start <= offset && offset < span.end;
  const hits = [...walkTree(root)].flatMap(([tree, path]) => {
    const span = [tree.key, tree.node.span].find(holds);
    return span ? { path, isKey: span === tree.key, size: span.end - span.start } : [];
  });
  const least = Math.min(...hits.map(({ size }) => size));
  const missing = missingKeyOf(diagnostic);
  return hits
    .filter(({ size }) => size === least)
    .map(({ path, isKey }) => {
      if (missing === undefined) return path;
      // What lacks a key is pointed at by its first key, or by the type of a block.
      return [...(isKey || path.at(-1) === 'type' ? path.slice(0, -1) : path), missing];
    });
}

function missingKeyOf({ code, message }: Diagnostic): string | undefined {
  if (code === 'missing-alt') return 'alt';
  return code === 'missing-key' ? /(?:needs|has no) "([^"]+)"\.$/.exec(message)?.[1] : undefined;
}
