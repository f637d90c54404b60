import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';

const short = (hash: Hash): string => hash.digest('hex').slice(0, 12);

/** A short fingerprint, for file names and cache keys. */
export const fingerprint = (content: string | Uint8Array): string =>
  short(createHash('sha256').update(content));

/** The same of a file's bytes, without holding them all. */
export async function fingerprintFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return short(hash);
}
