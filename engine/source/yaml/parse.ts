// A parser stops where it gets confused, which is seldom where the mistake is. So the likely slips
// are undone one at a time, and the one that lets the file be read best is the one reported.
import { type Problem, startOf } from '../../diagnostics/problem.ts';
import { type Expectation, hole, type Node } from '../nodes.ts';
import { type Attempt, parseWith } from './attempt.ts';
import { explainError } from './explain.ts';
import { parseFast } from './fast.ts';
import { layoutSlips } from './layout.ts';
import { indexAt, type Line, linesBehind, linesOf, linesRound } from './lines.ts';
import { punctuationSlips } from './punctuation.ts';
import { quotingSlips } from './quoting.ts';
import { overlaps, type Slip } from './slip.ts';

const maxSlips = 20;
/** How many characters the search may parse for one file: about a second's work. */
const maxEffort = 2_000_000;
/** The patterns that look for slips are not made for a whole file on one line. */
const maxLength = 3000;
/** One misfit explains itself. From two on, a single slip may be behind them. */
const suspicious = 2;

export function parseYaml(
  text: string,
  file: string,
  problems: Problem[],
  expected: Expectation,
): Node {
  return (
    (expected.isUnmet ? undefined : parseFast(text, file)) ??
    parseInFull(text, file, problems, expected)
  );
}

export function parseInFull(
  text: string,
  file: string,
  problems: Problem[],
  expected: Expectation,
): Node {
  let effort = 0;
  const readWith = (slips: Slip[]) =>
    (effort += text.length) > maxEffort ? undefined : parseWith(text, file, slips, expected);
  let attempt = parseWith(text, file, [], expected);
  while (attempt.slips.length < maxSlips && (attempt.error || weight(attempt) >= suspicious)) {
    const better = undoSlip(attempt, linesOf(text, file), readWith);
    // Only a proven mistake may be put down to a slip.
    const isProven = attempt.error || expected.isUnmet;
    if (!better || (!isProven && better.problems.length >= attempt.problems.length)) break;
    attempt = better;
  }
  const { slips, error } = attempt;
  problems.push(
    ...slips.map(({ problem }) => ({ ...problem, hidesAll: !!error || problem.hidesAll })),
  );
  if (!error) {
    for (const problem of attempt.problems) problems.push(problem);
    return attempt.node;
  }
  // After a guess, what is left may be the guess's doing.
  if (slips.every(({ doubt }) => doubt === 0))
    problems.push({ ...explainError(error, text, file), hidesAll: true });
  return hole('broken', startOf(file));
}

const reach = ({ error }: Attempt): number => error?.start ?? Infinity;

const weight = (attempt: Attempt): number =>
  attempt.misfits.reduce(
    (sum, misfit) => sum + (misfit.span.start < reach(attempt) ? misfit.weight : 0),
    0,
  );

function undoSlip(
  before: Attempt,
  lines: Line[],
  readWith: (slips: Slip[]) => Attempt | undefined,
): Attempt | undefined {
  let best: { attempt: Attempt; cost: number } | undefined;
  for (const slip of candidates(before, lines)) {
    const attempt = readWith([...before.slips, slip]);
    if (!attempt) break;
    if (!helps(slip, before, attempt, lines)) continue;
    if (!attempt.error && weight(attempt) === 0) return attempt;
    const cost = weight(attempt) + slip.doubt;
    const isTie = best && reach(attempt) === reach(best.attempt);
    if (!best || (isTie ? cost < best.cost : reach(attempt) > reach(best.attempt)))
      best = { attempt, cost };
  }
  return best?.attempt;
}

/** The slips that may lie behind a attempt's trouble, the likeliest first. */
function candidates({ error, misfits, slips }: Attempt, lines: Line[]): Slip[] {
  const suspects = new Set(
    error
      ? [error.start, error.end].flatMap((offset) => linesBehind(lines, indexAt(lines, offset)))
      : misfits.slice(0, 6).flatMap(({ span }) => linesRound(lines, span)),
  );
  return [...suspects]
    .filter(({ text }) => text.length <= maxLength)
    .flatMap((line) => [
      ...punctuationSlips(line),
      ...quotingSlips(line, lines),
      ...layoutSlips(line, lines),
    ])
    .filter((slip) => !slips.some((undone) => overlaps(slip, undone)))
    .toSorted((a, b) => a.doubt - b.doubt);
}

function helps(slip: Slip, before: Attempt, after: Attempt, lines: Line[]): boolean {
  const line = indexAt(lines, slip.problem.span.start);
  const isNear = (offset: number) => Math.abs(indexAt(lines, offset) - line) <= 1;
  const isGuess = slip.doubt > 0;
  if (isGuess && after.misfits.some(({ span }) => span.start < reach(after) && isNear(span.start)))
    return false;
  if (!before.error) return !after.error && weight(before) - weight(after) >= suspicious;
  if (!after.error) return true;
  const next = indexAt(lines, after.error.start);
  // Moving one line often just hands the trouble on to the next.
  const margin = slip.problem.code === 'bad-indentation' || slip.doubt > 0.1 ? 2 : 0;
  if (isGuess) return next > Math.max(line, indexAt(lines, before.error.end)) + margin;
  return after.error.start !== before.error.start && after.error.start >= slip.problem.span.end;
}
