// What stands round a page is the same for most pages of a language, and is rendered once for them.
import type { ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import type { PageProps, Shell } from '../../model/page.ts';
import { DocumentContext, PartsContext } from '../contexts.ts';
import { splitHints } from '../islands/prerender.tsx';
import { Bottom, Top } from './Layout.tsx';

type Rendered = ReturnType<typeof splitHints>;

interface Known {
  /** Among them the address of each page that the shell marks as the current one. */
  texts: Set<unknown>;
  top?: Rendered;
  bottom?: Rendered;
}

const known = new WeakMap<Shell, Known>();

/** A form names its page, so it is put in afterwards. No text of the site can hold a comment. */
const formSlot = (key: string): string => `<!--${key}-->`;

export function renderShell(props: PageProps, formHtml: (key: string) => string) {
  const { shell, page } = props;
  const shared = known.get(shell) ?? { texts: new Set(valuesIn(shell)) };
  known.set(shell, shared);
  const kept: Partial<Known> = shared.texts.has(page.href) ? {} : shared;
  // The language switcher leads to this page's translations.
  const top =
    page.languages.length > 1
      ? render(Top, 'top', props)
      : (kept.top ??= render(Top, 'top', props));
  const bottom = (kept.bottom ??= render(Bottom, 'bottom', props));
  return {
    hints: top.hints + bottom.hints,
    top: top.markup,
    bottom: shell.forms.reduce(
      (html, { key }) => html.replace(formSlot(key), () => formHtml(key)),
      bottom.markup,
    ),
  };
}

function render(Part: ComponentType, identifierPrefix: string, props: PageProps): Rendered {
  const { lang, words } = props.shell;
  const element = (
    <PartsContext value={{ lang, words, formHtml: formSlot }}>
      <DocumentContext value={props}>
        <Part />
      </DocumentContext>
    </PartsContext>
  );
  return splitHints(renderToString(element, { identifierPrefix }));
}

const valuesIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(valuesIn) : [value];
