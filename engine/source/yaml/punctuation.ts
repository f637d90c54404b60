// Slips in the spaces, colons, commas and brackets of one line.
import { quote } from '../../diagnostics/problem.ts';
import { unmatchedBrackets } from '../brackets.ts';
import { type Line, spanIn } from './lines.ts';
import { inserting, replacing, type Slip, syntax } from './slip.ts';

export function punctuationSlips(line: Line): Slip[] {
  return [oddSpaces, missingSpaces, wrongBullet, missingColons, missingCommas, brackets].flatMap(
    (find) => [...find(line)],
  );
}

const oddSpace = /[^\S \t]|\u200B/g;

function* oddSpaces(line: Line) {
  const gaps = line.text.matchAll(/^[\s\u200B-]+|(?<=^[\s-]*[\w-]+:|[{,]\s*[\w-]+:)[\s\u200B]+/g);
  for (const { 0: gap, index } of gaps) {
    const first = gap.search(oddSpace);
    if (first < 0) continue;
    const fix = gap.slice(first).replaceAll('\u200B', '').replace(oddSpace, ' ');
    yield replacing(
      {
        code: 'bad-space',
        span: spanIn(line, index + first, gap.length - first),
        message:
          'This is a no-break space or its like, which YAML takes for text. It often comes with pasting.',
        hint: 'Delete it, and type an ordinary space.',
        fix,
      },
      fix,
    );
  }
}

function* missingSpaces(line: Line) {
  const tight = /(?<=^ *(?:- +)*[\w/-]+|[{,] *[\w-]+):(?=\S)(?!\/\/)|(?<=^ *)-(?=[^\s-])/g;
  for (const { 0: sign, index } of line.text.matchAll(tight)) {
    const problem = {
      code: 'bad-space' as const,
      span: spanIn(line, index, 1),
      message: `A space is missing after the ${sign === ':' ? 'colon' : 'dash'}.`,
      hint: `Write "${sign} " with a space.`,
      fix: `${sign} `,
    };
    // Text that runs on may start with "10:30" or "-5".
    yield replacing(problem, problem.fix, /^\d/.test(line.text.slice(line.column)) ? 0.9 : 0);
  }
}

function* wrongBullet(line: Line) {
  const bullet = /^[–—−‐•*+](?= )/.exec(line.text.slice(line.indent))?.[0];
  if (!bullet) return;
  const message = `An item of a list starts with a plain dash, and this is ${quote(bullet)}.`;
  yield replacing(syntax(spanIn(line, line.indent, 1), message, 'Type - in its place.', '-'), '-');
}

function* missingColons(line: Line) {
  const keys = /(?<=^ *(?:- +)*|[{,] *)([\p{L}/][\w/-]*)( *[=;：] *| +|$)/gu;
  for (const { 1: key = '', 2: gap = '', index } of line.text.matchAll(keys)) {
    if (index > line.column && !line.text.slice(0, index).includes('{')) return;
    const span = spanIn(line, index, key.length);
    const sign = gap.trim();
    const message = sign
      ? `A key is followed by a colon, and this one by ${quote(sign)}.`
      : `A colon is missing after ${quote(key)}.`;
    yield {
      problem: syntax(span, message, `Write "${key}:", then a space and the value.`),
      edits: [{ start: span.end, end: span.end + gap.length, text: ': ' }],
      // Keys seldom start with a capital, and sentences do.
      doubt: sign || /^[a-z/]/.test(key) ? 0.05 : 0.45,
    };
  }
}

function* missingCommas(line: Line) {
  for (const { index } of line.text.matchAll(/(?<=\{.*[^\s,:{]) +[\w-]+: /g)) {
    const span = spanIn(line, index, 1);
    const hint = 'Between { and }, put a comma after each value but the last.';
    yield inserting(syntax(span, 'A comma is missing here.', hint), span.start, ',', 0.05);
  }
}

function* brackets(line: Line) {
  const value = /^(?:[\w-]+: +)?/.exec(line.text.slice(line.column))?.[0].length ?? 0;
  const [unclosed, unopened] = unmatchedBrackets(line.text);
  const opening = unclosed.at(-1);
  if (opening !== undefined && /[[{]/.test(line.text.charAt(line.column + value))) {
    // Of nested brackets, it may be the inner one that should have closed before a comma.
    const ends = [...line.text.matchAll(/$|, [\w-]+: | [}\]]/g)].filter(
      (end) => end.index > opening,
    );
    for (const { index } of ends.toReversed()) {
      const closing = line.text[opening] === '[' ? ']' : '}';
      const problem = neverClosed(line, opening);
      yield inserting(problem, line.start + index, closing, 0.05);
    }
  }
  const [closing] = unopened;
  if (closing === undefined) return;
  const sign = line.text.charAt(closing);
  const partner = sign === ']' ? '[' : '{';
  const span = spanIn(line, closing, 1);
  const problem = syntax(
    span,
    `This ${sign} closes nothing.`,
    `Add the opening ${partner}, or remove it.`,
  );
  yield replacing(problem, '', 0.1);
  for (const { index } of line.text.slice(0, closing).matchAll(/(?<=^ *- |: )/g))
    yield inserting(problem, line.start + index, partner, 0.1);
}

export function neverClosed(line: Line, column: number) {
  const sign = line.text.charAt(column);
  return syntax(
    spanIn(line, column, 1),
    `This ${sign} is never closed.`,
    `Add the closing ${sign === '[' ? ']' : '}'}. If it is part of the text, put the text in quotes.`,
  );
}
