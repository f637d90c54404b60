import {
  type Node as JsonNode,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Problem, type Span, startOf } from '../diagnostics/problem.ts';
import { unmatchedBrackets } from './brackets.ts';
import { addEntry, type Entry, hole, list, mapping, type Node, scalar } from './nodes.ts';

const useQuotes = ['JSON needs double quotes round every key and all text.', 'Write it as "text".'];
const explanations: Record<string, string[]> = {
  InvalidSymbol: useQuotes,
  PropertyNameExpected: useQuotes,
  InvalidNumberFormat: useQuotes,
  ValueExpected: ['A value is missing here.', 'Write the value, or remove its key.'],
  ColonExpected: ['A colon is missing after the key.', 'Write it as "key": value.'],
  EndOfFileExpected: [
    'There is more text after the last closing bracket.',
    'Remove it, or remove the bracket that closes too early.',
  ],
  InvalidCommentToken: ['JSON has no comments.', 'Remove the comment, or write this file as YAML.'],
  UnexpectedEndOfString: [
    'This text has no closing quote on its line.',
    'Close it with ", and write a line break as \\n.',
  ],
  InvalidEscapeCharacter: [
    'A backslash here starts no known escape.',
    'Write a backslash as \\\\.',
  ],
  InvalidCharacter: ['This text holds a tab or another control character.', 'Write a tab as \\t.'],
};

export function parseJson(text: string, file: string, problems: Problem[]): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true, allowEmptyContent: true });
  if (errors[0]) {
    problems.push({ ...explain(errors[0], text, file), hidesAll: true });
    return hole('broken', startOf(file));
  }
  const spanOf = ({ offset, length }: JsonNode): Span => ({
    file,
    start: offset,
    end: offset + length,
  });

  function convert(node: JsonNode): Node {
    const span = spanOf(node);
    if (node.type === 'null') return hole('empty', span);
    if (node.type === 'array') return list((node.children ?? []).map(convert), span);
    if (node.type !== 'object') {
      const raw = text.slice(span.start, span.end);
      return scalar(node.type === 'string' ? String(node.value) : raw, span, raw);
    }
    const entries = new Map<string, Entry>();
    for (const { children: [key, value] = [] } of node.children ?? []) {
      if (!key || !value) continue;
      const unquoted = { file, start: key.offset + 1, end: key.offset + key.length - 1 };
      addEntry(entries, String(key.value), { key: unquoted, value: convert(value) }, problems);
    }
    return mapping(entries, span);
  }
  return tree ? convert(tree) : hole('empty', startOf(file));
}

function explain({ error, offset, length }: ParseError, text: string, file: string): Problem {
  const name = printParseErrorCode(error);
  const before = text.slice(0, offset).trimEnd();
  const lastCharacter = { file, start: Math.max(0, before.length - 1), end: before.length };
  if (before.endsWith(',') && /[}\]]/.test(text[offset] ?? '')) {
    return {
      code: 'syntax',
      span: lastCharacter,
      message: 'JSON allows no comma after the last item.',
      hint: 'Remove the comma.',
      fix: '',
    };
  }
  const opening = unmatchedBrackets(before)[0].at(-1) ?? -1;
  const [bracket, next] = [text.charAt(opening), text.charAt(offset)];
  const endsTooSoon = next === '' || next === (bracket === '{' ? ']' : '}');
  if (bracket && (endsTooSoon || (name === 'PropertyNameExpected' && next === '{'))) {
    return {
      code: 'syntax',
      span: { file, start: opening, end: opening + 1 },
      message: `This ${bracket} is never closed.`,
      hint: `Add the closing ${bracket === '{' ? '}' : ']'}.`,
    };
  }
  if (name === 'CommaExpected') {
    return {
      code: 'syntax',
      span: lastCharacter,
      message: 'A comma is missing after this value.',
      hint: 'Add the comma. Inside text, write a quotation mark as \\".',
    };
  }
  const [
    message = 'This is not valid JSON.',
    hint = 'Check the quotes, commas and brackets here.',
  ] = explanations[name] ?? [];
  const span = offset < text.length ? { file, start: offset, end: offset + length } : lastCharacter;
  return { code: 'syntax', span, message, hint };
}
