import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { addEntry, type Entry, hiding, hole, list, mapping, type Node, scalar } from '../nodes.ts';
import { isStray, runsOf, strayKeys } from './commas.ts';
import { endOfLine } from './lines.ts';
import { needsBar, needsQuotes } from './slip.ts';

interface Source {
  /** The file as saved, and where in it a range of the parsed text lies. */
  text: string;
  place: (start: number, end: number) => Span;
  problems: Problem[];
  anchors: Map<string, Node>;
  /** Where values start that were reported, then blanked out so that the rest could be read. */
  blanked: Set<number>;
}

function spanOf({ text, place }: Source, node: ParsedNode): Span {
  const last = lastValueOf(node);
  const span = place(node.range[0], last.range[1]);
  // The parser's own end would take in some of the comments that follow.
  return last === node ? span : { ...span, end: endOfLine(text, span.end) };
}

function lastValueOf(node: ParsedNode): ParsedNode {
  if (!(isSeq(node) || isMap(node)) || node.flow) return node;
  const last = isSeq(node)
    ? node.items.at(-1)
    : (node.items.at(-1)?.value ?? node.items.at(-1)?.key);
  return last ? lastValueOf(last) : node;
}

/** `owner` is where to point when the value itself takes up no room. */
export function convert(source: Source, node: ParsedNode | null, owner: Span): Node {
  if (!node) return hole('empty', owner);
  const span = spanOf(source, node);
  if (source.blanked.has(span.start)) return hole('broken', span);
  if (isAlias(node)) return follow(source, node, span);
  let result: Node;
  if (isScalar(node)) result = convertScalar(source, node, span, owner);
  else if (isSeq(node))
    result = list(
      node.flow
        ? runsOf(node).map((run) => convertRun(source, run, span))
        : node.items.map((item) => convert(source, item, span)),
      span,
    );
  else result = convertMapping(source, node, span);
  if (node.anchor) source.anchors.set(node.anchor, result);
  return result;
}

function follow(source: Source, alias: Alias, span: Span): Node {
  const target = source.anchors.get(alias.source);
  if (target) return target;
  const text = source.text.slice(span.start, span.end);
  if (text.endsWith('*')) {
    const message = 'This text starts with *, which has a meaning of its own in YAML.';
    source.problems.push(needsQuotes(span, text, message));
    return hole('broken', span);
  }
  source.problems.push({
    code: 'syntax',
    span,
    message: `No anchor named ${quote(alias.source)} is complete before this line.`,
    hint: `Mark a value above with &${alias.source}, or put text that starts with * in quotes.`,
  });
  return hole('broken', span);
}

function convertScalar(source: Source, node: Scalar, span: Span, owner: Span): Node {
  const text = String(node.value);
  const raw = source.text.slice(span.start, span.end);
  if (node.type !== 'PLAIN') return scalar(text, span, raw);
  const swallowed = (node.anchor ?? node.tag) && swallowedWord(source, node, span);
  if (swallowed) return swallowed;
  // With no | above it, a Markdown heading is a comment, and would be lost without a sound.
  if (
    text &&
    node.commentBefore &&
    /^: *\n\s*##+ /.test(source.text.slice(owner.end, span.start))
  ) {
    source.problems.push(needsBar(owner, source.text.slice(owner.start, owner.end)));
    return hole('broken', span);
  }
  const cutOff = node.comment
    ? /^ *#\S.*/.exec(source.text.slice(span.end))?.[0].trimEnd()
    : undefined;
  if (text === '' && cutOff) {
    const value = cutOff.trim().replace(/ +# .*/, '');
    const start = span.end + cutOff.indexOf('#');
    const comment = { ...span, start, end: start + value.length };
    const message = 'This value starts with #, so all of it became a comment.';
    // One word in small letters is an anchor or a colour. Anything else may be meant as a comment.
    source.problems.push(
      needsQuotes(comment, value, message, /^#(?:[a-z\d-]+|[A-F\d]+)$/.test(value)),
    );
    return hole('broken', comment);
  }
  if (text === '')
    return hole(
      'empty',
      owner.end > 0 && /:\s*$/.test(source.text.slice(owner.end, span.start)) ? owner : span,
    );
  return text === '~' || text === 'null' ? hole('empty', span) : scalar(text, span, raw, cutOff);
}

/** In `&more news` and `! Read this`, YAML would drop the first word without a sound. */
function swallowedWord(source: Source, { anchor, tag }: Scalar, rest: Span): Node | undefined {
  if (anchor ? source.text.includes(`*${anchor}`) : tag !== '!') return undefined;
  const span = { ...rest, start: source.text.lastIndexOf(anchor ? `&${anchor}` : '!', rest.start) };
  const text = source.text.slice(span.start, span.end);
  const message = `This text starts with ${text.charAt(0)}, so YAML leaves out its first word.`;
  source.problems.push(needsQuotes(span, text, message, false));
  return hole('broken', span);
}

function convertMapping(source: Source, node: YAMLMap.Parsed, span: Span): Node {
  // `{{name}}` parses as a mapping inside a mapping, which no content ever means.
  if (node.flow && isMap(node.items[0]?.key))
    return scalar(source.text.slice(span.start, span.end), span);
  const entries = new Map<string, Entry>();
  const merged: Node[] = [];
  for (const [index, pair] of node.items.entries()) {
    if (isStray(node, index)) continue;
    const key = pair.key ? withoutQuotes(source, spanOf(source, pair.key)) : span;
    const name = isScalar(pair.key)
      ? String(pair.key.value)
      : source.text.slice(key.start, key.end);
    const value = isStray(node, index + 1)
      ? splitByComma(source, node, index)
      : convert(source, pair.value, key);
    if (name === '<<') merged.push(...(value.kind === 'list' ? value.items : [value]));
    else addEntry(entries, name, { key, value }, source.problems);
  }
  for (const base of merged) {
    if (base.kind !== 'mapping') {
      if (base.kind !== 'broken')
        source.problems.push({
          code: 'syntax',
          span,
          message: '<< can merge only a mapping.',
          hint: 'Point it at an anchor on keys and values, as in <<: *base.',
          ...hiding(mapping(entries, span)),
        });
      return hole('broken', span);
    }
    for (const [name, entry] of base.entries) if (!entries.has(name)) entries.set(name, entry);
  }
  return mapping(entries, span);
}

const withoutQuotes = ({ text }: Source, span: Span): Span =>
  span.end - span.start > 2 && '"\''.includes(text.charAt(span.start))
    ? { ...span, start: span.start + 1, end: span.end - 1 }
    : span;

function splitByComma(source: Source, node: YAMLMap.Parsed, index: number): Node {
  let last = index;
  while (isStray(node, last + 1)) last++;
  const span = source.place(
    node.items[index]?.value?.range[0] ?? 0,
    node.items[last]?.key?.range[1] ?? 0,
  );
  const text = source.text.slice(span.start, span.end);
  source.problems.push(strayKeys(span, text));
  return hole('broken', span);
}

function convertRun(source: Source, run: ParsedNode[], owner: Span): Node {
  const [first = null, last] = [run[0], run.at(-1)];
  if (!first || !last || first === last) return convert(source, first, owner);
  const span = source.place(first.range[0], last.range[1]);
  const message = 'Between [ and ], a comma ends the item, so this number is cut in two.';
  const problem = needsQuotes(span, source.text.slice(span.start, span.end), message, false);
  source.problems.push({
    ...problem,
    hint: `${problem.hint}. For two items, put a space after the comma.`,
  });
  return hole('broken', span);
}
