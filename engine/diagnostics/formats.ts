import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { styleText } from 'node:util';
import { count, printable } from '../model/text.ts';
import { errors, warnings } from './catalogue.ts';
import type { Diagnostic } from './locate.ts';

export const formats = { pretty, json, github, sarif };

function pretty(diagnostics: Diagnostic[], color = false): string {
  const paint = (style: 'red' | 'yellow' | 'dim' | 'bold', text: string) =>
    color ? styleText(style, text, { validateStream: false }) : text;
  const show = ({
    severity,
    code,
    file,
    line,
    column,
    message,
    hint,
    shortHint = hint,
    excerpt,
    length,
  }: Diagnostic) => {
    const tint = severity === 'error' ? 'red' : 'yellow';
    // Of a long line, only the part round the mistake.
    const from = column > 80 ? column - 40 : 0;
    const shown =
      (from > 0 ? '…' : '') +
      excerpt.slice(from && from + 1, from + 110) +
      (excerpt.length > from + 110 ? '…' : '');
    const marks =
      ' '.repeat(column - 1 - from) +
      '^'.repeat(Math.max(1, Math.min(length, from + 111 - column)));
    const source = [
      `  ${paint('dim', `${line} │`)} ${printable(shown)}`,
      `  ${paint('dim', `${' '.repeat(String(line).length)} │`)} ${paint(tint, marks)}`,
    ];
    const isWholeFile = line === 1 && column === 1 && length === 0;
    return [
      `${paint(tint, severity)}  ${code}  ${paint('bold', printable(`${file}:${line}:${column}`))}`,
      `  ${printable(message)}`,
      ...(isWholeFile ? [] : source),
      `  ${printable(shortHint)}`,
      '',
    ].join('\n');
  };
  return diagnostics.map(show).join('\n');
}

function json(diagnostics: Diagnostic[]): string {
  const plain = diagnostics.map(({ severity, code, file, line, column, message, hint }) => ({
    severity,
    code,
    file,
    line,
    column,
    message,
    hint,
  }));
  return JSON.stringify({ diagnostics: plain }, null, 2);
}

/** Tools find a file in a repository by its path from there, however the site was named. */
function fromHere(file: string): string {
  const path = relative('.', file);
  return isAbsolute(file) && path.startsWith('..') ? file : path.replaceAll(sep, '/');
}

const uriOf = (path: string): string =>
  isAbsolute(path) ? pathToFileURL(path).href : path.split('/').map(encodeURIComponent).join('/');

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** Workflow commands, which GitHub shows on the lines of a pull request. */
function github(diagnostics: Diagnostic[]): string {
  const command = ({ severity, code, file, line, column, length, message, hint }: Diagnostic) =>
    `::${severity} file=${escapeProperty(fromHere(file))},line=${line},col=${column},endColumn=${column + length},title=${code}::${escapeData(`${message}\n${hint}`)}`;
  return diagnostics.map(command).join('\n');
}

function sarif(diagnostics: Diagnostic[]): string {
  const rules = Object.entries({ ...errors, ...warnings }).map(([id, text]) => ({
    id,
    shortDescription: { text },
  }));
  const results = diagnostics.map(
    ({ severity, code, file, line, column, length, message, hint }) => ({
      ruleId: code,
      level: severity,
      message: { text: `${message} ${hint}` },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: uriOf(fromHere(file)) },
            region: { startLine: line, startColumn: column, endColumn: column + length },
          },
        },
      ],
    }),
  );
  const run = { tool: { driver: { name: 'Quoin', rules } }, columnKind: 'utf16CodeUnits', results };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    null,
    2,
  );
}

export function tally(diagnostics: Diagnostic[]): string {
  const failing = diagnostics.filter(({ severity }) => severity === 'error').length;
  return `${count(failing, 'error')}, ${count(diagnostics.length - failing, 'warning')}`;
}
