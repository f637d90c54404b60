import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Problem, startOf } from '../diagnostics/problem.ts';

const maxFileSize = 1024 * 1024;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A file's text with no byte-order mark and with plain line ends, or no text and the reason. */
export function readText(dir: string, file: string): { text: string; problem?: Problem } {
  const path = join(dir, file);
  const refuse = (code: Problem['code'], message: string, hint: string) => ({
    text: '',
    problem: { code, span: startOf(file), message, hint },
  });
  try {
    if (statSync(path).size > maxFileSize) {
      return refuse(
        'limit-exceeded',
        'This file is larger than the limit of 1 MB.',
        'Split it into several pages, and keep pictures and documents in _assets.',
      );
    }
    return { text: utf8.decode(readFileSync(path)).replace(/\r\n?/g, '\n') };
  } catch (error) {
    return error instanceof TypeError
      ? refuse(
          'unreadable-file',
          'This file is not saved as UTF-8.',
          'Save it again, and choose UTF-8 as the encoding.',
        )
      : refuse(
          'unreadable-file',
          'This file cannot be opened.',
          'Check that it exists, and that you may read it.',
        );
  }
}
