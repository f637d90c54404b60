// A parser stops where it gets confused, which is seldom where the mistake is. So the likely slips
// are undone one at a time, and the one that lets the file be read best is the one reported.
import { type Problem, startOf } from '../../diagnostics/problem.ts';
import { type Expectation, hole, type Node } from '../nodes.ts';
import { explainError } from './explain.ts';
import { layoutSlips } from './layout.ts';
import { indexAt, type Line, linesBehind, linesOf, linesRound } from './lines.ts';
import { punctuationSlips } from './punctuation.ts';
import { quotingSlips } from './quoting.ts';
import { read, type Reading } from './attempt.ts';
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
  let effort = 0;
  const readWith = (slips: Slip[]) =>
    (effort += text.length) > maxEffort ? undefined : read(text, file, slips, expected);
  let reading = read(text, file, [], expected);
  while (reading.slips.length < maxSlips && (reading.error || weight(reading) >= suspicious)) {
    const better = undoSlip(reading, linesOf(text, file), readWith);
    // Only a proven mistake may be put down to a slip.
    const isProven = reading.error || expected.isUnmet;
    if (!better || (!isProven && better.problems.length >= reading.problems.length)) break;
    reading = better;
  }
  const { slips, error } = reading;
  problems.push(...slips.map(({ problem }) => problem));
  if (!error) {
    for (const problem of reading.problems) problems.push(problem);
    return reading.node;
  }
  // After a guess, what is left may be the guess's doing.
  if (slips.every(({ doubt }) => doubt === 0)) problems.push(explainError(error, text, file));
  return hole('broken', startOf(file));
}

const reach = ({ error }: Reading): number => error?.start ?? Infinity;

const weight = (reading: Reading): number =>
  reading.misfits.reduce(
    (sum, misfit) => sum + (misfit.span.start < reach(reading) ? misfit.weight : 0),
    0,
  );

function undoSlip(
  before: Reading,
  lines: Line[],
  readWith: (slips: Slip[]) => Reading | undefined,
): Reading | undefined {
  let best: { reading: Reading; cost: number } | undefined;
  for (const slip of candidates(before, lines)) {
    const reading = readWith([...before.slips, slip]);
    if (!reading) break;
    if (!helps(slip, before, reading, lines)) continue;
    if (!reading.error && weight(reading) === 0) return reading;
    const cost = weight(reading) + slip.doubt;
    const isTie = best && reach(reading) === reach(best.reading);
    if (!best || (isTie ? cost < best.cost : reach(reading) > reach(best.reading)))
      best = { reading, cost };
  }
  return best?.reading;
}

/** The slips that may lie behind a reading's trouble, the likeliest first. */
function candidates({ error, misfits, slips }: Reading, lines: Line[]): Slip[] {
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

function helps(slip: Slip, before: Reading, after: Reading, lines: Line[]): boolean {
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
