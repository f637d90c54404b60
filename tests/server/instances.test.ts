import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { readFile } from '../../engine/server/store/read.ts';
import { buildSite } from '../support/sites.ts';
import { enquiry, fixtureSite, serveAt } from './support/command.ts';
import { webhookServer } from './support/far-ends.ts';
import { formData } from './support/server.ts';
import { aFile, allLeads, newPlace, openAt, pdf } from './support/stores.ts';

const dist = await buildSite(fixtureSite);

test('two instances on one store keep each post and upload once, and deliver once', async () => {
  const [place, hook] = [await newPlace(), await webhookServer()];
  const shared = { ...place, env: { ...place.env, ...hook.env } };
  // Started together, so that they also race to create the tables.
  const servers = await Promise.all([serveAt(dist, shared), serveAt(dist, shared)]);
  const names = Array.from({ length: 200 }, (_, n) => `Visitor ${n}`);
  const bytes = pdf(600_000);
  const application = formData(['name', 'Zoë'], ['resume', new File([bytes], 'cv.pdf')]);
  const responses = await Promise.all([
    ...servers.map((server) => server.post('/api/career', application)),
    ...names.flatMap((name) => servers.map((one) => one.postJson('/api/quote', enquiry(name)))),
  ]);
  expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([201]));

  const store = await openAt(place);
  await expect.poll(() => allLeads(store, { undelivered: true }), { timeout: 60_000 }).toEqual([]);
  expect(await Promise.all(servers.map((server) => server.kill('SIGTERM')))).toEqual([0, 0]);
  expect(servers.map((server) => server.log())).toEqual(['', '']);
  const delivered = hook.calls.map(({ body }) => String(JSON.parse(body).data.fields.name));
  expect(delivered.toSorted()).toEqual(names.toSorted());
  expect(await allLeads(store)).toHaveLength(names.length + 1);
  const [applicant] = await allLeads(store, { form: 'career' });
  expect(bytes.equals(await buffer(readFile(store, applicant?.id ?? '', aFile(bytes))))).toBe(true);
});
