import { formats } from '../diagnostics/formats.ts';
import type { Diagnostic } from '../diagnostics/locate.ts';
import { notFoundRoute } from '../model/routes.ts';
import { count } from '../model/text.ts';

export const countPages = (pages: { route: string }[]): string =>
  count(pages.filter(({ route }) => route !== notFoundRoute).length, 'page');

/** Diagnostics for a person to read, in colour where the stream is a terminal. */
export function printDiagnostics(diagnostics: Diagnostic[], stream: NodeJS.WriteStream): void {
  if (diagnostics.length > 0)
    stream.write(`${formats.pretty(diagnostics, stream.isTTY && stream.hasColors())}\n`);
}
