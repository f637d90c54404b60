import type { FastifyBaseLogger } from 'fastify';
import { printable } from '../model/text.ts';

export type Log = Pick<FastifyBaseLogger, 'info' | 'warn' | 'error'>;

const levelWords: Record<number, string> = { 40: 'Warning: ', 50: 'Error: ' };

/** A line of the JSON log as a sentence, for a person at a terminal. */
export function inWords(line: string): string {
  const { level, time: _time, reqId: _request, msg, ...facts } = JSON.parse(line);
  const details = Object.entries(facts).map(([name, value]) => `${name}: ${String(value)}`);
  const text = `${levelWords[level] ?? ''}${msg}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  // An origin is the sender's own text.
  return `${printable(text)}\n`;
}
