import { isMapping, type Json, startsWith, type ValuePath } from '../../../../model/edits.ts';

export type Value = Json | undefined;

export const samePath = (a: ValuePath, b: ValuePath): boolean =>
  a.length === b.length && startsWith(a, b);

/** Whether it says nothing: the engine reads empty text as a missing key. */
export function isBlank(value: Value): boolean {
  if (isMapping(value)) return Object.values(value).every(isBlank);
  return value === undefined || value === null || value === '';
}

/** A scalar as a text field shows it. */
export const textOf = (value: Value): string =>
  value === undefined || typeof value === 'object' ? '' : String(value);
