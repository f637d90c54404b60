// Measures `quoin serve` on SQLite, over loopback: durable posts a second, and peak memory under
// large uploads. TMPDIR picks the disk.
import { once } from 'node:events';
import { closeSync, fsyncSync, mkdtempSync, openSync, writeSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { peakMemory, repository, run, scratch, withServer } from './measure.js';

const posts = 10_000;
const clients = 32;
const uploads = 20;
const uploadSize = 10 * 2 ** 20;
const targets = { postsPerSecond: 2000, peakMegabytes: 300 };

await run('build', join(repository, 'tests/sites/receiver'), '--out', 'receiver');
console.log(`fsync ${fsyncTime().toFixed(2)} ms`);
const busy = await measure(`${posts} posts, ${clients} clients`, posts, clients, postQuote);
await measure(`${posts / 5} posts, 1 client`, posts / 5, 1, postQuote);
const resume = Buffer.alloc(uploadSize, '%PDF-1.7\n');
const heavy = await measure(`${uploads} uploads of 10 MB at once`, uploads, uploads, (url, n) =>
  postResume(url, n, resume),
);
if (busy.perSecond < targets.postsPerSecond || heavy.megabytes >= targets.peakMegabytes) {
  console.error(`A target was missed: ${JSON.stringify(targets)}`);
  process.exitCode = 1;
}

/** Sends `count` distinct posts to a new server, kills it, and checks that all are in its store. */
async function measure(title, count, atOnce, send) {
  const data = mkdtempSync(join(scratch, 'data-'));
  const result = await withServer(['serve', 'receiver', '--data', data], async (url, pid) => ({
    ...(await load((n) => send(url, n), count, atOnce)),
    megabytes: peakMemory(pid) / 1e6,
  }));
  const { printed } = await run('leads', 'export', '--format', 'json', '--data', data);
  const stored = JSON.parse(printed).length;
  if (stored !== count) throw new Error(`${count} posts were acknowledged, but ${stored} stored.`);
  const { perSecond, median, slowest, megabytes } = result;
  console.log(
    `${title}: ${perSecond.toFixed(0)} a second, median ${median.toFixed(1)} ms, ` +
      `99th percentile ${slowest.toFixed(1)} ms, peak memory ${megabytes.toFixed(0)} MB`,
  );
  return result;
}

async function load(send, count, atOnce) {
  const times = [];
  let next = 0;
  async function client() {
    while (next < count) {
      const sent = performance.now();
      await send(next++);
      times.push(performance.now() - sent);
    }
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: atOnce }, client));
  const perSecond = count / ((performance.now() - start) / 1000);
  times.sort((a, b) => a - b);
  return { perSecond, median: times[count >> 1], slowest: times[Math.floor(count * 0.99)] };
}

function postQuote(url, n) {
  const message = 'Please send a quote. '.repeat(10);
  const quote = { name: `Visitor ${n}`, email: `v${n}@example.com`, message, service: 'Audit' };
  return post(`${url}api/quote`, 'application/json', [JSON.stringify(quote)]);
}

function postResume(url, n, file) {
  const part = '--edge\r\nContent-Disposition: form-data; name=';
  const head = `${part}"name"\r\n\r\nVisitor ${n}\r\n${part}"resume"; filename="cv.pdf"\r\n\r\n`;
  return post(`${url}api/career`, 'multipart/form-data; boundary=edge', [
    head,
    file,
    '\r\n--edge--',
  ]);
}

// node:http costs a fraction of what fetch does, and the client shares the server's cores.
async function post(url, type, chunks) {
  const sending = request(url, { method: 'POST', headers: { 'content-type': type } });
  for (const chunk of chunks) sending.write(chunk);
  const [response] = await once(sending.end(), 'response');
  const body = await text(response);
  if (response.statusCode !== 201) throw new Error(`${response.statusCode} ${body}`);
}

/** One client can post no faster than the disk flushes, so the figures mean little without this. */
function fsyncTime() {
  const file = openSync(join(scratch, 'fsync'), 'w');
  const start = performance.now();
  for (let n = 0; n < 100; n++) {
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
  }
  closeSync(file);
  return (performance.now() - start) / 100;
}
