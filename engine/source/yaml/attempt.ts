import type { YAMLError } from 'yaml';
import { type Problem, type Span, startOf } from '../../diagnostics/problem.ts';
import { firstWhere } from '../../model/search.ts';
import { type Expectation, type Misfit, type Node, overLimit } from '../nodes.ts';
import { parseDocument } from './document.ts';
import type { Edit, Slip } from './slip.ts';
import { convert } from './tree.ts';

export interface ParseError extends Span, Pick<YAMLError, 'code' | 'message'> {}

/** What a file says once some slips are undone. Every place in it is one in the file as saved. */
export interface Attempt {
  slips: Slip[];
  /** The first thing that the parser could not read. */
  error?: ParseError;
  node: Node;
  problems: Problem[];
  misfits: Misfit[];
}

export function parseWith(
  text: string,
  file: string,
  slips: Slip[],
  expected: Expectation,
): Attempt {
  const edits = slips.flatMap((slip) => slip.edits).toSorted((a, b) => a.start - b.start);
  const { contents, errors, warnings } = parseDocument(apply(text, edits));
  const offsetBefore = offsetsBefore(edits);
  const place = (start: number, end: number): Span => ({
    file,
    start: offsetBefore(start),
    end: offsetBefore(end, end > start),
  });
  const problems: Problem[] = [];
  const blanked = new Set(slips.flatMap((slip) => (slip.blanks ? slip.problem.span.start : [])));
  const source = { text, place, problems, blanked, anchors: new Map() };
  const node = convert(source, contents, startOf(file));
  const [error] = errors
    .concat(warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'))
    .toSorted((a, b) => a.pos[0] - b.pos[0]);
  // A key may well be typed twice, but a second "type" is nearly always a second block.
  const misread = problems.map(({ code, span }) => ({
    span,
    weight: code === 'duplicate-key' && text.slice(span.start, span.end) !== 'type' ? 1 : 2,
  }));
  const inDoubt = error || expected.isUnmet || slips.length + problems.length > 0;
  return {
    slips,
    error: error && { code: error.code, message: error.message, ...place(...error.pos) },
    node,
    problems,
    // An alias bomb must not be walked.
    misfits: inDoubt && !overLimit(node) ? misread.concat(expected.misfits(node)) : [],
  };
}

function apply(text: string, edits: Edit[]): string {
  const pieces = edits.map(
    (edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text,
  );
  return pieces.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

/** Tells where an offset of the edited text was before the edits. */
function offsetsBefore(edits: Edit[]): (offset: number, isEnd?: boolean) => number {
  let growth = 0;
  const placed = edits.map((edit) => {
    const from = edit.start + growth;
    growth += edit.text.length - (edit.end - edit.start);
    return { ...edit, from, to: from + edit.text.length };
  });
  return (offset, isEnd = false) => {
    const last =
      placed[firstWhere(placed, ({ from }) => from > offset || (isEnd && from === offset)) - 1];
    if (!last) return offset;
    return offset < last.to ? last.start : last.end + offset - last.to;
  };
}
