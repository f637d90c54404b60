import {
  type Answers,
  envelope,
  type FieldErrors,
  type FormView,
  type PlacedForm,
} from '../../model/form.ts';
import { isFile, payload } from '../../forms/answers.ts';
import { controlOf, fileOf } from './read-form.ts';

export type Result = { sent: true } | { sent: false; errors: FieldErrors; outdated?: boolean };

/** The second press of a double tap has come within this many milliseconds. */
const doublePress = 700;

/** Posts the answers, and never rejects. */
export async function send(
  { key, view, values }: PlacedForm,
  { page, filling }: { page: string; filling: string },
  answers: Answers,
  form: HTMLFormElement,
): Promise<Result> {
  const fields = payload(view.order, answers, values);
  const isMultipart = view.fields.some(({ type }) => type === 'file');
  const body = isMultipart ? multipart(fields, form) : JSON.stringify(fields);
  const headers = new Headers({ accept: 'application/json' });
  if (!isMultipart) headers.set('content-type', 'application/json');
  if (view.toQuoin) {
    headers.set(envelope.variant.header, view.variant);
    headers.set(envelope.page.header, encodeURI(page));
    headers.set(envelope.key.header, key);
    headers.set(envelope.filling.header, filling);
    if (controlOf(form, envelope.trap.input)?.value) headers.set(envelope.trap.header, 'filled');
  }
  // That press would close an outcome that comes under the finger or takes the focus.
  const isClosable = view.feedback.some(({ style }) =>
    ['alert', 'modal', 'screen'].includes(style),
  );
  const settled = isClosable && pause(doublePress);
  if (view.delay > 0) await pause(view.delay);
  const result = await post(view, headers, body);
  await settled;
  return result;
}

const pause = (time: number) => new Promise((resolve) => setTimeout(resolve, time));

async function post(view: FormView, headers: Headers, body: BodyInit): Promise<Result> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), view.timeout);
  try {
    const response = await fetch(view.action, {
      method: 'POST',
      headers,
      body,
      signal: request.signal,
    });
    if (response.ok) return { sent: true };
    console.error(`The form was answered with status ${response.status}.`);
    const status = view.toQuoin && response.status;
    const errors = status === 422 ? { ...(await response.json()).errors } : {};
    return { sent: false, errors, outdated: status === 409 };
  } catch (error) {
    console.error('The form could not be sent.', error);
    return { sent: false, errors: {} };
  } finally {
    clearTimeout(timer);
  }
}

function multipart(fields: Answers, form: HTMLFormElement): FormData {
  const data = new FormData();
  for (const [name, answer] of Object.entries(fields)) {
    if (isFile(answer)) data.append(name, fileOf(form, name) ?? '');
    else if (Array.isArray(answer) && answer.length > 0)
      for (const item of answer) data.append(name, item);
    else data.append(name, String(answer ?? ''));
  }
  return data;
}
