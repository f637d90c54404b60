import type { WarningCode } from '../../diagnostics/catalogue.ts';
import { type Problem, startOf } from '../../diagnostics/problem.ts';
import { unreadNames } from './follow-ons.ts';
import { type CheckInput, usedFiles } from './input.ts';

export function checkUnusedFiles(input: CheckInput, earlier: Problem[]): Problem[] {
  const { folder } = input.context;
  const uses = usedFiles(input);
  const isNamed = unreadNames(input, earlier);
  const kinds: [WarningCode, Map<string, string>, string, string][] = [
    ['unused-asset', folder.assets, 'Nothing uses this file.', 'Use it in a page, or delete it.'],
    [
      'unused-form',
      folder.forms,
      'No page places this form.',
      'Add { type: form, form: NAME } to a page, or delete it.',
    ],
    [
      'unused-include',
      folder.shared,
      'Nothing includes this file.',
      'Add { include: NAME } where it belongs, or delete it.',
    ],
  ];
  return kinds.flatMap(([code, files, message, hint]) =>
    [...files]
      .filter(([name, file]) => !uses.has(file) && !isNamed(name, file))
      .map(([name, file]) => ({
        code,
        span: startOf(file),
        message,
        hint: hint.replace('NAME', () => name),
      })),
  );
}
