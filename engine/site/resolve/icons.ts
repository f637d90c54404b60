import { type Problem, quote, type Span } from '../../diagnostics/problem.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import type { IconData } from '../../model/values.ts';
import { findIcon, iconNames } from '../../schema/icons.ts';

export function resolveIcon(name: string, span: Span, problems: Problem[]): IconData | undefined {
  const icon = findIcon(name);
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
