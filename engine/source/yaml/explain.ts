// Says in an editor's terms why YAML failed to parse, when no single slip accounts for it.
import { type Problem, startOf } from '../../diagnostics/problem.ts';
import { unmatchedBrackets } from '../brackets.ts';
import { tooDeep } from '../nodes.ts';
import { tabbed } from './layout.ts';
import { hasKey, indexAt, type Line, linesOf, wholeLine } from './lines.ts';
import { neverClosed } from './punctuation.ts';
import type { ParseError } from './attempt.ts';
import { syntax } from './slip.ts';

export function explainError(error: ParseError, text: string, file: string): Problem {
  const lines = linesOf(text, file);
  const lineAt = (offset: number) => lines[indexAt(lines, offset)];
  const line = lineAt(error.start);
  const span = { file, start: error.start, end: error.end };
  if (error.code === 'RESOURCE_EXHAUSTION') return tooDeep(span);
  if (!line) return invalid(startOf(file));
  if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(line.text)) return tabbed(line);
  if (error.code === 'MULTIPLE_DOCS') {
    return syntax(
      wholeLine(line),
      'A second document starts here, and a file holds only one.',
      'Remove the --- line, or move the rest to a file of its own.',
    );
  }
  if (error.code === 'BAD_DQ_ESCAPE') {
    return syntax(
      span,
      'Between double quotes, a backslash starts an escape, and this is not one.',
      'Use single quotes round the text, or write the backslash twice.',
    );
  }
  const bracket = unmatchedBrackets(text.slice(0, error.start))[0].at(-1);
  const opening =
    bracket !== undefined && /end with a [}\]]/.test(error.message) && lineAt(bracket);
  if (opening) return neverClosed(opening, bracket - opening.start);
  if (!/INDENT|MISSING_CHAR|IMPLICIT_KEY/.test(error.code)) return invalid(wholeLine(line));
  // A key indented too far reads as more text of the line above, which is where the parser points.
  return outOfLine(error.code === 'BLOCK_AS_IMPLICIT_KEY' ? (lineAt(error.end) ?? line) : line);
}

const invalid = (span: Problem['span']): Problem =>
  syntax(
    span,
    'This line is not valid YAML.',
    'Check its quotes, commas and brackets, and put text with punctuation in quotes.',
  );

function outOfLine(line: Line): Problem {
  if (!line.hasDash && !hasKey(line)) {
    return syntax(
      wholeLine(line),
      'This line has no "key:", and is not indented as part of the text above.',
      'Add a colon after the key, or indent the line further than the key that it continues.',
    );
  }
  return {
    code: 'bad-indentation',
    span: wholeLine(line),
    message: 'This line does not line up with its neighbours.',
    hint: 'Keys of one item start in the same column, and so do the dashes of one list.',
  };
}
