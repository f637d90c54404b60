import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Problem } from '../../diagnostics/problem.ts';
import type { SiteContext } from '../../site/context.ts';
import type { Page } from '../../site/page.ts';
import { enginePath } from '../../system/paths.ts';
import { type Counters, PageWorker, type WriteOrder } from './page-worker.ts';

export interface Assignment {
  dir: string;
  base: string;
  files: string[];
  counters: Counters;
}

export type Progress = (step: 'Reading' | 'Writing', done: number, total: number) => void;

/** A thread must load and warm up the whole pipeline, which fewer pages than this do not repay. */
const pagesPerThread = 1200;
const maxThreads = 8;
// Parsing makes much short-lived garbage, which a larger nursery collects for almost nothing.
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

const counter = () => new Int32Array(new SharedArrayBuffer(4));

/** Reads and writes pages on as many cores as their number repays. */
export class WorkerPool {
  private readonly counters: Counters = { read: counter(), written: counter() };
  private readonly workers: Worker[] = [];
  private readonly owners = new Map<string, Worker>();
  private readonly pageWorker: PageWorker;
  private readonly context: SiteContext;
  private readonly progress?: Progress;
  private report?: () => void;

  constructor(context: SiteContext, progress?: Progress) {
    this.context = context;
    this.progress = progress;
    this.pageWorker = new PageWorker(context, this.counters, () => this.report?.());
  }

  /** Outlines of the pages, in no fixed order. */
  async read(files: string[]): Promise<Page[]> {
    const { folder, scope } = this.context;
    const workerData: Assignment = {
      dir: folder.dir,
      base: scope.base,
      files,
      counters: this.counters,
    };
    const threads = Math.min(
      availableParallelism(),
      maxThreads,
      Math.ceil(files.length / pagesPerThread),
    );
    while (this.workers.length < threads - 1)
      this.workers.push(
        new Worker(enginePath('lib/build/pages/thread.js'), { workerData, resourceLimits }),
      );
    const shares = this.workers.map(async (worker) => {
      const [pages] = (await once(worker, 'message')) as [Page[]];
      for (const { file } of pages) this.owners.set(file, worker);
      return pages;
    });
    this.report = () =>
      this.progress?.('Reading', Atomics.load(this.counters.read, 0), files.length);
    return [this.pageWorker.read(files), ...(await Promise.all(shares))].flat();
  }

  /** Takes a page that comes from no file. */
  adopt(page: Page): void {
    this.owners.delete(page.file);
    this.pageWorker.hold(page);
  }

  async write(order: WriteOrder): Promise<Problem[]> {
    const shareOf = (owner?: Worker) => ({
      ...order,
      pages: order.pages.filter(({ file }) => this.owners.get(file) === owner),
    });
    const shares = this.workers.map(async (worker) => {
      worker.postMessage(shareOf(worker), []);
      return ((await once(worker, 'message')) as [Problem[]])[0];
    });
    this.report = () =>
      this.progress?.('Writing', Atomics.load(this.counters.written, 0), order.pages.length);
    return (await Promise.all([this.pageWorker.write(shareOf()), ...shares])).flat();
  }

  close(): void {
    for (const worker of this.workers) void worker.terminate();
  }
}
