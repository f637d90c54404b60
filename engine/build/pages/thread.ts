// A further thread of a large build: it reads its share, reports, and writes when it is told to.
import { parentPort, workerData } from 'node:worker_threads';
import { readContext, scanSite } from '../../site/context.ts';
import { PageWorker, type WriteOrder } from './page-worker.ts';
import type { Assignment } from './worker-pool.ts';

const { dir, base, assets, addresses, files, counters }: Assignment = workerData;
const pageWorker = new PageWorker(
  readContext(scanSite(dir), assets, { base, addresses }),
  counters,
);

for (const batch of pageWorker.read(files)) parentPort?.postMessage(batch, []);
parentPort?.postMessage(undefined, []);
parentPort?.once('message', (order: WriteOrder) => {
  void pageWorker.write(order).then((problems) => parentPort?.postMessage(problems, []));
});
