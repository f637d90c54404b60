import { resolve } from 'node:path';
import type { BlockType } from '../../schema/blocks.ts';
import { isSound } from '../../site/checks/links.ts';
import { readContext, type SiteContext } from '../../site/context.ts';
import { asTargets, examplesFile, toExamples } from '../../site/examples.ts';
import { createNotes } from '../../site/notes.ts';
import { fillPageLists } from '../../site/page-lists.ts';
import { type Page, readPage } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';
import { parseFile } from '../../source/parse.ts';
import { enginePath } from '../../system/paths.ts';
import { markSources, type Reading } from '../site-reader.ts';

export interface GalleryEntry {
  block: BlockType;
  examples: Page[];
}

export interface Catalogue {
  /** The site's own blocks first. */
  entries: GalleryEntry[];
  /** The examples as a site of their own, with the real one's theme and nothing round the blocks. */
  site: Site;
}

/** What a set of examples is read against. */
interface Surroundings {
  context: SiteContext;
  pages: Page[];
}

export function readCatalogue({ context, site }: Reading): Catalogue {
  const own = { context, pages: site.pages };
  const supplied = suppliedSurroundings(site);
  const entries = [...site.blocks.values()]
    .toSorted((a, b) => Number(a.builtIn) - Number(b.builtIn) || a.type.localeCompare(b.type, 'en'))
    .map((block) => ({ block, examples: examplesOf(block, block.builtIn ? supplied : own) }));
  return {
    entries,
    site: asSite(
      entries.flatMap(({ examples }) => examples),
      site,
    ),
  };
}

/** Built-in examples cannot count on any picture, form or page of the site, so they bring their own. */
function suppliedSurroundings({ blocks }: Site): Surroundings {
  const context = readContext(enginePath('engine/examples'));
  const pages = context.folder.pages.map((file) => readPage(file, context.scope));
  return { context: { ...context, scope: { ...context.scope, blocks } }, pages };
}

function examplesOf(block: BlockType, { context, pages }: Surroundings): Page[] {
  const { folder, scope, settings } = context;
  const node = block.builtIn
    ? parseFile(block.folder, examplesFile, [])
    : scope.reader.read(`_blocks/${block.type}/${examplesFile}`, createNotes());
  // An example that holds a block which the site has replaced may no longer fit it.
  const examples = toExamples(block.type, node, scope, createNotes()).filter(isSound);
  if (examples.some(({ notes }) => notes.queries.length > 0))
    fillPageLists(examples, asTargets(pages), scope.base, settings.lang, []);
  for (const example of examples) {
    if (!block.builtIn) markSources(example, folder.dir);
    // A page list shows the pictures of other pages.
    const drawnOn = example.notes.queries.length > 0 ? [example, ...pages] : [example];
    const copies = drawnOn.flatMap(({ notes }) => [...notes.copies]);
    for (const [path, copy] of copies)
      example.notes.copies.set(path, { ...copy, file: resolve(folder.dir, copy.file) });
  }
  return examples.map(asInMidPage);
}

/** Only a hero is meant to open a page. Any other block would look too large with the page's h1. */
function asInMidPage(example: Page): Page {
  if (example.blocks[0]?.type === 'hero') return example;
  for (const block of example.notes.blocks.keys()) delete block.lead;
  return { ...example, leadTitle: undefined };
}

function asSite(pages: Page[], site: Site): Site {
  const placed = pages.flatMap(({ route, notes }) =>
    notes.forms.map((form) => ({ ...form, route })),
  );
  return {
    ...site,
    settings: {
      ...site.settings,
      header: false,
      footer: false,
      floatingLinks: undefined,
      widget: undefined,
      consent: undefined,
      scripts: undefined,
    },
    pages,
    redirects: {},
    variants: placed.map(({ variant }) => variant),
    placements: placed.map(({ variant, route, key, values }) => ({
      variant: variant.id,
      page: route,
      key,
      values,
    })),
    notes: pages.map(({ notes }) => notes),
  };
}
