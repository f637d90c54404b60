// A further thread of a large build: it reads its share, reports, and writes when it is told to.
import { parentPort, workerData } from 'node:worker_threads';
import { readGroundwork } from '../../site/site.ts';
import { Desk, type WriteOrder } from './page-worker.ts';
import type { Assignment } from './worker-pool.ts';

const { dir, base, files, counters }: Assignment = workerData;
const desk = new Desk(readGroundwork(dir, base), counters);

parentPort?.postMessage(desk.read(files), []);
parentPort?.once('message', (order: WriteOrder) => {
  void desk.write(order).then((problems) => parentPort?.postMessage(problems, []));
});
