// Pages and replies as strings. The build and the server load this, bundled; it also gives the stylesheet.
import './base.css';
import { renderToString } from 'react-dom/server';
import type { Renderer } from '../model/release.ts';
import type { PageInfo } from '../model/values.ts';
import { BlockContext, IslandContext, PartsContext } from './contexts.ts';
import { renderBlankForm, renderForm } from './form/prerender.tsx';
import { withUsedRows } from './form/refusal.ts';
import { NoticeText } from './form/Summary.tsx';
import { type Found, FoundContext, splitHints } from './islands/prerender.tsx';
import { Form } from './parts/Form.tsx';
import { Section } from './parts/Section.tsx';
import { Main } from './shell/Layout.tsx';
import { renderShell } from './shell/prerender.tsx';
import { SourcedBlock, withoutWrappers } from './sources.tsx';

export const renderPage: Renderer['renderPage'] = ({ shell, page }) => {
  const html = new Map(page.forms.map((form) => [form.key, renderBlankForm(form, page.route)]));
  const formHtml = (key: string) => html.get(key) ?? '';
  let info: PageInfo | undefined;
  const found: Found = { islands: [], hints: [], page: () => (info = page.info()) };
  const main = splitHints(
    renderToString(
      <PartsContext value={{ lang: shell.lang, words: shell.words, page: page.info, formHtml }}>
        <FoundContext value={found}>
          <IslandContext value={SourcedBlock}>
            <Main {...page} />
          </IslandContext>
        </FoundContext>
      </PartsContext>,
    ),
  );
  const { hints, top, bottom } = renderShell({ shell, page }, formHtml);
  return {
    hints: [hints, main.hints, ...found.hints].join(''),
    markup: top + withoutWrappers(main.markup) + bottom,
    islands: found.islands,
    info,
  };
};

const place = {
  type: 'form',
  tone: 'muted',
  spacing: 'compact',
  lead: 'page',
  titleLevel: 1,
  itemLevel: 2,
  nested: false,
} as const;

export const renderReply: Renderer['renderReply'] = ({ form, page, refusal, title }, words) => {
  const html = form ? renderForm(form, page, withUsedRows(refusal, form.view.fields)) : '';
  return renderToString(
    <PartsContext value={{ lang: 'en', words, formHtml: () => html }}>
      <BlockContext value={place}>
        <Section title={title} style={{ '--width': '44rem', '--text-xxl': 'var(--text-xl)' }}>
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
    </PartsContext>,
  );
};
