import { renderToString } from 'react-dom/server';
import type { PlacedForm, Refusal } from '../../model/form.ts';
import { Envelope } from './Envelope.tsx';
import * as groups from './Group.tsx';
import { LiveForm } from './LiveForm.tsx';
import * as steps from './Steps.tsx';
import { RefusalSummary } from './Summary.tsx';

export function renderForm(form: PlacedForm, page: string, refusal?: Refusal): string {
  const summary = refusal && <RefusalSummary form={form} refusal={refusal} />;
  return renderToString(<LiveForm {...{ form, page, refusal, summary, steps, groups }} />, {
    identifierPrefix: form.key,
  });
}

const renderEnvelope = (form: PlacedForm, page: string): string =>
  renderToString(<Envelope form={form} page={page} />);

/** Each form's HTML on the first page that had it, and the envelope in that. */
const rendered = new Map<string, { html: string; envelope: string }>();
const mostKept = 500;

/** RJSF takes longer over one form than React over a page, and pages differ only in the envelope. */
export function renderBlankForm(form: PlacedForm, page: string): string {
  const envelope = renderEnvelope(form, page);
  const key = JSON.stringify([form.key, form.view]);
  const first = rendered.get(key) ?? { html: renderForm(form, page), envelope };
  if (rendered.size >= mostKept) rendered.clear();
  rendered.set(key, first);
  return first.html.replace(first.envelope, () => envelope);
}
