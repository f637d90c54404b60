// Retries of one filling of a form, with the same answers or with others.
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { exportedLead } from '../../engine/server/lead.ts';
import { backUp, restore } from '../../engine/server/store/backup.ts';
import { eraseLeads, givesAddress } from '../../engine/server/store/erase.ts';
import { claimDue, recordAttempt, releaseLeads } from '../../engine/server/store/outbox.ts';
import { readFile } from '../../engine/server/store/read.ts';
import { leadWriter } from '../../engine/server/store/write.ts';
import { tempFolder } from '../support/folders.ts';
import { mailServer, webhookServer } from './support/far-ends.ts';
import { fromAudit, quote, startServer } from './support/server.ts';
import { aFile, aLead, allLeads, newPlace, newStore, openAt, pdf } from './support/stores.ts';

const secret = 'a-secret-of-one-browser-alone';
const minute = (count) => new Date(Date.UTC(2020, 0, 1, 0, count)).toISOString();

/** The try at this minute. */
const tryAt = (attempt, changes = {}) =>
  aLead({
    filling: { secret, attempt },
    receivedAt: minute(attempt),
    channels: ['sales'],
    ...changes,
  });
const named = (name) => ({ fields: { name } });
const post = (server, filling, changes = {}) =>
  server.postJson(
    '/api/quote',
    { ...quote, ...changes },
    { ...fromAudit, 'quoin-filling': filling },
  );

test('a retry is the same lead, however late it comes', async () => {
  const store = await newStore();
  const save = leadWriter(store);
  const ids = [await save(tryAt(0)), await save(tryAt(11)), await save(tryAt(900_000))];
  expect(new Set(ids).size).toBe(1);
  expect(await allLeads(store)).toMatchObject([
    { correctedAt: null, deliveries: [{ revision: 1 }] },
  ]);
});

test('a retry with other answers updates the lead, and keeps what it replaced', async () => {
  const store = await newStore();
  const save = leadWriter(store);
  const [old, now] = [pdf(99, 'old'), pdf(99, 'new')];
  const id = await save(tryAt(0, { fields: { email: 'zoe@exmaple.com' }, files: [aFile(old)] }));
  await save(tryAt(20, { fields: { email: 'zoe@example.com' }, files: [aFile(now, 'new.pdf')] }));
  const leads = await allLeads(store);
  expect(leads.map(exportedLead)).toMatchObject([
    {
      id,
      receivedAt: minute(0),
      correctedAt: minute(20),
      fields: { email: 'zoe@example.com' },
      files: [{ name: 'new.pdf' }],
      replaced: [
        {
          receivedAt: minute(0),
          fields: { email: 'zoe@exmaple.com' },
          files: [{ name: 'cv.pdf' }],
        },
      ],
    },
  ]);

  const file = join(tempFolder(), 'backup.sqlite');
  const other = await newStore();
  expect([await backUp(store, file), await restore(other, file)]).toEqual([1, 1]);
  expect(await allLeads(other)).toEqual(leads);
  const [{ files, replaced }] = leads;
  expect(await buffer(readFile(other, id, files[0]))).toEqual(now);
  expect(await buffer(readFile(other, id, replaced[0].files[0]))).toEqual(old);
  expect(await leadWriter(other)(tryAt(30))).toBe(id);

  expect(givesAddress(leads[0], 'zoe@exmaple.com')).toBe(true);
  await eraseLeads(store, leads);
  for (const table of ['quoin_leads', 'quoin_file_parts', 'quoin_outbox']) {
    expect(await store.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});

test('a slow try that arrives after its successor changes nothing', async () => {
  const store = await newStore();
  const save = leadWriter(store);
  for (const [attempt, name] of [
    [1, 'Right'],
    [3, 'Right'],
    [2, 'Withdrawn'],
  ]) {
    await save(tryAt(attempt, named(name)));
  }
  expect(await allLeads(store)).toMatchObject([{ ...named('Right'), replaced: [] }]);
});

test('tries that reach two instances at once are one lead, with the last answers', async () => {
  const place = await newPlace();
  const [one, other] = [await openAt(place), await openAt(place)];
  const writers = [leadWriter(one), leadWriter(other)];
  await Promise.all([3, 1, 6, 2, 5, 4].map((n) => writers[n % 2](tryAt(n, named(`Try ${n}`)))));
  expect(await allLeads(one)).toMatchObject([named('Try 6')]);
});

test('a lead takes twenty revisions, and a further try starts another', async () => {
  const store = await newStore();
  for (let n = 1; n <= 21; n++) await leadWriter(store)(tryAt(n, named(`Try ${n}`)));
  expect((await allLeads(store)).map(({ fields }) => fields.name)).toEqual(['Try 20', 'Try 21']);
});

test('a correction waits for what it corrects, in quarantine too', async () => {
  const store = await newStore();
  const save = leadWriter(store);
  const id = await save(tryAt(0, { quarantined: true }));
  await save(tryAt(1, { quarantined: true, ...named('Other') }));
  expect(await claimDue(store, 'sales', 9)).toEqual([]);
  await releaseLeads(store, [id]);
  const claims = await claimDue(store, 'sales', 9);
  expect(claims).toMatchObject([{ lead_id: id }]);
  await recordAttempt(store, claims[0], { state: 'sent', problem: null });
  expect(await allLeads(store, { undelivered: true })).toMatchObject([{ id }]);
  expect(await claimDue(store, 'sales', 9)).toMatchObject([{ follows: id }]);
});

test('a clean try takes a flagged one out of quarantine', async () => {
  const store = await newStore();
  for (const [n, quarantined] of [true, false].entries())
    await leadWriter(store)(tryAt(n, { quarantined }));
  expect(await allLeads(store)).toMatchObject([
    { quarantined: false, deliveries: [{ state: 'pending' }, { state: 'pending' }] },
  ]);
});

test('nothing that another visitor can know or guess reaches a lead, and no answer tells of one', async () => {
  const server = await startServer();
  const { id } = await (await post(server, `${secret}.1`)).json();
  const row = await (
    await openAt(server.place)
  ).db
    .selectFrom('quoin_leads')
    .selectAll()
    .executeTakeFirst();
  expect(JSON.stringify([row, server.log])).not.toContain(secret);
  // The same answers, the lead's id, what the store holds, and a secret that two might choose.
  for (const [filling, name] of [
    ['x'.repeat(32), quote.name],
    [id, 'A'],
    [row.fingerprint, 'B'],
    ['1', 'C'],
    ['1', 'D'],
  ]) {
    const answer = await (await post(server, `${filling}.2`, { name })).json();
    expect(answer).toEqual({ id: expect.not.stringContaining(id) });
  }
  expect((await server.leads()).map(({ correctedAt }) => correctedAt)).toEqual(Array(6).fill(null));
});

test('a correction is mailed as one, in the thread of the first mail', async () => {
  const { env, mails } = await mailServer();
  const server = await startServer({ env });
  const { id } = await (await post(server, `${secret}.1`, { name: 'Zoe' })).json();
  await post(server, `${secret}.2`, { name: 'Zoe' });
  await post(server, `${secret}.3`, { name: 'Zoe Smith' });
  await expect.poll(() => mails).toHaveLength(2);
  const [original, correction] = mails.map(({ raw }) => raw);
  expect(original).toMatch(/^Subject: New lead: quote.*Your name: Zoe\r\n/ms);
  expect(correction).toContain('Subject: Corrected lead: quote');
  expect(correction).toContain(`References: <${id}_sales@example.com>`);
  expect(correction).toMatch(
    /Your name: Zoe Smith\r\n.*Replaced answers.*:\r\nYour name: Zoe\r\n\r\n/s,
  );
});

test('a correction reaches a webhook as an event of its own', async () => {
  const { env, calls } = await webhookServer();
  const server = await startServer({ env });
  const { id } = await (await post(server, `${secret}.1`)).json();
  await post(server, `${secret}.2`, { name: 'Other' });
  await expect.poll(() => calls).toHaveLength(2);
  expect(calls.map(({ body, headers }) => [headers['webhook-id'], JSON.parse(body)])).toMatchObject(
    [
      [`${id}_sales`, { type: 'lead.created', data: { id, fields: quote } }],
      [
        `${id}_2_sales`,
        { type: 'lead.corrected', data: { id, ...named('Other'), replaced: [{ fields: quote }] } },
      ],
    ],
  );
});
