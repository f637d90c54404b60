import { type Problem, startOf } from '../diagnostics/problem.ts';
import { readPlainText, type TextFault, type TextSource } from '../system/text.ts';

const explanations: Record<TextFault, Omit<Problem, 'span'>> = {
  'too-large': {
    code: 'limit-exceeded',
    message: 'This file is larger than the limit of 1 MB.',
    hint: 'Split it into several pages, and keep pictures and documents in _assets.',
  },
  'not-utf8': {
    code: 'unreadable-file',
    message: 'This file is not saved as UTF-8.',
    hint: 'Save it again, and choose UTF-8 as the encoding.',
  },
  unreadable: {
    code: 'unreadable-file',
    message: 'This file cannot be opened.',
    hint: 'Check that it exists, and that you may read it.',
  },
};

const textProblem = (fault: TextFault, file: string): Problem => ({
  ...explanations[fault],
  span: startOf(file),
  hidesAll: true,
});

/** The text of a file of the site, or no text and the reason. */
export function readText(source: TextSource, file: string): { text: string; problem?: Problem } {
  const { text, fault } = readPlainText(source, file);
  return { text, problem: fault && textProblem(fault, file) };
}

export function mergeConflictIn(text: string, file: string): Problem | undefined {
  const start = text.includes('<<<<<<< ') ? text.search(/^<{7} /m) : -1;
  if (start < 0) return undefined;
  return {
    code: 'syntax',
    span: { file, start, end: start + 7 },
    message: 'A merge conflict is left in this file.',
    hint: 'Keep one side, and remove the lines that start with <<<<<<<, ======= and >>>>>>>.',
  };
}
