import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { matchesSearch } from '../../server/store/search.ts';
import type { Store } from '../../server/store/tables.ts';
import type { Filter } from '../protocol.ts';

/** PostgreSQL refuses a NUL character, even in a query. */
export const storable = (text: string): string => text.replaceAll('\0', '\uFFFD').toWellFormed();

/** The first rows of the leads that a filter asks for. It is wrapped, as a query cannot be awaited. */
export async function filtered(store: Store, filter: Filter) {
  const { search, form, topic, since, before, state, delivery } = filter;
  let query = store.db.selectFrom('quoin_leads').where('corrects', 'is', null);
  if (state !== 'all') query = query.where('quarantined', '=', state === 'quarantined' ? 1 : 0);
  if (state === undefined) query = query.where('state', '<>', 'spam');
  else if (state !== 'all' && state !== 'quarantined') query = query.where('state', '=', state);
  if (form) query = query.where('form', '=', storable(form));
  if (topic) query = query.where('topic', '=', storable(topic));
  if (since) query = query.where('received_at', '>=', storable(since));
  if (before) query = query.where('received_at', '<', storable(before));
  if (delivery) query = query.where('quarantined', '=', 0).where(deliveryConditions[delivery]);
  // Last, as SQLite tests them in order, and this costs the most.
  if (search?.trim()) query = query.where(await matchesSearch(store, search));
  return { query };
}

/** Of the lead or of a correction. Corrections are few, so theirs are looked up once. */
const hasDelivery = (condition: RawBuilder<unknown>) => sql`(
  exists (select 1 from quoin_outbox o where o.lead_id = quoin_leads.id and ${condition})
  or quoin_leads.id in (
    select c.corrects from quoin_leads c where c.corrects is not null
    and exists (select 1 from quoin_outbox o where o.lead_id = c.id and ${condition})
  )
)`;

// The first is spelt as in the index quoin_outbox_unsent, so that the database uses that.
const isUnsent = sql<boolean>`o.state <> 'sent'`;
export const isFailing = sql<boolean>`(o.state = 'failed' or o.attempts > 0)`;

const [any, unsent, failing] = [sql`1 = 1`, isUnsent, sql`${isUnsent} and ${isFailing}`].map(
  hasDelivery,
);

/** As `deliverySummary` decides it. */
const deliveryConditions = {
  stored: sql<boolean>`not ${any}`,
  failing: sql<boolean>`${failing}`,
  waiting: sql<boolean>`${unsent} and not ${failing}`,
  sent: sql<boolean>`not ${unsent} and ${any}`,
};
