import { readFileSync, statSync } from 'node:fs';

export type TextFault = 'too-large' | 'not-utf8' | 'unreadable';

const maxFileSize = 1024 * 1024;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A file's text with no byte-order mark and with plain line ends, or no text and the reason. */
export function readTextFile(path: string): { text: string; fault?: TextFault } {
  try {
    if (statSync(path).size > maxFileSize) return { text: '', fault: 'too-large' };
    return { text: utf8.decode(readFileSync(path)).replace(/\r\n?/g, '\n') };
  } catch (error) {
    return { text: '', fault: error instanceof TypeError ? 'not-utf8' : 'unreadable' };
  }
}
