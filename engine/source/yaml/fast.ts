// Most files have no mistake and use little of YAML. js-yaml reads those in a third of the time, and
// this makes the very nodes that tree.ts would. Whatever that might remark on is left to it.
import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from 'js-yaml';
import { type Entry, list, mapping, maxDepth, type Node, type Scalar, scalar } from '../nodes.ts';
import { endOfLine } from './lines.ts';

/** Characters, escaped line ends, directives and document marks, on which the two parsers need not agree. */
// oxlint-disable-next-line no-control-regex
const unusual = /[\0-\t\v-\x1F\x7F-\x9F\u2028\u2029\uFEFF]|\\\n|^ *(?:%|---|\.\.\.)/m;
/** A comment that may be meant as text: `#pricing`, `## A heading`. */
const doubtfulComment = /^[^#\n]*#\S/m;
const longestKey = 1000;

/** Nothing, unless the text is plainly sound. */
export function parseFast(text: string, file: string): Node | undefined {
  if (unusual.test(text)) return undefined;
  try {
    return new EventReader(text, file, parseEvents(text, { maxDepth })).document();
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

class EventReader {
  private readonly text: string;
  private readonly file: string;
  private readonly events: Event[];
  /** The first event opens the document. */
  private next = 1;
  /** How far the text has been read. */
  private offset = 0;

  constructor(text: string, file: string, events: Event[]) {
    this.text = text;
    this.file = file;
    this.events = events;
  }

  document(): Node | undefined {
    const node = this.node();
    const isWhole = this.next === this.events.length - 1 && this.isClearUpTo(this.text.length);
    return isWhole && node?.kind !== 'scalar' ? node : undefined;
  }

  private node(inFlow = false): Node | undefined {
    const event = this.events[this.next++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0)
      return undefined;
    if (event.type === EVENT_ID.SCALAR) return this.scalar(event, inFlow);
    const { start } = event;
    const isFlow = event.style === COLLECTION_STYLE.FLOW;
    if (!this.isClearUpTo(start, inFlow)) return undefined;
    this.offset = start;
    if (event.type === EVENT_ID.SEQUENCE) {
      const items = this.items(isFlow);
      const span = items && this.close(start, isFlow ? '[]' : undefined);
      return span && list(items, span);
    }
    const entries = this.entries(isFlow, start);
    const span = entries && this.close(start, isFlow ? '{}' : undefined);
    return span && mapping(entries, span);
  }

  private hasMore(): boolean {
    return this.events[this.next]?.type !== EVENT_ID.POP;
  }

  private items(isFlow: boolean): Node[] | undefined {
    const items: Node[] = [];
    while (this.hasMore()) {
      const item = this.node(isFlow);
      // As in [1,000], which may be one number.
      if (!item || (isFlow && /^,\d/.test(this.following(2)))) return undefined;
      items.push(item);
    }
    return items;
  }

  private entries(isFlow: boolean, start: number): Map<string, Entry> | undefined {
    const entries = new Map<string, Entry>();
    while (this.hasMore()) {
      const before = this.offset;
      const key = this.node(isFlow);
      if (key?.kind !== 'scalar' || !this.isSimpleKey(key) || entries.has(key.text))
        return undefined;
      const { span } = key;
      if (!isFlow && entries.size > 0 && !this.opensLine(span.start, start, before))
        return undefined;
      const value = this.node(isFlow);
      if (!value) return undefined;
      const isQuoted = key.raw !== key.text;
      entries.set(key.text, {
        key: isQuoted ? { ...span, start: span.start + 1, end: span.end - 1 } : span,
        value,
      });
    }
    return entries;
  }

  private isSimpleKey({ text, raw }: Scalar): boolean {
    const after = this.following(2);
    const isShort = raw.length < longestKey && !raw.includes('\n');
    return (after === ': ' || after === ':\n') && isShort && text !== '' && text !== '<<';
  }

  private close(start: number, brackets?: string): Node['span'] | undefined {
    const { text, file } = this;
    this.next++;
    if (!brackets) return { file, start, end: endOfLine(text, this.offset) };
    const from = Math.max(this.offset, start + 1);
    const end = text.indexOf(brackets.charAt(1), from);
    if (text[start] !== brackets[0] || !/^[ ,]*$/.test(text.slice(from, end))) return undefined;
    return { file, start, end: (this.offset = end + 1) };
  }

  private scalar(event: ScalarEvent, inFlow: boolean): Scalar | undefined {
    const { text, file } = this;
    const range = event.valueStart < 0 ? undefined : rangeOf(event, text);
    if (!range || !this.isClearUpTo(range.start, inFlow)) return undefined;
    const { start, end } = range;
    this.offset = end;
    const raw = text.slice(start, end);
    const isPlain = event.style === SCALAR_STYLE.PLAIN;
    if (isPlain && (raw === '~' || raw === 'null')) return undefined;
    if (inFlow && !event.fast && raw.includes('\n')) return undefined;
    return scalar(
      isPlain && event.fast ? raw : getScalarValue(text, event),
      { file, start, end },
      raw,
    );
  }

  /** Whether a key stands first on its line, below the `first`. js-yaml would take one after a quoted value. */
  private opensLine(key: number, first: number, lastEnd: number): boolean {
    const column = this.columnOf(key);
    return key - column >= lastEnd && column === this.columnOf(first);
  }

  private columnOf(offset: number): number {
    return offset - this.text.lastIndexOf('\n', offset) - 1;
  }

  private following(count: number): string {
    return this.text.slice(this.offset, this.offset + count);
  }

  /** Whether the comments before a value are beyond doubt. */
  private isClearUpTo(start: number, inFlow = false): boolean {
    const between = this.text.slice(this.offset, start);
    return !between.includes('#') || !(inFlow || doubtfulComment.test(between));
  }
}

/** With its quotes, or the line that opens it. */
function rangeOf(event: ScalarEvent, text: string): { start: number; end: number } | undefined {
  const { style, valueStart, valueEnd } = event;
  if (style === SCALAR_STYLE.PLAIN) return { start: valueStart, end: valueEnd };
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED)
    return { start: valueStart - 1, end: valueEnd + 1 };
  const header = /[:-] ([|>]-?\n)$/.exec(
    text.slice(text.lastIndexOf('\n', valueStart - 2) + 1, valueStart),
  )?.[1];
  const body = text.slice(valueStart, valueEnd);
  if (!header || event.chomping === CHOMPING_MODE.KEEP) return undefined;
  const length = body.trimEnd().length;
  if (length === 0 || !/^\n+$/.test(body.slice(length))) return undefined;
  return { start: valueStart - header.length, end: valueStart + length + 1 };
}
