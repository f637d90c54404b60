// The controls are the one record of the answers, so typing and autofill count whenever they happened.
import type { Answers, Field, FileAnswer } from '../../model/form.ts';
import { fileKinds, headSize } from '../../forms/file-kinds.ts';

export function readAnswers(form: HTMLFormElement, fields: Field[]): Answers {
  // Not through FormData, which leaves out the controls that are disabled while a post is sent.
  const read = ({ name, type }: Field) => {
    const controls = type === 'file' ? [] : controlsOf(form, name);
    const texts = controls
      .filter((control) => control.checked || !['checkbox', 'radio'].includes(control.type))
      .map(({ value }) => value);
    if (type === 'checkboxes') return texts;
    // A half-typed date reads as empty, and would be dropped without a word.
    return controls[0]?.validity.badInput ? '?' : (texts[0] ?? '');
  };
  return Object.fromEntries(fields.map((field) => [field.name, read(field)]));
}

export const controlsOf = (area: ParentNode, name: string): HTMLInputElement[] => [
  ...area.querySelectorAll<HTMLInputElement>(`[name="${name}"]`),
];

export const controlOf = (area: ParentNode, name: string): HTMLInputElement | undefined =>
  controlsOf(area, name)[0];

export const fileOf = (form: HTMLFormElement, name: string): File | undefined =>
  controlOf(form, name)?.files?.[0];

export async function readFiles(form: HTMLFormElement, fields: Field[]): Promise<Answers> {
  const files = fields.filter(({ type }) => type === 'file');
  return Object.fromEntries(
    await Promise.all(files.map(async ({ name }) => [name, await describe(fileOf(form, name))])),
  );
}

/** A file that was moved or deleted since it was chosen counts as not chosen. */
async function describe(file: File | undefined): Promise<FileAnswer | null> {
  const head = await file
    ?.slice(0, headSize)
    .arrayBuffer()
    .catch(() => undefined);
  return file && head
    ? { name: file.name, size: file.size, kinds: fileKinds(new Uint8Array(head)) }
    : null;
}
