import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { IconData } from '../../model/values.ts';
import { type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { suggest } from '../../diagnostics/suggest.ts';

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

export function resolveIcon(name: string, span: Span, problems: Problem[]): IconData | undefined {
  if (!icons.has(name) && iconNames().includes(name)) {
    const shapes = readFileSync(join(folder, `${name}.svg`), 'utf8').replace(
      /^.*?<svg[^>]*>|<\/svg>/gs,
      '',
    );
    icons.set(name, { svg: shapes.replace(/\s*(\/>)\s*/g, '$1').trim() });
  }
  const icon = icons.get(name);
  if (!icon) {
    const help = suggest(name, iconNames(), 'Find one at https://lucide.dev/icons.');
    problems.push({
      code: 'unknown-icon',
      span,
      message: `There is no icon ${quote(name)}.`,
      ...help,
    });
  }
  return icon;
}
