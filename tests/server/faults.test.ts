import { once, EventEmitter } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { readFile } from '../../engine/server/store/read.ts';
import { buildSite } from '../support/sites.ts';
import { enquiry, fixtureSite, serveAt } from './support/command.ts';
import { formData } from './support/server.ts';
import type { poster } from './support/server.ts';
import { allLeads, newPlace, openAt, pdf } from './support/stores.ts';

vi.setConfig({ testTimeout: 300_000 });
const dist = await buildSite(fixtureSite);

const hasFile = (number: number) => number % 7 === 0;
const fileOf = (number: number) => pdf(300_000, `${number} `);
/** Odd numbers are browsers, which name their filling. The others are programs, which do not. */
const isBrowser = (number: number) => number % 2 === 1;
const tries = new Map<number, number>();
/** Half of the browsers change an answer before each retry. */
const nameOf = (number: number) => `${number} ${number % 4 === 1 ? tries.get(number) : ''}`.trim();

function send(server: ReturnType<typeof poster>, number: number): Promise<Response> {
  tries.set(number, (tries.get(number) ?? 0) + 1);
  const filling = `${String(number).padStart(32, 'f')}.${tries.get(number)}`;
  const headers = isBrowser(number) ? { 'quoin-filling': filling } : {};
  const name = nameOf(number);
  if (!hasFile(number)) return server.postJson('/api/quote', enquiry(name), headers);
  const resume = new File([fileOf(number)], 'cv.pdf');
  return server.post('/api/career', formData(['name', name], ['resume', resume]), headers);
}

test('twenty kills under posts, retries and edits lose no acknowledged lead, and double none', async () => {
  const place = await newPlace();
  const acknowledged = new Map<number, string>();
  const unanswered: number[] = [];
  const progress = new EventEmitter();
  let next = 0;

  // Like a visitor, a client sends again what got no answer, which may or may not be stored.
  async function postUntilCutOff(server: ReturnType<typeof poster>, enough: number) {
    for (;;) {
      const number = unanswered.shift() ?? next++;
      const answer = await send(server, number)
        .then((response) => response.json())
        .catch(() => undefined);
      if (!answer) return void unanswered.push(number);
      expect(answer).toEqual({ id: expect.any(String) });
      // Some answers are lost on the way back, so that there are retries wherever a kill falls.
      if (number % 5 === 0 && tries.get(number) === 1) {
        unanswered.push(number);
        continue;
      }
      acknowledged.set(number, answer.id);
      if (acknowledged.size >= enough) progress.emit('enough');
    }
  }

  for (let round = 0; round < 20; round++) {
    const server = await serveAt(dist, place);
    const enough = acknowledged.size + 20 + round * 3;
    const clients = Promise.all(Array.from({ length: 16 }, () => postUntilCutOff(server, enough)));
    await Promise.race([once(progress, 'enough'), clients]);
    await server.kill('SIGKILL');
    await clients;
  }
  const last = await serveAt(dist, place);
  for (const number of unanswered)
    acknowledged.set(number, (await (await send(last, number)).json()).id);

  const store = await openAt(place);
  const leads = await allLeads(store);
  expect(acknowledged.size).toBeGreaterThan(900);
  expect(leads).toHaveLength(next);
  expect(new Map(leads.map(({ id, fields }) => [Number.parseInt(fields.name), id]))).toEqual(
    acknowledged,
  );
  for (const { id, fields, files, deliveries, replaced } of leads) {
    const number = Number.parseInt(fields.name);
    expect(fields.name).toBe(nameOf(number));
    if (number % 4 !== 1) expect(replaced).toEqual([]);
    const stored = await Promise.all(files.map((file) => buffer(readFile(store, id, file))));
    expect(stored.map((bytes) => bytes.equals(fileOf(number)))).toEqual(
      hasFile(number) ? [true] : [],
    );
    expect(deliveries).toHaveLength(hasFile(number) ? 0 : 1 + replaced.length);
  }
  expect(leads.filter(({ correctedAt }) => correctedAt).length).toBeGreaterThan(20);
});
