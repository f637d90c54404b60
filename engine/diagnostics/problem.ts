import { type Code, isWarning } from './catalogue.ts';

/** A stretch of a file's text. `file` is relative to the site folder, with forward slashes. */
export interface Span {
  file: string;
  start: number;
  end: number;
}

/** A mistake as a stage finds it. Lines and columns are worked out only for the report. */
export interface Problem {
  code: Code;
  span: Span;
  message: string;
  hint: string;
  /** Text to put in place of the span. Set only when no other reading is likely. */
  fix?: string;
  /** Another place, whose file and line replace `{other}` in the message and the hint. */
  other?: Span;
  /** Problems of one group have one cause. The first is reported, with the places of the others. */
  group?: string;
  /** The name that the writer most likely meant. */
  meant?: string;
  /** The values that go unread because of this mistake. What they name is not blamed as well. */
  hides?: string[];
  /** What goes unread cannot be told, so it may name anything. */
  hidesAll?: boolean;
}

export const isSound = ({ problems }: { problems: Problem[] }): boolean =>
  problems.every(({ code }) => isWarning(code));

export const startOf = (file: string): Span => ({ file, start: 0, end: 0 });

/** Quotes a value in a message, on one line and at a readable length. */
export function quote(text: string): string {
  const short = text.length > 80 ? `${text.slice(0, 77)}...` : text;
  return `"${short.replace(/\p{Cc}+/gu, ' ').toWellFormed()}"`;
}

export function either(choices: readonly string[]): string {
  return choices.length > 1
    ? `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`
    : choices.join('');
}
