// Slips in text: quotes that it lacks, or that do not pair up.
import type { Problem } from '../../diagnostics/problem.ts';
import { hasKey, type Line, linesBelow, spanIn } from './lines.ts';
import { inserting, needsBar, needsQuotes, replacing, type Slip, syntax } from './slip.ts';

export function quotingSlips(line: Line, lines: Line[]): Slip[] {
  const rest = line.text.slice(line.column);
  const key = /^[\w/-]+:(?: +|$)/.exec(rest)?.[0] ?? '';
  const value = rest.slice(key.length).replace(/ +# .*/, '');
  const below = linesBelow(line, lines, ({ indent }) => indent > (key ? line.column : line.indent));
  if (!key && !line.hasDash) return [];
  if (/^(?:\[ *)?\{ *[\w-]+:/.test(value)) return [...inBrackets(line)];
  if (/^\[[^\]]*\]$/.test(value)) return [...inValue(line, line.column + key.length, value, 0.6)];
  return [
    ...inValue(line, line.column + key.length, value, key ? 0 : 0.3),
    ...(key && line.hasDash && !value.includes(': ') ? inValue(line, line.column, rest, 0.6) : []),
    ...(key ? overLines(line, line.column + key.length, value, below) : []),
  ];
}

const blanking = (problem: Problem, doubt = 0): Slip => ({
  ...replacing(problem, 'x', doubt),
  blanks: true,
});

function* inValue(line: Line, column: number, value: string, doubt: number) {
  const span = spanIn(line, column, value.length);
  const first = value.charAt(0);
  const quoting = (message: string, certain: boolean, extra = 0) =>
    blanking(needsQuotes(span, value, message, certain && doubt === 0), doubt || extra);
  if (first === '"' || first === "'") {
    const inner = value.slice(1).replace(first === '"' ? /["”“]$/ : /['’‘]$/, '');
    if (!inner.includes(first)) {
      if (!value.slice(1).endsWith(first)) yield blanking(unclosed(span, value));
      return;
    }
    const meant = value.endsWith(first) ? inner : value;
    const message = `The ${first} inside this text ends it too early.`;
    yield blanking(needsQuotes(span, meant, message, false));
  } else if (/^(?:[*&!|>@`%[\]{},]|[-?] )/.test(value)) {
    if (/^(?:[|>][-+\d]*|[&*][\w-]+)$/.test(value)) return;
    const message = `This text starts with ${first}, which has a meaning of its own in YAML.`;
    const isMarkdown = /^(?:[*@`%]|!?\[[^\]]*\]\(|\{\{)/.test(value);
    yield quoting(message, isMarkdown, isMarkdown ? 0 : 0.4);
  } else if (/:(?: |$)/.test(value)) {
    const message = 'This text holds a colon, which YAML takes for the start of another key.';
    const curly = /^[“‘](.*)[”’]$/.exec(value)?.[1];
    // Two lines that ran together, or a { that went missing, are no text at all.
    const mayBeKeys = /\}$|, [a-z]\w*: |(?:^| ) +[a-z]\w*: |^[a-z]\w*:/.test(value);
    yield curly
      ? blanking(needsQuotes(span, curly, `${message} Curly quotes do not count as quotes.`, false))
      : quoting(message, !mayBeKeys, mayBeKeys ? 0.4 : 0);
  }
}

function unclosed(span: Problem['span'], value: string): Problem {
  const mark = value.charAt(0);
  return /[”“’‘]$/.test(value)
    ? syntax(
        span,
        'This text opens with a straight quote, and closes with a curly one.',
        `Type ${mark} in place of the last quote.`,
      )
    : syntax(
        span,
        'This quote is never closed.',
        `Add the closing ${mark} at the end of the text.`,
      );
}

function* inBrackets(line: Line) {
  const values = /(?<=[{,] *[\w-]+: +)(?![\s{]|\[ *\{).+?(?=, *[\w-]+: | *}[ }\],]*$| *}, )/g;
  for (const { 0: value, index } of line.text.matchAll(values)) {
    const sign = /: |(?<!\S)#|[[\]{}]|^[*@`%|>!]/.exec(value)?.[0];
    const message = `Between { and }, text with "${sign}" needs quotes.`;
    if (/^["']/.test(value)) yield* inValue(line, index, value, 0);
    else if (sign)
      yield blanking(needsQuotes(spanIn(line, index, value.length), value, message, false), 0.2);
  }
}

/** Text that runs over several lines, and holds what YAML would take for structure. */
function* overLines(line: Line, column: number, value: string, below: Line[]) {
  const last = below.at(-1);
  const isKey = (next: Line) => hasKey(next) && /^[a-z]/.test(next.text.slice(next.column));
  if (!last || /^["'&]|^[|>]\S*$/.test(value) || below.some(isKey)) return;
  const key = spanIn(line, line.column, column - line.column);
  const problem = needsBar(key, line.text.slice(line.column, column).replace(/: *$/, ''));
  if (value === '') yield inserting(problem, key.end, ' |', 0.5);
  else {
    const span = { ...spanIn(line, column, 0), end: last.start + last.text.length };
    yield blanking({ ...problem, span }, 0.35);
  }
}
