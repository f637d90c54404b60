// The same page as client.tsx shows, as a string. The build and the server load this, bundled.
import { renderToString } from 'react-dom/server';
import { LiveForm } from './form/LiveForm.tsx';
import { NoticeText } from './form/Summary.tsx';
import type { PlacedForm, Refusal } from '../model/form.ts';
import type { Boot } from '../model/page.ts';
import { BlockContext } from './contexts.ts';
import { Form } from './parts/Form.tsx';
import { Section } from './parts/Section.tsx';
import { Layout } from './shell/Layout.tsx';

function renderForm(form: PlacedForm, page: string, refusal?: Refusal): string {
  return renderToString(<LiveForm form={form} page={page} refusal={refusal} />, {
    identifierPrefix: form.key,
  });
}

export function renderPage(boot: Boot): string {
  const { forms, route } = boot.page;
  const formHtml = Object.fromEntries(forms.map((form) => [form.key, renderForm(form, route)]));
  return renderToString(<Layout loaded={{ ...boot, formHtml }} />);
}

const place = {
  type: 'form',
  tone: 'muted',
  spacing: 'compact',
  lead: 'page',
  titleLevel: 1,
  itemLevel: 2,
  nested: false,
} as const;

/** A page with nothing but the form that was refused, or a notice, under `heading`. */
export function renderRefusal(boot: Boot, key: string, refusal: Refusal, heading: string): string {
  const form = boot.page.forms.find((placed) => placed.key === key);
  const formHtml = form ? { [key]: renderForm(form, boot.page.route, refusal) } : {};
  const page = { ...boot.page, heading: undefined, blocks: [] };
  return renderToString(
    <Layout loaded={{ ...boot, page, formHtml }}>
      <BlockContext value={place}>
        <Section title={heading} style={{ '--width': '44rem', '--text-xxl': 'var(--text-xl)' }}>
          {form ? (
            <Form value={form} />
          ) : (
            <div>
              {refusal.notice && <NoticeText notice={refusal.notice} />}
              {Object.entries(refusal.errors).map(([name, message]) => (
                <p key={name}>{`${name}: ${message}`}</p>
              ))}
            </div>
          )}
        </Section>
      </BlockContext>
    </Layout>,
  );
}
