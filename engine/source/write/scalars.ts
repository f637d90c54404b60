// The ways to write one scalar.
import { parseDocument } from '../yaml/document.ts';
import { indent, spaces } from './lines.ts';
import type { Style } from './style.ts';

/** What YAML allows only as an escape, or what would be invisible or end a line. */
const unprintable = /[^\n\t\P{Cc}]|[\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;

const isPrintable = (text: string): boolean => text.search(unprintable) < 0;

export function canBePlain(text: string, inFlow: boolean): boolean {
  if (/^(?:|~|null|<<|(?:---|\.\.\.).*)$|[\n\t]|^\s|\s$/.test(text) || !isPrintable(text))
    return false;
  if (/^[\p{L}\p{N}/][^:#,[\]{}]*$/u.test(text)) return true;
  const { contents, errors } = parseDocument(
    inFlow ? `[${text}, ${text}]` : `- ${text}\n- ${text}`,
  );
  const items = contents && 'items' in contents ? contents.items : [];
  return (
    errors.length === 0 &&
    items.length === 2 &&
    items.every((item) => 'type' in item && item.type === 'PLAIN' && item.value === text)
  );
}

export function quoted(text: string, quote: string): string {
  if (quote === "'" && isPrintable(text) && !text.includes('\n'))
    return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(
    unprintable,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** On one line, and in quotes only if it must be. */
export function inline(
  value: string | number | boolean | null,
  style: Style,
  inFlow: boolean,
): string {
  if (style.isJson || typeof value !== 'string') return JSON.stringify(value);
  if (canBePlain(value, inFlow)) return value;
  const other = style.quote === '"' ? "'" : '"';
  return quoted(value, value.includes(style.quote) && !value.includes(other) ? other : style.quote);
}

export const canBeBlock = (text: string): boolean =>
  isPrintable(text) && /\S/.test(text) && !/\n[ \t]+\n*$|^\n*[ \t]+\n/.test(text);

/** A `|` or `>` scalar with `body` as its lines, which stand `depth` further in than their key. */
export function blockScalar(mark: string, text: string, depth: number, body = text): string {
  const chomping = text.endsWith('\n\n') ? '+' : text.endsWith('\n') ? '' : '-';
  const indentation = /^\n*[ \t]/.test(text) ? depth : '';
  return `${mark}${indentation}${chomping}${indent(`\n${body.replace(/\n$/, '')}`, spaces(depth))}`;
}
