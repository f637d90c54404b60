import { createHash } from 'node:crypto';

/** A short fingerprint, for file names and cache keys. */
export function fingerprint(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}
