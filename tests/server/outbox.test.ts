import { expect, test } from 'vitest';
import {
  claimDue,
  claimTime,
  recordAttempt,
  releaseLeads,
  renewClaim,
  retryDeliveries,
} from '../../engine/server/store/outbox.ts';
import type { Store } from '../../engine/server/store/tables.ts';
import { leadWriter } from '../../engine/server/store/write.ts';
import { aLead, allLeads, newStore } from './support/stores.ts';

const hour = 60 * 60_000;
const after = (pause: number) => new Date(Date.now() + pause);

async function storeWithDelivery() {
  const store = await newStore();
  return { store, id: await leadWriter(store)(aLead({ channels: ['sales'] })) };
}

async function claimOne(store: Store, now?: Date) {
  const [claim] = await claimDue(store, 'sales', 1, now);
  if (!claim) throw new Error('Nothing is due.');
  return claim;
}

const deliveryIn = async (store: Store) => (await allLeads(store))[0]?.deliveries[0];

test('a claim keeps others off until it runs out, and its late word then counts for nothing', async () => {
  const { store } = await storeWithDelivery();
  const first = await claimOne(store);
  await retryDeliveries(store, {});
  expect(await claimDue(store, 'sales', 1)).toEqual([]);
  await renewClaim(store, first, after(claimTime));
  expect(await claimDue(store, 'sales', 1, after(claimTime * 1.5))).toEqual([]);

  await recordAttempt(store, await claimOne(store, after(claimTime * 3)), {
    state: 'sent',
    problem: null,
  });
  await recordAttempt(store, first, { state: 'pending', problem: 'too late' });
  expect(await deliveryIn(store)).toMatchObject({ state: 'sent', problem: null });
  expect(await claimDue(store, 'sales', 1, after(hour))).toEqual([]);
});

test('a claim takes no more than its limit, from its own channel', async () => {
  const store = await newStore();
  const save = leadWriter(store);
  await Promise.all(
    [1, 2, 3].map((n) => save(aLead({ fields: { n }, channels: ['crm', 'sales'] }))),
  );
  expect(await claimDue(store, 'sales', 2)).toMatchObject([
    { channel: 'sales' },
    { channel: 'sales' },
  ]);
  expect(await claimDue(store, 'sales', 2)).toHaveLength(1);
  expect(await claimDue(store, 'crm', 9)).toHaveLength(3);
});

test('pauses double up to an hour, end after a week, and start over on retry', async () => {
  const { store } = await storeWithDelivery();
  const pauses: number[] = [];
  let now = new Date();
  let delivery = await deliveryIn(store);
  while (delivery?.state === 'pending' && pauses.length < 500) {
    await recordAttempt(
      store,
      await claimOne(store, now),
      { state: 'pending', problem: 'refused' },
      now,
    );
    delivery = await deliveryIn(store);
    const due = new Date(delivery?.dueAt ?? 0);
    expect(await claimDue(store, 'sales', 1, new Date(due.getTime() - 1))).toEqual([]);
    pauses.push(due.getTime() - now.getTime());
    now = due;
  }
  expect(pauses.slice(0, 3)).toEqual([2000, 4000, 8000]);
  expect(Math.max(...pauses)).toBe(hour);
  expect(Math.round((now.getTime() - Date.now()) / (24 * hour))).toBe(7);
  expect(delivery).toMatchObject({ state: 'failed', problem: 'refused' });

  expect(await retryDeliveries(store, {})).toBe(1);
  await recordAttempt(store, await claimOne(store), { state: 'pending', problem: 'refused' });
  expect(await deliveryIn(store)).toMatchObject({ state: 'pending', attempts: 1 });
});

test('retry leaves what was sent, unless asked again', async () => {
  const { store, id } = await storeWithDelivery();
  await recordAttempt(store, await claimOne(store), { state: 'sent', problem: null });
  expect(await retryDeliveries(store, { ids: [id] })).toBe(0);
  expect(await retryDeliveries(store, { ids: [id], again: true, channel: 'crm' })).toBe(0);
  expect(await retryDeliveries(store, { ids: [id], again: true })).toBe(1);
});

test('a quarantined lead is held, through a retry too, until it is released', async () => {
  const store = await newStore();
  const id = await leadWriter(store)(aLead({ channels: ['sales'], quarantined: true }));
  await retryDeliveries(store, { ids: [id], again: true });
  expect(await claimDue(store, 'sales', 1)).toEqual([]);
  expect(await releaseLeads(store, [id])).toBe(1);
  expect(await claimOne(store)).toMatchObject({ lead_id: id });
  expect(await allLeads(store)).toMatchObject([{ quarantined: false }]);
});
