// Which files make up a document, and how it lies over those that it inherits from.
import { quote, startOf } from '../../../diagnostics/problem.ts';
import { Refusal } from '../../../model/refusal.ts';
import { formSchema, pageSchema, siteSchema } from '../../../schema/prepare.ts';
import type { Schema } from '../../../schema/schema.ts';
import type { SiteContext } from '../../../site/context.ts';
import { defaultsFor } from '../../../site/defaults.ts';
import { folderFor, type Language, languageOfFile } from '../../../site/languages.ts';
import { adaptKeys } from '../../../source/article/keys.ts';
import { markdownEnding, supportingRole } from '../../../source/folder.ts';
import { hole, type Node } from '../../../source/nodes.ts';
import { fingerprint } from '../../../system/hash.ts';
import { readRawText, type TextSource, type UnsavedTexts } from '../../../system/text.ts';
import type { ContentDocument } from '../../protocol.ts';
import { contentPath } from '../writable.ts';
import { type Anchor, below, type Place, type Tree, TreeReader } from './tree.ts';

export interface DocumentSource {
  file: string;
  kind: ContentDocument['kind'];
  language: Language;
  schema: Schema;
  tree: Tree;
  anchors: Anchor[];
  /** All that were read for it. */
  files: string[];
  version: string;
  /** The settings or the form that it translates. */
  original?: string;
}

const schemas = { page: pageSchema, article: pageSchema, settings: siteSchema, form: formSchema };

export const isPage = ({ kind }: Pick<DocumentSource, 'kind'>): boolean =>
  kind === 'page' || kind === 'article';

/** A language's own file, which is made when it is first edited. */
export const settingsFileOf = ({ files, scope }: Language): string =>
  files.settings ?? `${scope.folder}_site.yaml`;
export const formFileOf = ({ files, scope }: Language, name: string): string =>
  files.forms.get(name) ?? `${scope.folder}_forms/${name}.yaml`;

function kindOf({ folder }: SiteContext, language: Language, file: string) {
  const { name = '' } = supportingRole(file) ?? {};
  const ofMain = (main?: string) => (language.scope.folder ? main : undefined);
  if (file === settingsFileOf(language))
    return { kind: 'settings', original: ofMain(folder.settings) } as const;
  if (folder.forms.has(name) && file === formFileOf(language, name))
    return { kind: 'form', original: ofMain(folder.forms.get(name)) } as const;
  if (folder.pages.includes(file))
    return { kind: markdownEnding.test(file) ? 'article' : 'page', original: undefined } as const;
  throw new Refusal(`The site has no page, form or settings in ${quote(file)}.`, 404);
}

export function readDocumentSource(
  context: SiteContext,
  file: string,
  unsaved: UnsavedTexts = context.folder.unsaved,
): DocumentSource {
  contentPath(context.folder.dir, file);
  const language = languageOfFile(context.languages, file);
  const { kind, original } = kindOf(context, language, file);
  const folder = { ...folderFor(context.folder, language.lang), unsaved };
  // An earlier edit of the same request may have given the language a copy of its own.
  for (const [name, shared] of folder.shared)
    if (unsaved.get(language.scope.folder + shared))
      folder.shared.set(name, language.scope.folder + shared);
  const reader = new TreeReader(folder);
  const home = { file, path: [] };
  const exists = folder.stamps.has(file) || typeof unsaved.get(file) === 'string';
  let tree = (exists && reader.read(file)) || leaf(hole('empty', startOf(file)), home);
  if (kind === 'article') tree = withAdaptedKeys(tree);
  const bases = original ? [original] : isPage({ kind }) ? defaultsFor(file, language.scope) : [];
  for (const base of bases.toReversed()) {
    const inherited = reader.read(base);
    if (inherited?.node.kind === 'mapping' && tree.node.kind !== 'broken')
      tree = layOver(inherited, tree, tree.home, (key) => !isPage({ kind }) || key === 'data');
  }
  const files = [...new Set([file, ...reader.files.keys()])];
  const version = versionOf(folder, files);
  const { anchors } = reader;
  return { file, kind, language, schema: schemas[kind], tree, anchors, files, version, original };
}

export const versionOf = (folder: TextSource, files: string[]): string =>
  fingerprint(JSON.stringify(files.map((file) => readRawText(folder, file))));

const leaf = (node: Node, home: Place): Tree => ({ node, children: new Map(), home, slot: home });

/** Mappings merge key by key where `merges` says so. Any other value is inherited whole, or not at all. */
function layOver(
  base: Tree,
  own: Tree | undefined,
  place: Place,
  merges: (key: string | number) => boolean,
): Tree {
  const isSet = own && own.node.kind !== 'empty';
  if (isSet && own.node.kind !== 'mapping') return { ...own, overrides: true };
  const holder = isSet ? own : leaf(base.node, place);
  const children = new Map([...base.children, ...holder.children]);
  for (const [key, inherited] of base.children) {
    const mine = holder.children.get(key);
    const slot = below(holder.home, key);
    if (inherited.node.kind === 'mapping' && merges(key) && !mine?.inherited)
      children.set(
        key,
        layOver(inherited, mine, slot, () => true),
      );
    else if (mine && mine.node.kind !== 'empty') children.set(key, { ...mine, overrides: true });
    else children.set(key, { ...inherited, slot, inherited: inherited.home.file });
  }
  return { ...holder, children, overrides: true };
}

/** Front matter may have `tags: a, b` for a list, or leave its date to the file's name. */
function withAdaptedKeys(tree: Tree): Tree {
  if (tree.node.kind !== 'mapping') return tree;
  const children = new Map(tree.children);
  for (const [name, { key, value }] of adaptKeys(tree.node, [], false).entries) {
    const written = children.get(name);
    const slot = below(tree.home, name);
    if (value.kind === 'scalar' && written?.node.kind === 'scalar')
      children.set(name, { ...written, node: value });
    else if (
      name !== 'include' &&
      value.kind !== 'broken' &&
      tree.node.entries.get(name)?.value.kind !== value.kind
    ) {
      const items = value.kind === 'list' ? value.items.map((item) => leaf(item, slot)) : [];
      const adapted = { ...leaf(value, slot), children: new Map(items.entries()), key };
      children.set(name, { ...adapted, inherited: slot.file });
    }
  }
  return { ...tree, children };
}
