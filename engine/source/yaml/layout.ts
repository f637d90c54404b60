// Slips in where a line stands: its indentation, and its dash.
import type { Problem } from '../../diagnostics/problem.ts';
import { hasKey, type Line, lineage, linesBelow, spanIn, wholeLine } from './lines.ts';
import { inserting, replacing, type Slip, syntax } from './slip.ts';

export function layoutSlips(line: Line, lines: Line[]): Slip[] {
  return [...dashes(line), ...indentations(line, lines)];
}

function* dashes(line: Line) {
  const { start, indent } = line;
  if (line.hasDash) {
    if (!hasKey(line)) return;
    const problem = syntax(
      spanIn(line, indent, 1),
      'This dash starts a new item, but the line seems to belong with the keys round it.',
      'Remove the dash, and line the key up with its neighbours.',
    );
    yield replacing(problem, ' ', 0.08);
    yield { problem, edits: [{ ...spanIn(line, indent, 2), text: '' }], doubt: 0.08 };
    return;
  }
  const problem = (column: number) =>
    syntax(
      wholeLine(line),
      'A new item of the list starts here, and it has no dash.',
      `Start the line with ${column > 0 ? `${spaces(column)}, then ` : ''}"- ".`,
    );
  const doubt = 0.15;
  yield inserting(problem(indent), start + indent, '- ', doubt);
  if (indent >= 2)
    yield {
      problem: problem(indent - 2),
      edits: [{ ...spanIn(line, indent - 2, 2), text: '- ' }],
      doubt,
    };
}

function* indentations(line: Line, lines: Line[]) {
  const holders = lineage(lines, line.index - 1);
  const next = lines[line.index + 1];
  const targets = new Set([
    ...holders.flatMap(({ indent, column }) => [indent, Math.min(indent + 2, column), column]),
    (holders[0]?.column ?? -2) + 2,
    ...(next ? [next.indent, next.indent - 2] : []),
  ]);
  const isTabbed = (other?: Line) => other?.text.slice(0, other.indent).includes('\t');
  // A run of tabs is one mistake, which the parser's own error shows well.
  if (isTabbed(line) && isTabbed(next)) return;
  const inside = linesBelow(line, lines, ({ indent }) => indent > line.indent);
  const alongside = linesBelow(line, lines, ({ indent }) => indent >= line.indent);
  const groups = [[], inside, alongside].filter(
    (group, at, all) => group.length !== all[at - 1]?.length,
  );
  for (const target of targets) {
    if (target < 0 || (target === line.indent && !isTabbed(line))) continue;
    const holder = holders.find(({ indent }) => indent < target);
    const isUsual = holder ? [holder.indent + 2, holder.column + 2].includes(target) : target === 0;
    for (const group of isTabbed(line) ? [[]] : groups) {
      const edits = [line, ...group].map((moved) => ({
        ...spanIn(moved, 0, moved.indent),
        text: ' '.repeat(moved.indent - line.indent + target),
      }));
      const problem = isTabbed(line) ? tabbed(line, target) : misplaced(line, target, group.at(-1));
      yield { problem, edits, doubt: 0.1 + (isUsual ? 0 : 0.25) + (group.length > 0 ? 0.07 : 0) };
    }
  }
}

const spaces = (count: number): string => `${count || 'no'} space${count === 1 ? '' : 's'}`;

export function tabbed(line: Line, target?: number): Problem {
  return {
    code: 'bad-indentation',
    span: spanIn(line, Math.max(0, line.text.indexOf('\t')), 1),
    message: 'This line is indented with a tab, and YAML allows only spaces.',
    hint:
      target === undefined
        ? 'Replace the tabs here and below with spaces, two for each level.'
        : `Remove the tab, and start the line with ${spaces(target)}.`,
  };
}

function misplaced(line: Line, target: number, last?: Line): Problem {
  const way = target < line.indent ? 'far' : 'little';
  const isText = !line.hasDash && !hasKey(line) && target > line.indent;
  const rest = last ? ` Move the lines down to line ${last.number} along with it.` : '';
  return {
    code: 'bad-indentation',
    span: wholeLine(line),
    message: isText
      ? 'This line continues the text above, and is indented too little for that.'
      : `This line is indented too ${way}.`,
    hint: `Start it with ${spaces(target)}; it has ${line.indent || 'none'}.${rest}`,
  };
}
