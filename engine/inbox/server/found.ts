import { Refusal } from '../../model/refusal.ts';

export async function found<T>(lookup: Promise<T | undefined>, what = 'lead'): Promise<T> {
  const value = await lookup;
  if (value !== undefined) return value;
  throw new Refusal(`There is no such ${what}. It may have been erased.`, 404);
}
