import { createHash, hash } from 'node:crypto';
import { createReadStream } from 'node:fs';

const length = 12;

/** A short fingerprint, for file names and cache keys. */
export const fingerprint = (content: string | Uint8Array): string =>
  hash('sha256', content).slice(0, length);

/** The same of a file's bytes, without holding them all. */
export async function fingerprintFile(path: string): Promise<string> {
  const sum = createHash('sha256');
  for await (const chunk of createReadStream(path)) sum.update(chunk);
  return sum.digest('hex').slice(0, length);
}
