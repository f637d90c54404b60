import type { Span } from '../../diagnostics/problem.ts';

/** A line that is neither blank nor a comment. */
export interface Line {
  file: string;
  /** Its place among such lines, and its number in the file. */
  index: number;
  number: number;
  start: number;
  text: string;
  indent: number;
  hasDash: boolean;
  /** Where its key or value starts, after any dashes. */
  column: number;
}

export function linesOf(source: string, file: string): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const [above, whole] of source.split('\n').entries()) {
    const indent = whole.search(/[^ \t]/);
    if (indent >= 0 && whole[indent] !== '#') {
      const text = whole.trimEnd();
      const column = indent + (/^(?:-(?: +|$))*/.exec(text.slice(indent))?.[0].length ?? 0);
      const [index, number, hasDash] = [lines.length, above + 1, column > indent];
      lines.push({ file, index, number, start, text, indent, hasDash, column });
    }
    start += whole.length + 1;
  }
  return lines;
}

export const spanIn = ({ file, start }: Line, column: number, length: number): Span => ({
  file,
  start: start + column,
  end: start + column + length,
});

export const wholeLine = (line: Line): Span =>
  spanIn(line, line.indent, Math.max(0, line.text.length - line.indent));

export const indexAt = (lines: Line[], offset: number): number =>
  Math.max(
    0,
    lines.findLastIndex(({ start }) => start <= offset),
  );

export const hasKey = ({ text, column }: Line): boolean =>
  /^[\w/-]+:(?: |$)/.test(text.slice(column));

/** The lines under a line, as far as `belongs` holds. */
export function linesBelow(line: Line, lines: Line[], belongs: (below: Line) => boolean): Line[] {
  const end = lines.findIndex((below) => below.index > line.index && !belongs(below));
  return lines.slice(line.index + 1, end < 0 ? undefined : end);
}

/** A line, then the line that holds it, and so on up to the margin. */
export function lineage(lines: Line[], index: number): Line[] {
  const found: Line[] = [];
  for (const line of lines.slice(0, index + 1).toReversed()) {
    const last = found.at(-1);
    const holdsList = last?.hasDash && !line.hasDash && line.indent === last.indent;
    if (!last || line.indent < last.indent || holdsList) found.push(line);
  }
  return found;
}

/** Where the mistake may be that stopped the parser at a line. It can be far above. */
export function linesBehind(lines: Line[], index: number): Line[] {
  const unclosed = lines.slice(0, index).findLast(({ text }) => opensQuote.test(text));
  const holders = [...lineage(lines, index).slice(0, 3), ...lineage(lines, index - 1)];
  const near = [index, index + 1, index - 1, unclosed?.index ?? index, index - 2];
  const far = holders.flatMap((holder) => [holder.index, holder.index + 1]);
  return [...near, ...far].flatMap((at) => lines[at] ?? []);
}

const opensQuote = /[:-] (?:"[^"]*|'[^']*)$/;

/** The first lines of a value, and its neighbours. */
export function linesRound(lines: Line[], { start, end }: Span): Line[] {
  const first = indexAt(lines, start);
  const last = Math.min(indexAt(lines, end - 1), first + 6);
  return [...lines.slice(first, last + 2), ...lines.slice(Math.max(0, first - 1), first)];
}

/** The offset after the line in which a value ends. */
export const endOfLine = (text: string, end: number): number =>
  text.indexOf('\n', end - 1) + 1 || text.length;
