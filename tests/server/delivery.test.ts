import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import type { NewLead } from '../../engine/server/lead.ts';
import { readChannels } from '../../engine/server/delivery/channels.ts';
import { startDispatcher } from '../../engine/server/delivery/dispatcher.ts';
import { retryDeliveries } from '../../engine/server/store/outbox.ts';
import type { Store } from '../../engine/server/store/tables.ts';
import { leadWriter } from '../../engine/server/store/write.ts';
import { mailServer, tricklingServer, webhookSecret, webhookServer } from './support/far-ends.ts';
import { quote, startServer } from './support/server.ts';
import { openTab, releaseOf } from './support/sites.ts';
import { aFile, aLead, allLeads, newPlace, newStore, openAt, pdf } from './support/stores.ts';

const patiently = { timeout: 30_000 };

const deliveries = async (store: Store) =>
  (await allLeads(store)).flatMap((lead) => lead.deliveries);

/** Stores a lead, and runs a server until it has tried to deliver it. */
async function attempt(env: NodeJS.ProcessEnv, changes: Partial<NewLead> = {}) {
  const place = await newPlace();
  const store = await openAt(place);
  const id = await leadWriter(store)(aLead({ channels: ['sales'], ...changes }));
  const { log } = await startServer({ place, env });
  await expect
    .poll(async () => (await deliveries(store))[0]?.attempts, patiently)
    .toBeGreaterThan(0);
  return { id, store, log, place };
}

test('a mail comes from the site, replies to the visitor, and takes no header from an answer', async () => {
  const { env, mails } = await mailServer();
  const fields = { name: 'Eve\nBcc: other@example.org', email: 'zoe@example.com' };
  const bytes = pdf(30);
  const { id } = await attempt(env, { fields, files: [aFile(bytes, 'cv.exe')] });
  expect(mails).toMatchObject([{ from: 'site@example.com', to: ['sales@example.com'] }]);
  const raw = mails[0]?.raw ?? '';
  expect(raw.split('\r\n\r\n')[0]?.split('\r\n')).toEqual(
    expect.arrayContaining([
      'From: Example <site@example.com>',
      'Reply-To: zoe@example.com',
      'Subject: New lead: quote (zoe@example.com)',
    ]),
  );
  expect(raw).not.toMatch(/^Bcc:/m);
  for (const part of [
    'Name: Eve\r\n    Bcc:',
    `<${id}_sales@example.com>`,
    'cv.exe.pdf',
    bytes.toString('base64'),
  ]) {
    expect(raw).toContain(part);
  }
});

test('a file too large for mail stays behind, and the mail says how to get it', async () => {
  const { env, mails } = await mailServer();
  await attempt(env, { files: [aFile(pdf(15 * 2 ** 20))] });
  expect(mails[0]?.raw).toContain('too large to attach');
  expect(mails[0]?.raw.length).toBeLessThan(2000);
});

test('a refused recipient is told to the operator, and only they get the retry', async () => {
  const { env, mails, refusals } = await mailServer();
  const both = { ...env, QUOIN_CHANNEL_SALES_TO: 'nobody@example.com, b@example.com' };
  const { store, log, place } = await attempt(both);
  const problem = 'The mail server refused nobody@example.com: 550 Not here';
  expect(await deliveries(store)).toMatchObject([{ state: 'failed', attempts: 1, problem }]);
  await expect.poll(() => log.join()).toMatch(/"level":50.*quoin leads retry/);
  expect((await startServer({ place })).log.join()).toContain('Some leads were not delivered');

  delete refusals['nobody@example.com'];
  await retryDeliveries(store, {});
  await expect.poll(() => deliveries(store)).toMatchObject([{ state: 'sent', problem: null }]);
  expect(mails.map(({ to }) => to)).toEqual([['b@example.com'], ['nobody@example.com']]);
});

test.for([450, 552])('a recipient that gets %i is tried again, alone', async (status) => {
  const { env, mails, refusals } = await mailServer();
  refusals['busy@example.com'] = status;
  const { store } = await attempt({
    ...env,
    QUOIN_CHANNEL_SALES_TO: 'busy@example.com, b@example.com',
  });
  expect(await deliveries(store)).toMatchObject([
    { state: 'pending', accepted: ['b@example.com'] },
  ]);
  delete refusals['busy@example.com'];
  await expect.poll(() => deliveries(store), patiently).toMatchObject([{ state: 'sent' }]);
  expect(mails.map(({ to }) => to)).toEqual([['b@example.com'], ['busy@example.com']]);
});

test.for([
  ['Content-Disposition:', { files: [aFile(pdf(30))] }, 'sent', 1],
  ['Reply-To:', { replyTo: 'jörg@example.com' }, 'sent', 1],
  ['Subject:', { files: [aFile(pdf(30))] }, 'failed', 0],
])(
  'a mail refused for %j goes at once without that, if it can',
  async ([part, lead, state, count]) => {
    const { env, mails, refusals } = await mailServer();
    refusals[part] = 552;
    const { store } = await attempt(env, lead);
    expect(await deliveries(store)).toMatchObject([
      { state, attempts: 1, problem: expect.stringContaining('refused') },
    ]);
    expect(mails).toHaveLength(count);
  },
);

test('a mail server that trickles is cut off, and the attempt is recorded', async () => {
  const [{ env }, { url, sockets }, store] = [
    await mailServer(),
    await tricklingServer(),
    await newStore(),
  ];
  await leadWriter(store)(aLead({ channels: ['sales'] }));
  const sales = readChannels({ ...env, QUOIN_CHANNEL_SALES_URL: url }).get('sales');
  expect(sales.timeLimit(0)).toBe(60_000);
  const hurried = new Map([['sales', { ...sales, timeLimit: () => 500 }]]);
  const stop = startDispatcher(async () => store, hurried, { info() {}, warn() {}, error() {} });
  await expect
    .poll(() => deliveries(store))
    .toMatchObject([{ state: 'pending', problem: 'The mail server took too long.' }]);
  await stop();
  await expect.poll(() => sockets.size).toBe(0);
});

test("a mail names a page's fixed service in its subject, and under its label", async () => {
  const fields = {
    name: { type: 'text', label: 'Your name?' },
    service: { type: 'text', label: 'Service wanted' },
    leadSource: { type: 'hidden' },
  };
  const release = await releaseOf(
    { quote: { endpoint: '/api/quote', fields, deliver: ['sales'] } },
    { index: { form: 'quote', values: { service: 'PCI DSS' } } },
  );
  const { env, mails } = await mailServer();
  await openTab(release, '/').script(await startServer({ env, release }), { name: 'Zoe' });
  await expect.poll(() => mails).toHaveLength(1);
  expect(mails[0].raw).toContain('Subject: New lead: quote - PCI DSS\r\n');
  expect(mails[0].raw).toContain('Your name? Zoe\r\nService wanted: PCI DSS\r\nLead source:');
});

test.each([
  ['site:p%40ss%2Fword@', '', { state: 'sent', problem: null }],
  ['site:wrong@', '', { state: 'pending', problem: expect.stringContaining('Bad password') }],
  ['', '?requireTLS=true', { state: 'pending', problem: expect.stringContaining('certificate') }],
])('the mail URL carries a login and options: %s%s', async (login, query, delivery) => {
  const { env } = await mailServer();
  const url = env.QUOIN_CHANNEL_SALES_URL.replace('//', `//${login}`) + query;
  const { store } = await attempt({ ...env, QUOIN_CHANNEL_SALES_URL: url });
  expect(await deliveries(store)).toMatchObject([delivery]);
});

test('a mail outage, with a restart in the middle, ends with every lead delivered once', async () => {
  const mail = await mailServer();
  await mail.down();
  const first = await startServer({ env: mail.env });
  const store = await openAt(first.place);
  const addresses = Array.from({ length: 12 }, (_, n) => `visitor${n}@example.com`);
  for (const email of addresses) {
    expect((await first.postJson('/api/quote', { ...quote, email })).status).toBe(201);
  }
  const failed = async () =>
    (await deliveries(store)).filter(({ problem }) => problem?.includes('ECONNREFUSED'));
  await expect.poll(failed, patiently).toHaveLength(addresses.length);
  await first.stop();

  const second = await startServer({ env: mail.env, place: first.place });
  await mail.up();
  await expect.poll(() => allLeads(store, { undelivered: true }), patiently).toEqual([]);
  await second.stop();
  const repliesTo = mail.mails.map(({ raw }) => /^Reply-To: (\S+)/m.exec(raw)?.[1] ?? '');
  expect(repliesTo.toSorted()).toEqual(addresses.toSorted());
  expect(first.log.join()).not.toContain('visitor');
});

test('a webhook is signed, and carries the lead as an export has it', async () => {
  const { env, calls } = await webhookServer();
  const { id } = await attempt(env, { files: [aFile(pdf(30))] });
  expect(
    calls.map(({ body, headers }) => new Webhook(webhookSecret).verify(body, headers)),
  ).toMatchObject([
    {
      type: 'lead.created',
      data: {
        id,
        form: 'quote',
        fields: { name: 'Zoë' },
        files: [{ field: 'resume', name: 'cv.pdf', size: 30 }],
      },
    },
  ]);
});

test.each([500, 307])(
  'a webhook that answers %i is tried again, under the same id',
  async (status) => {
    const { env, calls, answer } = await webhookServer();
    answer.status = status;
    const { id, store } = await attempt(env);
    const problem = `The webhook answered ${status}.`;
    expect(await deliveries(store)).toMatchObject([{ state: 'pending', problem }]);
    answer.status = 200;
    await retryDeliveries(store, {});
    await expect.poll(() => deliveries(store), patiently).toMatchObject([{ state: 'sent' }]);
    const seen = new Set(calls.map(({ path, headers }) => `${path} ${headers['webhook-id']}`));
    expect([...seen]).toEqual([`/hook ${id}_sales`]);
  },
);

test.for([
  ['600', 10],
  [new Date(Date.now() + 150 * 60_000).toUTCString(), 140],
  ['99999999999999999999', 24 * 60],
])(
  'a webhook that answers with Retry-After: %s is left alone so long',
  async ([header, minutes]) => {
    const { env, answer } = await webhookServer();
    Object.assign(answer, { status: 429, headers: { 'retry-after': header } });
    const earliest = Date.now() + minutes * 60_000;
    const [{ state, dueAt }] = await deliveries((await attempt(env)).store);
    expect(state).toBe('pending');
    expect(Date.parse(dueAt) - earliest).toBeGreaterThan(0);
    expect(Date.parse(dueAt) - earliest).toBeLessThan(11 * 60_000);
  },
);

test('a webhook that answers 410 gets nothing more, until the operator retries', async () => {
  const { env, calls, answer } = await webhookServer();
  answer.status = 410;
  const { store } = await attempt(env);
  await leadWriter(store)(aLead({ fields: { name: 'Next' }, channels: ['sales'] }));
  await expect
    .poll(() => deliveries(store))
    .toMatchObject([{ state: 'failed' }, { state: 'failed' }]);
  expect(calls).toHaveLength(1);
  answer.status = 200;
  await retryDeliveries(store, {});
  await expect.poll(() => deliveries(store)).toMatchObject([{ state: 'sent' }, { state: 'sent' }]);
});

test('a weak secret is a warning, and a good one is none', async () => {
  const { env } = await webhookServer();
  const weak = await startServer({ env: { ...env, QUOIN_CHANNEL_SALES_SECRET: 'whsec_YWJj' } });
  expect(weak.log.join()).toMatch(/"level":40.*24 random bytes/);
  expect((await startServer({ env })).log.join()).not.toContain('"level":40');
});

test('leads wait for a channel that is not set up yet', async () => {
  const first = await startServer();
  expect(first.log.join()).toContain('QUOIN_CHANNEL_SALES_URL');
  await first.postJson('/api/quote', quote);
  await first.stop();
  const { env, calls } = await webhookServer();
  await startServer({ env, place: first.place });
  await expect.poll(() => calls, patiently).toHaveLength(1);
});
