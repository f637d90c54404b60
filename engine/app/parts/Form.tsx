import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { PlacedForm } from '../../model/form.ts';
import type { FormRef } from '../../model/values.ts';
import { usePage } from '../contexts.ts';
import { carryOver, type Control, controlsIn } from '../form/carry-over.ts';
import { guardPlainPost } from '../form/plain-post.ts';
import { whenNear } from '../near.ts';
import styles from './Form.module.css';

/**
 * A form is prerendered HTML that works by itself. Near the viewport it gets its code and a React
 * root of its own, so that nothing which happens to the page can wipe what was typed.
 */
export function Form({ value: { key } }: { value: FormRef }): ReactNode {
  const { page, formHtml } = usePage();
  const form = page.forms.find((placed) => placed.key === key);
  const html = formHtml[key] ?? '';
  const version = import.meta.env.DEV ? html + JSON.stringify(form) : key;
  return form && <Island key={version} form={form} page={page.route} html={html} />;
}

/** Fetches the code that makes a form live. */
export async function loadForm({ view }: PlacedForm) {
  const [{ mountForm }, rules] = await Promise.all([
    import('../form/mount.tsx'),
    import(/* @vite-ignore */ view.validator),
  ]);
  return { mountForm, validate: rules.default };
}

/** The controls of the forms that the visitor has left, by page and key, for when they come back. */
const drafts = new Map<string, Control[]>();

/** The first page's own controls, by key. React replaces them if a translator has changed the page. */
const prerendered = new Map(
  Array.from(globalThis.document?.querySelectorAll('div[id^=_form]') ?? [], (wrapper) => [
    wrapper.id,
    controlsIn(wrapper),
  ]),
);

function Island(props: { form: PlacedForm; page: string; html: string }): ReactNode {
  const wrapper = useRef<HTMLDivElement>(null);
  const [{ form, page, inner, focused }] = useState(() => ({
    ...props,
    inner: { __html: props.html },
    focused: globalThis.document?.activeElement,
  }));

  useLayoutEffect(() => {
    const element = wrapper.current;
    if (!element) return undefined;
    const place = `${page}#${form.identity ?? form.key}`;
    carryOver(drafts.get(place) ?? prerendered.get(form.key) ?? [], element, focused);
    prerendered.delete(form.key);
    const stop = startWhenNear(element, form, page);
    return () => {
      drafts.set(place, controlsIn(element));
      stop();
    };
  }, [form, page, focused]);

  return (
    <div
      ref={wrapper}
      id={form.key}
      className={styles.form}
      dangerouslySetInnerHTML={inner}
      suppressHydrationWarning
    />
  );
}

function startWhenNear(wrapper: HTMLElement, form: PlacedForm, page: string): () => void {
  const left = new AbortController();
  const stopGuarding = guardPlainPost(wrapper, form.view);
  let started = false;
  async function start(): Promise<void> {
    if (started) return;
    started = true;
    const code = await loadForm(form).catch(() => undefined);
    // Without its code, the form shows all its fields and posts as plain HTML.
    wrapper.toggleAttribute('data-plain', !code);
    if (!code || left.signal.aborted) return;
    stopGuarding();
    const unmount = code.mountForm(wrapper, { form, page, validate: code.validate });
    left.signal.addEventListener('abort', unmount);
  }
  const stopWatching = whenNear(wrapper, 800, () => void start());
  wrapper.addEventListener('focusin', () => void start(), { signal: left.signal });
  return () => {
    stopWatching();
    stopGuarding();
    left.abort();
  };
}
