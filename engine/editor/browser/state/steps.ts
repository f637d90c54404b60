// A step is one request's worth of edits, and one step of undo.
import { deepEquals } from '@rjsf/utils';
import { type Edit, startsWith, valueAt, type ValuePath } from '../../../model/edits.ts';
import type { ContentDocument, SharedValue } from '../../protocol.ts';
import { applyToValue } from './apply.ts';

export interface Step {
  edits: Edit[];
  body?: string;
  /** The server may have it, so nothing more can be folded into it. */
  isSent?: boolean;
}

type Content = Pick<ContentDocument, 'value' | 'body'>;

export const applySteps = <Of extends Content>(content: Of, steps: Step[]): Of => ({
  ...content,
  value: steps.reduce((value, { edits }) => applyToValue(value, edits), content.value),
  body: steps.findLast(({ body }) => body !== undefined)?.body ?? content.body,
});

export const isSameContent = (a: Content, b: Content): boolean =>
  a.body === b.body && deepEquals(a.value, b.value);

/** Typing in one field makes one step, however slow the server is. */
export function addStep(steps: Step[], next: Step): Step[] {
  const last = steps.at(-1);
  const target = ({ edits, body }: Step) => [body === undefined, edits.map(({ path }) => path)];
  const replaces =
    last &&
    !last.isSent &&
    [...last.edits, ...next.edits].every(({ op }) => op === 'set') &&
    deepEquals(target(last), target(next));
  return [...(replaces ? steps.slice(0, -1) : steps), next];
}

const pathsOf = (edit: Edit): ValuePath[] =>
  'from' in edit ? [edit.from, edit.path] : [edit.path];

/** Whether steps that were made on `base` mean the same on `fresh`, and undo nobody's work there. */
export function stillFit(steps: Step[], base: Content, fresh: Content): boolean {
  // An index names the same item only while that item is as it was, or for a move the whole list.
  const scopeOf = (path: ValuePath, { op }: Edit) => {
    const index = path.findIndex((step) => typeof step === 'number');
    if (index < 0) return path;
    return path.slice(0, op !== 'set' && index === path.length - 1 ? index : index + 1);
  };
  const isUntouched = (path: ValuePath) =>
    deepEquals(valueAt(base.value, path), valueAt(fresh.value, path));
  return steps.every(
    ({ edits, body }) =>
      (body === undefined || base.body === fresh.body) &&
      edits.every((edit) => pathsOf(edit).every((path) => isUntouched(scopeOf(path, edit)))),
  );
}

/** The shared values that a step may change: those that it reaches into, or else those that it holds. */
export function sharedBy({ edits }: Step, shared: SharedValue[]): SharedValue[] {
  const paths = edits.flatMap(pathsOf);
  const around = shared.filter((each) => paths.some((path) => startsWith(path, each.path)));
  if (around.length > 0) return around.toSorted((a, b) => b.path.length - a.path.length);
  return shared.filter((each) => paths.some((path) => startsWith(each.path, path)));
}
