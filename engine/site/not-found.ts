import { startOf } from '../diagnostics/problem.ts';
import { builtInBlocks } from '../schema/blocks.ts';
import { fromValue } from '../source/nodes.ts';
import type { SiteContext } from './context.ts';
import { createNotes } from './notes.ts';
import { type Page, toPage } from './page.ts';

/** The page for a site that has no 404.yaml. */
export function notFoundPage({ scope, words }: SiteContext): Page {
  const title = words.notFound;
  const hero = {
    type: 'hero',
    title,
    tone: 'plain',
    spacing: 'spacious',
    actions: [{ label: words.notFoundAction, href: '/' }],
  };
  const node = fromValue({ title, blocks: [hero] }, startOf('404.yaml'));
  const page = toPage('404.yaml', node, { ...scope, blocks: builtInBlocks() }, createNotes());
  // A site's own hero may need props that this one lacks.
  return scope.blocks.get('hero')?.builtIn
    ? page
    : { ...page, blocks: [], leadTitle: undefined, notes: createNotes() };
}
