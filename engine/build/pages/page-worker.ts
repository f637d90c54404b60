import { writeFileSync } from 'node:fs';
import type { Problem } from '../../diagnostics/problem.ts';
import type { FileLayout } from '../../model/release.ts';
import { scopeOf, type SiteContext } from '../../site/context.ts';
import { type Page, type PageSummary, readPage, summarize } from '../../site/page.ts';
import { fileOf, type Route, withContent } from '../../site/routes.ts';
import { Documents, type PageCode } from '../documents.ts';
import { renderRoute } from '../faults.ts';
import { placeIn } from '../folders.ts';
import { PageStore } from './page-store.ts';

/** Counters that all threads share. Each takes the next file as it gets free. */
export interface Counters {
  read: Int32Array;
  written: Int32Array;
}

export interface WriteOrder {
  /** The folder that holds the site. */
  folder: string;
  layout: FileLayout;
  code: PageCode;
  rendererUrl: string;
  routes: RouteOrder[];
}

/** A route that names its page by file, or brings one that no file holds. */
export type RouteOrder = Omit<Route, 'page'> & { page: string | Page };

const batchSize = 200;

/** One thread's share of the pages. They stay here from reading to writing; only summaries travel. */
export class PageWorker {
  private readonly held = new PageStore();
  private readonly context: SiteContext;
  private readonly counters: Counters;
  private readonly onStep?: () => void;

  constructor(context: SiteContext, counters: Counters, onStep?: () => void) {
    this.context = context;
    this.counters = counters;
    this.onStep = onStep;
  }

  /** Summaries, in batches. */
  *read(files: string[]): Generator<PageSummary[]> {
    let batch: PageSummary[] = [];
    for (let file; (file = files[Atomics.add(this.counters.read, 0, 1)]); this.onStep?.()) {
      const page = this.readPage(file);
      this.held.add(page);
      if (batch.push(summarize(page)) < batchSize) continue;
      yield batch;
      batch = [];
    }
    yield batch;
  }

  /** Returns the failures of blocks. */
  async write({ folder, layout, code, rendererUrl, routes }: WriteOrder): Promise<Problem[]> {
    const site = { ...this.context, dir: this.context.folder.dir };
    const documents = new Documents(site, code, await import(rendererUrl));
    const problems: Problem[] = [];
    // The routes of one page's list follow each other.
    let last: Page | undefined;
    const pageIn = (file: string) =>
      (last = last?.file === file ? last : (this.held.get(file) ?? this.readPage(file)));
    for (const route of routes) {
      const page = typeof route.page === 'string' ? pageIn(route.page) : route.page;
      const whole = withContent({ ...route, page }, this.context);
      const html = renderRoute(site, whole, documents);
      if (typeof html === 'string') writeFileSync(placeIn(folder, fileOf(whole, layout)), html);
      else problems.push(...html);
      Atomics.add(this.counters.written, 0, 1);
      this.onStep?.();
    }
    return problems;
  }

  close(): void {
    this.held.close();
  }

  private readPage(file: string): Page {
    return readPage(file, scopeOf(this.context, file));
  }
}
