import type { Lead, LeadFile, Recipients } from '../lead.ts';
import type { Outcome } from '../store/outbox.ts';

export interface Outgoing extends Recipients {
  /** As it stood at the revision that is being delivered. */
  lead: Lead;
  /** The same on every attempt, so that the far end can spot a repeat. */
  id: string;
  /** The `id` of the lead's first revision. */
  originalId: string;
  /** An operator has asked for this attempt. */
  isManualRetry: boolean;
  readFile: (file: LeadFile) => AsyncIterable<Buffer>;
  /** Aborts at the channel's time limit. */
  signal: AbortSignal;
}

export interface Channel {
  /** A rejection counts as `pending`. */
  send: (outgoing: Outgoing) => Promise<Outcome>;
  /** The milliseconds that an attempt may take in all, with files of this many bytes. */
  timeLimit: (bytes: number) => number;
  /** A flaw in the settings that does not stop the start. */
  warning?: string;
}

/** Reads one of a channel's settings, and fails with `advice` if it is missing or not `valid`. */
export type Setting = (key: string, advice: string, valid?: (text: string) => boolean) => string;
