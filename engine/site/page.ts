import { isWarning } from '../diagnostics/catalogue.ts';
import { quote, type Span, startOf } from '../diagnostics/problem.ts';
import type { PageDeclaration } from '../model/declarations.ts';
import { trimPath } from '../model/routes.ts';
import { isSample } from '../schema/interpret.ts';
import { pageSchema } from '../schema/prepare.ts';
import { isRecord } from '../schema/schema.ts';
import { validate } from '../schema/validate.ts';
import { contentEnding } from '../source/folder.ts';
import { childOf, closest, type Node, textOf, valueSpan } from '../source/nodes.ts';
import { createNotes, type Notes } from './notes.ts';
import { markLead, readBlocks } from './resolve/blocks.ts';
import type { Scope } from './resolve/scope.ts';
import { resolveValue } from './resolve/values.ts';

/** One page file, read without regard to the other pages. */
export interface Page extends Omit<PageDeclaration, 'path'> {
  file: string;
  route: string;
  /** The whole page is stand-in content. */
  sample: boolean;
  /** The title of the block that holds the h1, if one does. */
  leadTitle?: string;
  /** The URL of `image` as it was saved, for sites that do not read WebP. */
  socialImage?: string;
  /** While it has errors: the bare letters of its files, not all of which may have been read. */
  unread?: string;
  spans: Record<'route' | 'title' | 'description', Span>;
  notes: Notes;
}

const routePattern = new RegExp(String(pageSchema.properties?.path?.pattern), 'u');

export function readPage(file: string, scope: Scope): Page {
  return scope.reader.readWith(file, (node, trace) =>
    toPage(file, node, scope, { ...createNotes(), ...trace }),
  );
}

export function toPage(file: string, node: Node, scope: Scope, notes: Notes): Page {
  const valid = validate(node, pageSchema, 'This page', notes);
  const walk = { ...scope, notes, readBlocks, reservedIds: new Set(chosenIds(node)) };
  const {
    path,
    blocks = [],
    ...declared
  } = (resolveValue(valid, node, pageSchema, walk) ?? {}) as Partial<PageDeclaration>;
  const spanOf = (key: string) =>
    childOf(node, key) ? valueSpan(closest(node, key)) : startOf(file);
  const route = trimPath((path ?? meantPath(file, scope, notes) ?? pathOfFile(file)).normalize());
  if (!routePattern.test(route) && !childOf(node, 'path')) {
    const meant = route
      .toLowerCase()
      .replace(/[^\p{L}\p{N}/]+/gu, '-')
      .replace(/-$|(?<=\/)-/g, '');
    notes.problems.push({
      code: 'invalid-route',
      span: startOf(file),
      message: `This file's name makes the route ${quote(route)}, which has characters that a route cannot.`,
      hint: `Rename the file, or add path: ${meant}`,
    });
  }
  return {
    ...declared,
    file,
    route,
    blocks,
    sample: isSample(node),
    leadTitle: markLead(blocks),
    socialImage: socialImageOf(valid, node, scope, notes),
    unread: isFaulty(notes) ? sourceOf(file, scope, notes) : undefined,
    spans: { route: spanOf('path'), title: spanOf('title'), description: spanOf('description') },
    notes,
  };
}

export const pathOfFile = (file: string): string =>
  `/${file.replace(contentEnding, '').replace(/(?:^|\/)index$/, '')}`;

const isFaulty = ({ problems }: Notes): boolean => problems.some(({ code }) => !isWarning(code));

/** An id or a heading, in a form that does not depend on how either is written. */
export const bareLetters = (text: string): string =>
  text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function sourceOf(file: string, { reader }: Scope, { uses }: Notes): string {
  const files = [file, ...[...uses].filter((used) => used.startsWith('_shared/'))];
  // A link to an anchor is not the anchor.
  return bareLetters(files.map((each) => reader.text(each).replace(/#[\w-]+/g, '')).join());
}

/** The route that a file with errors seems to ask for, so that links to it are not blamed. */
function meantPath(file: string, { reader }: Scope, notes: Notes): string | undefined {
  if (!isFaulty(notes)) return undefined;
  const line = /(?:^|\{)[ \t]*"?p[ath]{2,3}"?(?: *[:=] *| )["']?([^\s"',]+)/imu;
  const path = line.exec(reader.text(file))?.[1]?.replace(/^\/?/, '/');
  return path && routePattern.test(path) ? path : undefined;
}

export function socialImageOf(
  valid: unknown,
  node: Node,
  { assets }: Scope,
  notes: Notes,
): string | undefined {
  const name = isRecord(valid) && isRecord(valid.image) ? valid.image.src : undefined;
  // Social sites show no SVG.
  if (typeof name !== 'string' || !assets.has(name) || /\.svg$/i.test(name)) return undefined;
  return assets.url(name, node.span, notes);
}

function chosenIds(node: Node): string[] {
  if (node.kind === 'list') return node.items.flatMap(chosenIds);
  if (node.kind !== 'mapping') return [];
  const held = ['blocks', 'items'].flatMap((key) => node.entries.get(key)?.value ?? []);
  return [textOf(childOf(node, 'id')) ?? [], held.flatMap(chosenIds)].flat();
}
