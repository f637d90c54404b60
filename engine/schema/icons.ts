// The icon set, whose names are the values of `format: icon`.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { IconData } from '../model/values.ts';

const folder = join(
  dirname(createRequire(import.meta.url).resolve('lucide-static/package.json')),
  'icons',
);
const icons = new Map<string, IconData>();
let names: string[] | undefined;

export function iconNames(): string[] {
  return (names ??= readdirSync(folder)
    .map((file) => file.replace(/\.svg$/, ''))
    .toSorted());
}

export function findIcon(name: string): IconData | undefined {
  if (!icons.has(name) && iconNames().includes(name)) {
    const shapes = readFileSync(join(folder, `${name}.svg`), 'utf8').replace(
      /^.*?<svg[^>]*>|<\/svg>/gs,
      '',
    );
    icons.set(name, { svg: shapes.replace(/\s*(\/>)\s*/g, '$1').trim() });
  }
  return icons.get(name);
}
