import type { Code } from '../diagnostics/catalogue.ts';
import { type Problem, quote } from '../diagnostics/problem.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { combine, holdsInclude, includeName, refuse } from './combine.ts';
import { contentEnding, type Folder, refusalOf } from './folder.ts';
import {
  type Entry,
  hiding,
  hole,
  type List,
  list,
  mapping,
  maxDepth,
  maxSize,
  type Misfit,
  type Node,
  overLimit,
  type Scalar,
  tooDeep,
  tooLarge,
  valueSpan,
} from './nodes.ts';
import { parseFile } from './parse.ts';
import type { ParsedFiles } from './parsed-files.ts';
import { addUses, createTrace, type Trace } from './trace.ts';

/** Where a file lacks the shape that is expected of it. */
type MisfitFinder = (file: string, node: Node) => Misfit[];

const aboutShape = new Set<Code>([
  'unknown-key',
  'missing-key',
  'missing-alt',
  'empty-value',
  'wrong-type',
  'invalid-value',
]);

/** Reads files, and puts what `_shared` holds in the place of each include. */
export class Reader {
  private readonly folder: Folder;
  private readonly misfitsOf: MisfitFinder;
  private readonly parsed?: ParsedFiles;
  private readonly done = new Map<string, Trace & { node: Node }>();
  private readonly open: string[] = [];

  constructor(folder: Folder, misfitsOf: MisfitFinder, parsed?: ParsedFiles) {
    this.folder = folder;
    this.misfitsOf = misfitsOf;
    this.parsed = parsed;
  }

  read(file: string, trace: Trace): Node {
    return this.parse(file, trace, false);
  }

  /**
   * What `check` makes of a file. A dash or an indentation that is off leaves valid YAML of the
   * wrong shape, so a misshapen file is read again, in search of the one slip behind its errors.
   */
  readWith<T extends { notes: { problems: Problem[] } }>(
    file: string,
    check: (node: Node, trace: Trace) => T,
  ): T {
    const attempt = (isUnmet: boolean) => {
      const trace = createTrace();
      return check(this.parse(file, trace, isUnmet), trace);
    };
    const plain = attempt(false);
    const { problems } = plain.notes;
    if (!problems.some(({ code, span }) => span.file === file && aboutShape.has(code)))
      return plain;
    const wary = attempt(true);
    return wary.notes.problems.length <= problems.length ? wary : plain;
  }

  private parse(file: string, trace: Trace, isUnmet: boolean): Node {
    const misfits = (written: Node) => this.misfitsOf(file, written);
    const request = [this.folder, file, trace.problems, { misfits, isUnmet }] as const;
    const written = this.parsed?.parse(...request) ?? parseFile(...request);
    const node = this.expand(written, trace);
    const excess = overLimit(node);
    return excess ? refuse(excess, trace) : node;
  }

  private expand(node: Node, trace: Trace): Node {
    if (!holdsInclude(node)) return node;
    if (node.kind === 'list') return this.expandList(node, trace);
    if (node.kind !== 'mapping') return node;
    const name = includeName(node);
    const entries = new Map<string, Entry>();
    for (const [key, entry] of node.entries) {
      if (name && key === 'include') continue;
      entries.set(key, { key: entry.key, value: this.expand(entry.value, trace) });
    }
    const own = mapping(entries, node.span);
    return name ? combine(this.shared(name, own, trace), own, trace) : own;
  }

  private expandList(node: List, trace: Trace): Node {
    const parts: Node[][] = [];
    let size = 0;
    for (const item of node.items) {
      const expanded = this.expand(item, trace);
      size += expanded.size;
      if (size > maxSize) return refuse(tooLarge(node.span), trace);
      parts.push(expanded.kind === 'list' && includeName(item) ? expanded.items : [expanded]);
    }
    return list(parts.flat(), node.span);
  }

  private shared(name: Scalar, beside: Node, trace: Trace): Node {
    trace.lookups.add(`_shared/${name.text}`);
    const span = valueSpan(name);
    const file = this.folder.shared.get(name.text);
    if (file === undefined) {
      const refusal = refusalOf(this.folder, `_shared/${name.text}`);
      if (refusal) return refuse({ ...refusal, hidesAll: true }, trace);
      const bare = name.text.replace(/^_shared\//, '').replace(contentEnding, '');
      const hint = suggest(
        bare,
        [...this.folder.shared.keys()],
        `Create _shared/${bare}.yaml, or correct the name.`,
      );
      return refuse(
        {
          code: 'unknown-include',
          span,
          message: `There is no shared file ${quote(name.text)}.`,
          ...hint,
          ...hiding(beside),
        },
        trace,
      );
    }
    if (this.open.includes(name.text)) {
      const cycle = [...this.open.slice(this.open.indexOf(name.text)), name.text].join(' → ');
      return refuse(
        {
          code: 'include-cycle',
          span,
          message: `These includes form a cycle: ${cycle}.`,
          hint: 'Remove this include, or move what both need into a third file.',
          ...hiding(beside),
        },
        trace,
      );
    }
    if (this.open.length >= maxDepth) return refuse(tooDeep(span), trace);
    return this.readOnce(file, trace, name.text);
  }

  /** For a file that many others draw on. `name` is the one that an include knows it by. */
  readOnce(file: string, trace: Trace, name = file): Node {
    let result = this.done.get(file);
    if (!result) {
      const own = { ...createTrace(), uses: new Set([file]) };
      this.open.push(name);
      const node = this.read(file, own);
      // What holds too much is given up whole, or each file above it would pass the limit anew.
      const isExcessive = own.problems.some(({ code }) => code === 'limit-exceeded');
      result = {
        ...own,
        node: isExcessive ? hole('broken', node.span) : node,
        problems: [...new Set(own.problems)],
      };
      this.open.pop();
      this.done.set(file, result);
    }
    if (!trace.uses.has(file)) trace.problems.push(...result.problems);
    addUses(trace, result);
    return result.node;
  }
}
