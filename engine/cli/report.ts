import { formats } from '../diagnostics/formats.ts';
import type { Diagnostic } from '../diagnostics/locate.ts';
import { notFoundRoute } from '../model/routes.ts';

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const countPages = (pages: { route: string }[]): string =>
  count(pages.filter(({ route }) => route !== notFoundRoute).length, 'page');

/** Diagnostics for a person to read, in colour where the stream is a terminal. */
export function printDiagnostics(diagnostics: Diagnostic[], stream: NodeJS.WriteStream): void {
  if (diagnostics.length > 0)
    stream.write(`${formats.pretty(diagnostics, stream.isTTY && stream.hasColors())}\n`);
}

export function tally(diagnostics: Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return `${count(errors, 'error')}, ${count(diagnostics.length - errors, 'warning')}`;
}
