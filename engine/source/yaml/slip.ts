import type { Problem, Span } from '../../diagnostics/problem.ts';

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A mistake that a line may hold, with the edits that undo it. They are never saved. */
export interface Slip {
  problem: Problem;
  edits: Edit[];
  /** 0 when the line alone shows the mistake. Otherwise a guess, and below 1: the less, the likelier. */
  doubt: number;
  /** The edit puts a stand-in for a value, which later stages must pass over. */
  blanks?: boolean;
}

/** A slip that is undone by putting `text` in the place that its problem points at. */
export const replacing = (problem: Problem, text: string, doubt = 0): Slip => ({
  problem,
  edits: [{ ...problem.span, text }],
  doubt,
});

export const inserting = (problem: Problem, at: number, text: string, doubt = 0): Slip => ({
  problem,
  edits: [{ start: at, end: at, text }],
  doubt,
});

export const syntax = (span: Span, message: string, hint: string, fix?: string): Problem => ({
  code: 'syntax',
  span,
  message,
  hint,
  fix,
});

export function needsQuotes(span: Span, text: string, message: string, certain = true): Problem {
  const quoted = JSON.stringify(text);
  const hint =
    text.length > 200 ? 'Put double quotes round all of the text.' : `Put it in quotes: ${quoted}`;
  return {
    code: 'needs-quotes',
    span,
    message,
    hint,
    fix: certain ? quoted : undefined,
    hides: [text],
  };
}

export const needsBar = (span: Span, key: string): Problem => ({
  code: 'needs-quotes',
  span,
  message: 'This text runs over several lines, and holds signs that mean something in YAML.',
  hint: `Write "${key}: |", and put all of the text on the lines below it, indented.`,
  hidesAll: true,
});

export const overlaps = (a: Slip, b: Slip): boolean =>
  a.edits.some((one) =>
    b.edits.some(({ start, end }) => one.start === start || (one.start < end && start < one.end)),
  );
