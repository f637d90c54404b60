import { existsSync } from 'node:fs';
import { Failure } from '../../model/failure.ts';
import type { Lead } from '../../server/lead.ts';
import { reason } from '../../server/reason.ts';
import { formNames } from '../../server/store/forms.ts';
import { locateStore, withStore } from '../../server/store/open.ts';
import { findLead } from '../../server/store/read.ts';
import type { Store } from '../../server/store/tables.ts';

export interface StoreOptions {
  data: string;
  form?: string;
}

/** Runs a command on the store. A mistyped --data must not quietly create an empty one. */
export async function onStore(
  { data, form }: StoreOptions,
  work: (store: Store) => Promise<void>,
  { create = false } = {},
): Promise<void> {
  const location = locateStore(data, process.env);
  if ('file' in location && !existsSync(location.file) && !create) {
    throw new Failure(`There is no lead store in ${data}. Name its folder with --data.`);
  }
  try {
    await withStore(location, async (store) => {
      if (form !== undefined) await warnOfUnknownForm(store, form);
      await work(store);
    });
  } catch (error) {
    // A bug keeps its stack. A full disk or a database that is down needs only its reason.
    if (error instanceof Failure || error instanceof TypeError) throw error;
    throw new Failure(reason(error));
  }
}

async function warnOfUnknownForm(store: Store, form: string): Promise<void> {
  const names = await formNames(store);
  if (names.includes(form)) return;
  const known = names.length > 0 ? ` It has: ${names.join(', ')}.` : '';
  console.error(`Warning: the store has no form "${form}".${known}`);
}

export async function requireLeads(store: Store, ids: string[]): Promise<Lead[]> {
  const leads: Lead[] = [];
  for (const id of new Set(ids)) leads.push(await requireLead(store, id));
  return leads;
}

export async function requireLead(store: Store, id: string): Promise<Lead> {
  const lead = await findLead(store, id);
  if (!lead) throw new Failure(`There is no lead ${id}.`);
  return lead;
}
