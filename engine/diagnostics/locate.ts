import { join, sep } from 'node:path';
import type { ShownDiagnostic } from '../model/diagnostic.ts';
import { firstWhere } from '../model/search.ts';
import { count } from '../model/text.ts';
import { dirOf, readPlainText, type TextSource } from '../system/text.ts';
import { type Code, isWarning } from './catalogue.ts';
import type { Problem, Span } from './problem.ts';

export interface Diagnostic extends ShownDiagnostic {
  code: Code;
  /** Text that --fix puts in place of the characters that are meant. */
  fix?: string;
  /** The further places of a grouped mistake, which the hint lists. */
  others?: Diagnostic[];
  /** The hint with fewer of those places, for a terminal. */
  shortHint?: string;
}

export type Levels = Partial<Record<string, 'off' | 'warning' | 'error'>>;

/** One place can lack several things. */
const perMessage = new Set<Code>([
  'missing-key',
  'missing-translation',
  'blocked-by-policy',
  'host-limit',
]);

const [mostListed, mostShown] = [30, 3];

/** Turns problems into a report: each one once, at the level the site sets, in reading order. */
export function locate(source: TextSource, problems: Problem[], levels: Levels = {}): Diagnostic[] {
  const position = positions(source);
  const found = new Set<string>();
  const groups = new Map<Diagnostic, string | undefined>();
  for (const { code, span, message, hint, fix, other, group } of problems) {
    const severity = isWarning(code) ? (levels[code] ?? 'warning') : 'error';
    // A mistake in a shared file is met once for every page that includes it.
    const identity = [code, span.file, span.start, perMessage.has(code) && message].join();
    if (severity === 'off' || found.has(identity)) continue;
    const at = position(span);
    const otherAt = other && position(other);
    const name = (text: string) =>
      otherAt ? text.replace('{other}', () => `${otherAt.file}:${otherAt.line}`) : text;
    // A value with escapes in it is pointed at whole, and a bare name cannot replace its quotes.
    const isQuoted = /["']/.test(at.excerpt.charAt(at.column - 1));
    const canFix = at.length === span.end - span.start && !isQuoted;
    const diagnostic = {
      severity,
      code,
      ...at,
      message: name(message),
      hint: name(hint),
      fix: canFix ? fix : undefined,
    };
    found.add(identity);
    groups.set(diagnostic, group);
  }
  const sorted = [...groups.keys()].toSorted(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
  );
  const members = new Map<Diagnostic | string, Diagnostic[]>();
  for (const diagnostic of sorted) {
    const key = groups.get(diagnostic) ?? diagnostic;
    if (!members.get(key)?.push(diagnostic)) members.set(key, [diagnostic]);
  }
  return [...members.values()].flatMap(([first, ...others]) =>
    first ? withOthers(first, others) : [],
  );
}

function withOthers(first: Diagnostic, others: Diagnostic[]): Diagnostic {
  if (others.length === 0) return first;
  const lines = [...new Set(others.map(({ file, line }) => `${file}:${line}`))];
  const places = [...lines.slice(0, mostListed), ...(lines.length > mostListed ? ['…'] : [])];
  const lead = `${first.hint} The same holds in ${count(others.length, 'more place')}`;
  return {
    ...first,
    others,
    hint: `${lead}: ${places.join(', ')}.`,
    ...(lines.length > mostShown && {
      shortHint: `${lead}, such as ${lines.slice(0, mostShown).join(', ')}.`,
    }),
  };
}

export function positions(source: TextSource) {
  const files = new Map<string, { text: string; starts: number[] }>();
  const load = (file: string) => {
    const { text } = readPlainText(source, file);
    return { text, starts: [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)] };
  };
  return ({ file, start, end }: Span) => {
    // A file that is meant as a whole is not opened: it may be a link that leaves the site.
    if (end > 0 && !files.has(file)) files.set(file, load(file));
    const { text = '', starts = [0] } = (end > 0 && files.get(file)) || {};
    const index = firstWhere(starts, (offset) => offset > start) - 1;
    const [from = 0, next = text.length + 1] = [starts[index], starts[index + 1]];
    return {
      file: join(dirOf(source), file).replaceAll(sep, '/'),
      line: index + 1,
      column: start - from + 1,
      excerpt: text.slice(from, next - 1),
      length: Math.max(0, Math.min(end, next - 1) - start),
    };
  };
}

export const hasErrors = (diagnostics: Diagnostic[]): boolean =>
  diagnostics.some(({ severity }) => severity === 'error');
