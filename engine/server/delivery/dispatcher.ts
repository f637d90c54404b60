import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { sizeOf } from '../lead.ts';
import type { Log } from '../log.ts';
import { reason } from '../reason.ts';
import {
  type Claim,
  claimDue,
  claimTime,
  type Outcome,
  recipientsOf,
  recordAttempt,
  renewClaim,
} from '../store/outbox.ts';
import { findLead, readFile } from '../store/read.ts';
import { parseRowId } from '../store/rows.ts';
import type { Store } from '../store/tables.ts';
import type { Channel } from './channel.ts';

const pollInterval = 500;
const sendsAtOnce = 4;

/**
 * Empties the outbox until the returned function is called, which waits for sends under way.
 * Each channel has its own loop, so one that hangs holds up no other.
 */
export function startDispatcher(
  open: () => Promise<Store>,
  channels: Map<string, Channel>,
  log: Log,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each resting loop listens for the stop.
  setMaxListeners(0, signal);

  async function serveChannel(name: string, channel: Channel): Promise<void> {
    let failing = false;
    while (!signal.aborted) {
      try {
        const store = await open();
        const claims = await claimDue(store, name, sendsAtOnce);
        failing = false;
        await Promise.all(claims.map((claim) => deliver(store, claim, channel, log)));
        // With SQLite and a send that fails at once, nothing above lets a request in.
        await setImmediate();
        if (claims.length > 0) continue;
      } catch (error) {
        if (!failing)
          log.error({ channel: name, reason: reason(error) }, 'The outbox cannot be read.');
        failing = true;
      }
      await setTimeout(pollInterval, undefined, { signal }).catch(() => {});
    }
  }

  const loops = [...channels].map(([name, channel]) => serveChannel(name, channel));
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}

async function deliver(store: Store, claim: Claim, channel: Channel, log: Log): Promise<void> {
  const about = { lead: parseRowId(claim.lead_id).lead, channel: claim.channel };
  const storeFailed = (error: unknown) =>
    log.error({ ...about, reason: reason(error) }, 'The outbox cannot be updated.');
  const renewing = setInterval(
    () => void renewClaim(store, claim).catch(storeFailed),
    claimTime / 4,
  );
  const outcome = await attempt(store, claim, channel).catch((error: unknown): Outcome => ({
    state: 'pending',
    problem: reason(error),
  }));
  clearInterval(renewing);
  const state = (await recordAttempt(store, claim, outcome).catch(storeFailed)) ?? outcome.state;
  // The far end's words may quote the lead, so they go to the store and not to the log.
  const why = '`quoin leads list --undelivered` says why';
  if (state === 'failed' || Object.keys(outcome.refused ?? {}).length > 0) {
    log.error(
      about,
      `Delivery was refused or given up; ${why}, and \`quoin leads retry\` tries again.`,
    );
  } else if (state === 'pending') log.warn(about, `Delivery failed; ${why}.`);
  else log.info(about, 'Delivered.');
}

async function attempt(store: Store, claim: Claim, channel: Channel): Promise<Outcome> {
  const { lead: id, revision } = parseRowId(claim.lead_id);
  const lead = await findLead(store, id, revision);
  if (!lead) throw new Error('The lead has been erased.');
  return channel.send({
    lead,
    id: `${claim.lead_id}_${claim.channel}`,
    originalId: `${id}_${claim.channel}`,
    ...recipientsOf(claim),
    isManualRetry: claim.attempts === 0 && claim.problem !== null,
    readFile: (file) => readFile(store, id, file),
    signal: AbortSignal.timeout(channel.timeLimit(sizeOf(lead.files))),
  });
}
