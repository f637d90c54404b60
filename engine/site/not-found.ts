import { isSound, startOf } from '../diagnostics/problem.ts';
import { notFoundRoute } from '../model/routes.ts';
import { fromValue } from '../source/nodes.ts';
import type { SiteContext } from './context.ts';
import { createNotes } from './notes.ts';
import { type Page, type PageSummary, toPage } from './page.ts';

/** A site that has no 404.yaml gets a page in its place. */
export const withNotFound = (pages: PageSummary[], context: SiteContext): PageSummary[] =>
  pages.some(({ route }) => route === notFoundRoute) ? pages : [...pages, notFoundPage(context)];

function notFoundPage({ scope, words }: SiteContext): Page {
  const title = words.notFound;
  const hero = {
    type: 'hero',
    title,
    tone: 'plain',
    spacing: 'spacious',
    actions: [{ label: words.notFoundAction, href: '/' }],
  };
  const node = fromValue({ title, blocks: [hero] }, startOf('404.yaml'));
  const page = toPage('404.yaml', node, scope, createNotes());
  // The site may have replaced the block with one that takes other props.
  return isSound(page.notes)
    ? page
    : { ...page, blocks: [], leadTitle: undefined, notes: createNotes() };
}
