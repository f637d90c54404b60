// A file's values with its aliases, merges and includes filled in, each with the place where it is written.
import type { Span } from '../../../diagnostics/problem.ts';
import type { ValuePath } from '../../../model/edits.ts';
import { parseFrontMatter } from '../../../source/article/front-matter.ts';
import { includeName } from '../../../source/combine.ts';
import { type Folder, markdownEnding } from '../../../source/folder.ts';
import { childOf, type Entry, type List, type Mapping } from '../../../source/nodes.ts';
import { type Node, textOf } from '../../../source/nodes.ts';
import { parseFile } from '../../../source/parse.ts';
import { readText } from '../../../source/text.ts';

/** A path in one file as it is written, so through no alias or include. */
export interface Place {
  file: string;
  path: ValuePath;
}

export interface Tree {
  node: Node;
  children: Map<string | number, Tree>;
  /** Where the value is written. */
  home: Place;
  /** The entry or item that brings it here. For an alias or an include, that is not its home. */
  slot: Place;
  key?: Span;
  /** Its place among what is written in its list or mapping. All items of one include have the same. */
  index?: number;
  /** The file that it is taken from as a whole, until the document has a value of its own. */
  inherited?: string;
  /** Another file has a value here too, which would show if this one were removed. */
  overrides?: boolean;
}

export interface Anchor extends Place {
  name: string;
}

export const below = ({ file, path }: Place, ...steps: ValuePath): Place => ({
  file,
  path: [...path, ...steps],
});

/** The trees along a path, the root first, as far as they exist. */
export function trailOf(root: Tree, [step, ...rest]: ValuePath): Tree[] {
  const child = step === undefined ? undefined : root.children.get(step);
  return [root, ...(child ? trailOf(child, rest) : [])];
}

export const treeAt = (root: Tree, path: ValuePath): Tree | undefined =>
  trailOf(root, path)[path.length];

export function* walkTree(tree: Tree, path: ValuePath = []): Generator<[Tree, ValuePath]> {
  yield [tree, path];
  for (const [step, child] of tree.children) yield* walkTree(child, [...path, step]);
}

export class TreeReader {
  /** Those that an alias or a merge draws on. */
  readonly anchors: Anchor[] = [];
  /** Each file that was read. A file that is still being read has no tree. */
  readonly files = new Map<string, Tree | undefined>();
  private readonly folder: Folder;
  // The parser gives an alias the very node of its anchor, and a merge the very entries.
  private readonly seen = new Map<Node, Tree>();
  private readonly seenEntries = new Map<Entry, { tree: Tree; holder: Node; home: Place }>();

  constructor(folder: Folder) {
    this.folder = folder;
  }

  read(file: string): Tree | undefined {
    if (!this.files.has(file)) {
      this.files.set(file, undefined);
      const node = markdownEnding.test(file)
        ? parseFrontMatter(readText(this.folder, file).text, file, []).node
        : parseFile(this.folder, file, []);
      this.files.set(file, this.build(node, { file, path: [] }));
    }
    return this.files.get(file);
  }

  private build(node: Node, place: Place): Tree {
    const known = this.seen.get(node);
    if (known) {
      this.noteAnchor(node, known.slot);
      return { ...known, slot: place };
    }
    const plain = { node, children: new Map(), home: place, slot: place };
    const tree =
      node.kind === 'mapping'
        ? this.withInclude(node, { ...plain, children: this.entriesOf(node, place) })
        : node.kind === 'list'
          ? { ...plain, children: this.itemsOf(node, place) }
          : plain;
    this.seen.set(node, tree);
    return tree;
  }

  private entriesOf(holder: Mapping, home: Place): Tree['children'] {
    const [merged, own]: [[string, Tree][], [string, Tree][]] = [[], []];
    for (const [name, entry] of holder.entries) {
      const known = this.seenEntries.get(entry);
      if (known) this.noteAnchor(known.holder, known.home);
      const tree = known?.tree ?? {
        ...this.build(entry.value, below(home, name)),
        key: entry.key,
        index: own.length,
      };
      if (!known) this.seenEntries.set(entry, { tree, holder, home });
      (known ? merged : own).push([name, tree]);
    }
    return new Map([...merged, ...own]);
  }

  private itemsOf({ items }: List, home: Place): Tree['children'] {
    const trees = items.flatMap((item, index) => {
      const tree = this.build(item, below(home, index));
      const isSpliced = tree.node.kind === 'list' && includeName(item);
      return (isSpliced ? [...tree.children.values()] : [tree]).map((each) => ({ ...each, index }));
    });
    return new Map(trees.entries());
  }

  /** An include that leads nowhere stays as it is written. */
  private withInclude(node: Mapping, own: Tree): Tree {
    const file = this.folder.shared.get(includeName(node)?.text ?? '');
    const included = file === undefined ? undefined : this.read(file);
    if (!included || included.node.kind === 'broken') return own;
    const beside = [...own.children].filter(([key]) => key !== 'include');
    if (included.node.kind === 'mapping' && beside.length > 0)
      return { ...own, children: new Map([...included.children, ...beside]) };
    const limit = Number(textOf(childOf(node, 'limit'))) || undefined;
    return {
      ...included,
      slot: own.slot,
      children: new Map([...included.children].slice(0, limit)),
    };
  }

  private noteAnchor({ span }: Node, place: Place): void {
    if (this.anchors.some((anchor) => anchor.path === place.path)) return;
    const before = readText(this.folder, span.file).text.slice(0, span.start);
    const name = /^[^\s,[\]{}]*/.exec(before.slice(before.lastIndexOf('&') + 1))?.[0] ?? '';
    this.anchors.push({ ...place, name });
  }
}
