// Traces an error from the bundled renderer back to the site's own code, through its source map.
import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { quote, type Span } from '../../diagnostics/problem.ts';
import { messageOf } from '../../model/failure.ts';
import { type CodeFault, spanAt, spanOf } from './places.ts';

/** How the source map names a file of a package, Quoin included. Other names are site files. */
export const packageMark = 'package:';

const isOwn = (source: string): boolean => !source.startsWith(packageMark);

/** The innermost place in the site's own code that the error passed through. */
export function thrownAt(dir: string, error: unknown): Span | undefined {
  const frame = framesOf(error).find(({ originalSource }) => isOwn(originalSource));
  return frame && spanAt(dir, frame.originalSource, frame.originalLine, frame.originalColumn);
}

/** Nothing, unless the error was thrown as the renderer's modules ran. */
export function loadingFault(dir: string, error: unknown): CodeFault[] | undefined {
  const [top] = framesOf(error);
  if (!top) return undefined;
  const message = messageOf(error);
  const needsBrowser = error instanceof ReferenceError && browserOnly.test(message);
  const why = needsBrowser ? 'Blocks are first rendered in Node, with no browser. ' : '';
  const span = thrownAt(dir, error);
  if (span) {
    const hint = needsBrowser ? 'Move this into useEffect.' : 'Mend it at this place.';
    return [{ span, cause: `fails as it loads: ${message}`, hint: why + hint }];
  }
  // Modules stand in the order in which they run, so a package comes just before its importer.
  const { sources } = top.map.payload;
  const importer = sources.slice(sources.indexOf(top.originalSource)).find(isOwn);
  if (!importer) return undefined;
  const [name = ''] =
    /^(?:@[^/]+\/)?[^/]+/.exec(top.originalSource.slice(packageMark.length)) ?? [];
  return [
    {
      span: spanOf(dir, importer, name),
      cause: `needs the package ${quote(name)}, which fails as it loads: ${message}`,
      hint: `${why}Load the package with import() inside useEffect.`,
    },
  ];
}

const browserOnly = /^(?:window|document|navigator|location|self|\w+Storage) is not defined/;

function framesOf(error: unknown): (SourceMapping & { map: SourceMap })[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = stack.matchAll(/(file:\S+\/renderers\/[^/\s]+\.mjs):(\d+):(\d+)/g);
  return [...frames].flatMap(([, url = '', line, column]) => {
    const map = mapOf(url);
    const entry = map?.findEntry(Number(line) - 1, Number(column) - 1);
    return map && entry && 'originalSource' in entry ? { ...entry, map } : [];
  });
}

// One block can fail on a thousand pages.
let last: { url: string; map?: SourceMap } | undefined;

function mapOf(url: string): SourceMap | undefined {
  if (last?.url !== url) {
    const code = readFileSync(new URL(url), 'utf8');
    const data = /^\/\/# sourceMappingURL=data:.*?base64,(.*)\s*$(?![^])/m.exec(code)?.[1];
    const map = data && new SourceMap(JSON.parse(Buffer.from(data, 'base64').toString()));
    last = { url, map: map || undefined };
  }
  return last.map;
}
