import { posix } from 'node:path';
import { quote } from '../../../diagnostics/problem.ts';
import type { Edit, FileChanges } from '../../../model/edits.ts';
import { Refusal } from '../../../model/refusal.ts';
import { isExternal } from '../../../model/routes.ts';
import { languageOf } from '../../../site/languages.ts';
import { rewritesFor } from '../../../site/move/links.ts';
import { planMove } from '../../../site/move/plan.ts';
import { withRewrites } from '../../../site/move/rewrite.ts';
import { type PageSummary, titleOf } from '../../../site/page.ts';
import { isServed } from '../../../site/site-index.ts';
import type { Site } from '../../../site/site.ts';
import { markdownEnding } from '../../../source/folder.ts';
import { textOf } from '../../../source/nodes.ts';
import { applyEdits, newFileText } from '../../../source/write/apply.ts';
import { readRawText } from '../../../system/text.ts';
import type { PageAction } from '../../protocol.ts';
import { readDocumentSource } from '../document/source.ts';
import { treeAt } from '../document/tree.ts';
import { newForm } from './new-form.ts';
import { asRoute, fileFor } from './routes.ts';

/** `file` is the document to show next. */
export interface Planned {
  changes: FileChanges;
  file?: string;
}

const textIn = (site: Site, file: string): string => readRawText(site.context.folder, file).text;

export function planPageAction(site: Site, action: PageAction): Planned {
  if (action.action === 'createForm') return added(site, ...newForm(site, action.name));
  if (action.action === 'create') return create(site, asRoute(action.route), action);
  const page = site.index.pages.find(({ file }) => file === action.file);
  if (!page) throw new Refusal(`The site has no page in ${quote(action.file)}.`, 404);
  switch (action.action) {
    case 'duplicate':
      return duplicate(site, page, asRoute(action.route), action.title);
    case 'rename':
      return rename(site, page, asRoute(action.route));
    case 'delete':
      return remove(site, page, action.redirectTo?.trim());
    default:
      return translate(site, page, action.lang);
  }
}

function added(site: Site, file: string, text: string): Planned {
  const { stamps, others } = site.context.folder;
  if ([...stamps.keys(), ...others].some((each) => each.toLowerCase() === file.toLowerCase()))
    throw new Refusal(`The site already has a file ${file}.`, 409);
  return { changes: new Map([[file, text]]), file };
}

function create(site: Site, route: string, { title, kind }: { title: string; kind: string }) {
  if (title.trim() === '') throw new Refusal('Give the page a title.');
  const isArticle = kind === 'article';
  if (isArticle && !site.settings.markdownPages)
    throw new Refusal('The site has no articles. Turn on markdownPages in its settings first.');
  const file = fileFor(site, route, isArticle ? '.md' : '.yaml');
  const isListed = site.pages.some(({ notes }) =>
    notes.queries.some(
      ({ under, orderBy }) => orderBy === 'date' && route.startsWith(posix.join(under, '/')),
    ),
  );
  const keys = { title, ...(isListed && { date: new Date().toISOString().slice(0, 10) }) };
  return added(
    site,
    file,
    newFileText(file, isArticle ? keys : { ...keys, blocks: [{ type: 'hero', title }] }),
  );
}

function rename(site: Site, page: PageSummary, route: string): Planned {
  const { changes, file } = planMove(site, page.route, route);
  // The editor leaves blocks alone. The redirect serves a link in their examples.
  return { changes: new Map([...changes].filter(([each]) => !each.startsWith('_blocks/'))), file };
}

function duplicate(site: Site, page: PageSummary, route: string, title: string): Planned {
  if (title.trim() === '') throw new Refusal('Give the page a title.');
  const file = fileFor(site, route, posix.extname(page.file));
  const { tree } = readDocumentSource(site.context, page.file);
  const headline = treeAt(tree, ['blocks', 0, 'title']);
  // A headline that said the same as the title follows it.
  const follows = headline?.home.file === page.file && textOf(headline.node) === titleOf(page);
  const edits: Edit[] = [
    { op: 'set', path: ['title'], value: title },
    ...(follows ? [{ op: 'set' as const, path: ['blocks', 0, 'title'], value: title }] : []),
    ...(tree.children.has('path') ? [{ op: 'set' as const, path: ['path'], value: route }] : []),
  ];
  return added(site, file, applyEdits(copyFor(site, page, file), file, edits));
}

/** A translation starts as a copy, under the same name in its language's folder. */
function translate(site: Site, page: PageSummary, lang: string): Planned {
  const language = site.languages.find((each) => each.lang === lang);
  if (!language) throw new Refusal(`The site has no language ${quote(lang)}.`);
  if (site.index.versionsOf(page).some((version) => version.lang === lang))
    throw new Refusal(`This page is in ${language.label || lang} already.`, 409);
  const [from, to] = [languageOf(site.languages, page.lang).scope.folder, language.scope.folder];
  const file = to + page.file.slice(from.length);
  const hasPath = readDocumentSource(site.context, page.file).tree.children.has('path');
  const route = asRoute(posix.join(to, `${page.route}/`.replace(`/${from}`, '/')));
  const edits: Edit[] = hasPath ? [{ op: 'set', path: ['path'], value: route }] : [];
  return added(site, file, applyEdits(copyFor(site, page, file), file, edits));
}

/** An article names pictures and pages from its own folder, so those follow it to another. */
function copyFor(site: Site, page: PageSummary, file: string): string {
  const text = textIn(site, page.file);
  if (!markdownEnding.test(file)) return text;
  const readings = rewritesFor(site, { files: new Map([[page.file, file]]), routes: new Map() });
  return withRewrites(
    text,
    readings.map((each) => each.filter(({ span }) => span.file === page.file)),
  );
}

function remove(site: Site, page: PageSummary, redirectTo: string | undefined): Planned {
  const changes: FileChanges = new Map([[page.file, null]]);
  const { settings } = site.context.folder;
  if (!redirectTo || !settings) return { changes };
  const [route = ''] = redirectTo.split('#');
  if (!isExternal(redirectTo) && (route === page.route || !isServed(site.index, route)))
    throw new Refusal(`Visitors cannot be sent to ${quote(redirectTo)}: choose another page.`);
  const edit: Edit = { op: 'set', path: ['redirects', page.route], value: redirectTo };
  changes.set(settings, applyEdits(textIn(site, settings), settings, [edit]));
  return { changes, file: site.index.byRoute.get(route)?.file };
}
