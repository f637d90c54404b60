// The commands that write: erase, retry, release, backup and restore.
import { join } from 'node:path';
import { Failure } from '../../model/failure.ts';
import { plural } from '../../model/text.ts';
import { type Lead, revisionsOf } from '../../server/lead.ts';
import { eraseLeads, givesAddress } from '../../server/store/erase.ts';
import { releaseLeads, retryDeliveries } from '../../server/store/outbox.ts';
import { readLeads } from '../../server/store/read.ts';
import { print } from './output.ts';
import { onStore, requireLeads, type StoreOptions } from './store.ts';
import { leadTable } from './text.ts';

interface EraseOptions extends StoreOptions {
  email?: string;
  olderThan?: Date;
  quarantined?: true;
  dryRun?: true;
}

export async function erase(ids: string[], options: EraseOptions): Promise<void> {
  const { email, olderThan, quarantined, form } = options;
  // An empty address, from an unset shell variable, would match every empty answer.
  if (email !== undefined && !email.includes('@')) {
    throw new Failure('--email needs an e-mail address.', 2);
  }
  if (ids.length === 0 && !email && !olderThan && !quarantined) {
    throw new Failure('Say what to erase: ids, --email, --older-than or --quarantined.', 2);
  }
  await onStore(options, async (store) => {
    await requireLeads(store, ids);
    const leads: Lead[] = [];
    for await (const lead of readLeads(store, { form, before: olderThan, quarantined })) {
      if (ids.length > 0 && !ids.includes(lead.id)) continue;
      if (!email || givesAddress(lead, email)) leads.push(lead);
    }
    const files = leads.flatMap(revisionsOf).flatMap((revision) => revision.files);
    const total = `${count(leads.length, 'lead')} and ${count(files.length, 'file')}`;
    if (options.dryRun) {
      await print(leadTable(leads));
      console.log(`Would erase ${total}.`);
      return;
    }
    const cleared = await eraseLeads(store, leads);
    console.log(`Erased ${total}.`);
    if (!cleared) console.error('The journal is in use and may hold traces. Run this again later.');
  });
}

export async function retry(
  ids: string[],
  options: StoreOptions & { channel?: string; again?: true },
) {
  const { channel, again } = options;
  if (again && ids.length === 0) throw new Failure('--again needs the ids of the leads.', 2);
  await onStore(options, async (store) => {
    await requireLeads(store, ids);
    const due = await retryDeliveries(store, {
      ids: ids.length > 0 ? ids : undefined,
      channel,
      again,
    });
    const queued = `Queued ${count(due, 'delivery', 'deliveries')} for the server to send now.`;
    console.log(due > 0 ? queued : 'No delivery is waiting or has failed.');
  });
}

export function release(ids: string[], options: StoreOptions): Promise<void> {
  return onStore(options, async (store) => {
    await requireLeads(store, ids);
    console.log(`Released ${count(await releaseLeads(store, ids), 'lead')}.`);
  });
}

// The backup module is loaded late: it needs SQLite's driver even when the store is PostgreSQL.
export function backup(file: string | undefined, options: StoreOptions): Promise<void> {
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const target = file ?? join(options.data, 'backups', `leads-${stamp}.sqlite`);
  return onStore(options, async (store) => {
    const { backUp } = await import('../../server/store/backup.ts');
    console.log(`Backed up ${count(await backUp(store, target), 'lead')} to ${target}`);
  });
}

export function restoreBackup(file: string, options: StoreOptions): Promise<void> {
  return onStore(
    options,
    async (store) => {
      const { restore } = await import('../../server/store/backup.ts');
      console.log(`Restored ${count(await restore(store, file), 'lead')}.`);
    },
    { create: true },
  );
}

// Without thousands separators, since scripts read these lines.
const count = (number: number, one: string, many?: string): string =>
  `${number} ${plural(number, one, many)}`;
