// TOML front matter. Its parser gives no places, so a changed top-level key is written anew as a whole.
import { parse, stringify } from 'smol-toml';
import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '../../model/edits.ts';
import { Failure } from '../../model/failure.ts';
import { Unwritable } from './verify.ts';

function read(text: string): JsonObject | undefined {
  try {
    return JSON.parse(JSON.stringify(parse(text)));
  } catch {
    return undefined;
  }
}

/** `change` gets the keys as JSON, and returns them so. */
export function editToml(text: string, change: (json: string) => string): string {
  const before = read(text);
  if (!before)
    throw new Failure('This front matter is not valid TOML. Correct it in a text editor first.');
  const after: JsonObject = JSON.parse(
    change(JSON.stringify(before)),
    (_, value) => value ?? undefined,
  );
  const statements = statementsOf(text);
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (isDeepStrictEqual(before[key], after[key])) continue;
    const own = statements.filter((statement) => statement.key === key);
    const [first] = own;
    const written = key in after ? writeKey(key, after, first?.text ?? '') : '';
    for (const statement of own) statement.text = '';
    if (first && first.inTable === written.startsWith('[')) first.text = written;
    else if (written.startsWith('[')) statements.push({ key, text: `\n${written}`, inTable: true });
    else
      statements.splice(statements.findLastIndex((each) => each.key && !each.inTable) + 1, 0, {
        key,
        text: written,
        inTable: false,
      });
  }
  const result = statements.map((statement) => statement.text).join('');
  if (!isDeepStrictEqual(read(result), after)) throw new Unwritable();
  return result;
}

function writeKey(key: string, values: JsonObject, old: string): string {
  const value = values[key];
  const written = `${stringify({ [key]: value }).trim()}\n`.replace(/ = \[ (.*) \]$/gm, ' = [$1]');
  const [, lead, oldValue = '', comment] =
    /^([^=\n]*=[ \t]*)(.*?)([ \t]*(?:#[^"'\n]*)?)\n$/.exec(old) ?? [];
  if (!lead || written.startsWith('[') || /^\s*[\w-]+\./.test(lead)) return written;
  const forms =
    typeof value !== 'string' ? [] : oldValue.startsWith("'") ? [`'${value}'`] : [value];
  const form = forms.find((each) => !oldValue.startsWith('"') && read(`a = ${each}`)?.a === value);
  return `${lead}${form ?? written.slice(written.indexOf(' = ') + 3, -1)}${comment}\n`;
}

/** Each key with its value, each table's header, and each line between them. */
function statementsOf(text: string): { key?: string; text: string; inTable: boolean }[] {
  const statements = [];
  let [pending, table] = ['', undefined as string | undefined];
  for (const line of text.split(/(?<=\n)/)) {
    const values = read((pending += line));
    if (!values) continue;
    const [key] = Object.keys(values);
    if (pending.trimStart().startsWith('[')) table = key;
    statements.push({ key: key && (table ?? key), text: pending, inTable: table !== undefined });
    pending = '';
  }
  return statements;
}
