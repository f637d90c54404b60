import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Span } from '../../diagnostics/problem.ts';
import { readText } from '../../source/text.ts';

export interface CodeFault {
  span: Span;
  /** The rest of a sentence that starts "The code of the block". */
  cause: string;
  hint: string;
}

/** A module's path as a span names it. The bundler has followed symbolic links. */
export const siteFile = (dir: string, path: string): string =>
  relative(realpathSync(dir), path).replaceAll(sep, '/');

/** Lines and columns count from 0. */
export function spanAt(dir: string, file: string, line: number, column: number): Span {
  const above = readText(dir, file).text.split('\n').slice(0, line);
  const start = above.reduce((sum, text) => sum + text.length + 1, column);
  return { file, start, end: start + 1 };
}

/** The first place where `name` stands whole, or else the start of the file. */
export function spanOf(dir: string, file: string, name: string): Span {
  const { text } = readText(dir, file);
  const escaped = name.replace(/[^\w]/g, '\\$&');
  // In quotes first, since a comment may mention the name before it is imported.
  const start = [`(?<=['"])${escaped}(?=['"/])`, `(?<![\\w$])${escaped}(?![\\w$])`]
    .map((pattern) => text.search(new RegExp(pattern)))
    .find((index) => index >= 0);
  return { file, start: start ?? 0, end: start === undefined ? 0 : start + name.length };
}
