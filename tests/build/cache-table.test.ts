import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Table } from '../../engine/system/cache.ts';
import { tempFolder } from '../support/folders.ts';

test('a table saves few changes by themselves, and many by writing itself anew', () => {
  const file = join(tempFolder(), 'table');
  const stamps = Array.from({ length: 100 }, () => 'first');
  /** Returns the keys whose values had to be made. */
  function run() {
    const table = new Table<string>(file);
    const made = stamps.flatMap((stamp, key) => {
      if (table.get(String(key), () => stamp) === `${key} ${stamp}`) return [];
      table.set(String(key), `${key} ${stamp}`, [['input', stamp]]);
      return key;
    });
    table.save();
    return made;
  }

  expect(run()).toHaveLength(100);
  const whole = readFileSync(file);
  for (const key of [3, 4]) {
    stamps[key] = 'second';
    expect([run(), run()]).toEqual([[key], []]);
  }
  expect(readFileSync(file)).toEqual(whole);

  stamps.fill('third', 0, 20);
  expect([run().length, run().length]).toEqual([20, 0]);
  expect(existsSync(`${file}-changes`)).toBe(false);
});
