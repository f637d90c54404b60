import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Problem } from '../../diagnostics/problem.ts';
import { pageFile } from '../../model/release.ts';
import type { PageCard } from '../../model/values.ts';
import type { SiteContext } from '../../site/context.ts';
import { type Page, readPage } from '../../site/page.ts';
import { Documents, type PageCode } from '../documents.ts';
import { blameBlock } from '../faults.ts';
import type { Crumb } from '../head.ts';

/** Counters that all threads share. Each takes the next file as it gets free. */
export interface Counters {
  read: Int32Array;
  written: Int32Array;
}

export interface WriteOrder {
  /** The public folder to write into. */
  folder: string;
  code: PageCode;
  rendererUrl: string;
  crumbs: Crumb[];
  /** Each file with the cards of its page lists, which only the whole site could tell. */
  pages: { file: string; lists: PageCard[][] }[];
}

/** One thread's share of the pages. They stay here from reading to writing; only outlines travel. */
export class PageWorker {
  private readonly held = new Map<string, Page>();
  private readonly context: SiteContext;
  private readonly counters: Counters;
  private readonly onStep?: () => void;

  constructor(context: SiteContext, counters: Counters, onStep?: () => void) {
    this.context = context;
    this.counters = counters;
    this.onStep = onStep;
  }

  read(files: string[]): Page[] {
    const outlines: Page[] = [];
    for (let file; (file = files[Atomics.add(this.counters.read, 0, 1)]); this.onStep?.()) {
      outlines.push(outline(this.hold(readPage(file, this.context.scope))));
    }
    return outlines;
  }

  hold(page: Page): Page {
    this.held.set(page.file, page);
    return page;
  }

  /** Returns the failures of blocks. */
  async write({ folder, code, rendererUrl, crumbs, pages }: WriteOrder): Promise<Problem[]> {
    const {
      folder: { dir },
      scope,
      settings,
      words,
    } = this.context;
    const site = { dir, base: scope.base, blocks: scope.blocks, settings, words, pages: crumbs };
    const documents = new Documents(site, code, await import(rendererUrl));
    const problems: Problem[] = [];
    for (const { file, lists } of pages) {
      const page = this.held.get(file) ?? readPage(file, scope);
      this.held.delete(file);
      for (const [index, { cards }] of page.notes.queries.entries())
        cards.splice(0, Infinity, ...(lists[index] ?? []));
      try {
        writeFileSync(placeIn(folder, pageFile(page.route)), documents.render(page));
      } catch (error) {
        const problem = blameBlock(site, page, documents);
        if (!problem) throw error;
        problems.push(problem);
      }
      Atomics.add(this.counters.written, 0, 1);
      this.onStep?.();
    }
    return problems;
  }
}

/** All that the checks across pages need, without the content. */
function outline(page: Page): Page {
  const blocks = page.blocks.map(({ type }) => ({ type, props: {} }));
  return { ...page, blocks, notes: { ...page.notes, blocks: new Map(), questions: [] } };
}

/** A path below a folder, ready to be written to. */
export function placeIn(folder: string, path: string): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}
