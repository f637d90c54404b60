import { on, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Problem } from '../../diagnostics/problem.ts';
import type { Addresses } from '../../site/addresses.ts';
import type { AssetFacts } from '../../site/assets.ts';
import type { SiteContext } from '../../site/context.ts';
import type { PageSummary } from '../../site/page.ts';
import { enginePath } from '../../system/paths.ts';
import { type Counters, PageWorker, type RouteOrder, type WriteOrder } from './page-worker.ts';

export interface Assignment {
  dir: string;
  base: string;
  assets: AssetFacts;
  addresses: Addresses;
  files: string[];
  counters: Counters;
}

export type Progress = (step: 'Reading' | 'Writing', done: number, total: number) => void;

/** A thread must load and warm up the whole pipeline, which fewer pages than this do not repay. */
const pagesPerThread = 1200;
const mostUncopied = 20_000;
const maxThreads = 8;
// Parsing makes much short-lived garbage, which a larger nursery collects for almost nothing.
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

const counter = () => new Int32Array(new SharedArrayBuffer(4));

/** Reads and writes pages on as many cores as their number repays. */
export class WorkerPool {
  private readonly counters: Counters = { read: counter(), written: counter() };
  private readonly workers: Worker[] = [];
  private readonly owners = new Map<RouteOrder['page'], Worker>();
  private readonly progress?: Progress;
  private local?: PageWorker;
  private report?: () => void;

  constructor(progress?: Progress) {
    this.progress = progress;
  }

  /** Summaries of the pages, in no fixed order. */
  async read(files: string[], context: SiteContext): Promise<PageSummary[]> {
    const { folder, base, assets, addresses } = context;
    this.local = new PageWorker(context, this.counters, () => this.report?.());
    const workerData: Assignment = {
      dir: folder.dir,
      base,
      assets,
      addresses,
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
        new Worker(enginePath('lib/command/thread.js'), { workerData, resourceLimits }),
      );
    const shares = this.workers.map(async (worker) => {
      const pages: PageSummary[] = [];
      for await (const [batch] of on(worker, 'message') as AsyncIterable<[PageSummary[]?]>) {
        if (!batch) break;
        pages.push(...batch);
      }
      for (const { file } of pages) this.owners.set(file, worker);
      return pages;
    });
    this.report = () =>
      this.progress?.('Reading', Atomics.load(this.counters.read, 0), files.length);
    // Each text in a summary keeps the whole text of its file in memory, and a copy does not.
    const own = Array.from(this.local.read(files), (batch) =>
      files.length > mostUncopied ? structuredClone(batch) : batch,
    );
    return [...own, ...(await Promise.all(shares))].flat();
  }

  async write(order: WriteOrder): Promise<Problem[]> {
    const shareOf = (owner?: Worker) => ({
      ...order,
      routes: order.routes.filter(({ page }) => this.owners.get(page) === owner),
    });
    const shares = this.workers.map(async (worker) => {
      worker.postMessage(shareOf(worker), []);
      return ((await once(worker, 'message')) as [Problem[]])[0];
    });
    this.report = () =>
      this.progress?.('Writing', Atomics.load(this.counters.written, 0), order.routes.length);
    return (await Promise.all([this.local?.write(shareOf()) ?? [], ...shares])).flat();
  }

  close(): void {
    this.local?.close();
    for (const worker of this.workers) void worker.terminate();
  }
}
