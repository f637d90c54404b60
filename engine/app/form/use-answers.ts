import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Answers, FieldErrors, PlacedForm } from '../../model/form.ts';
import { checkAnswers, type Validate } from '../../forms/answers.ts';
import { controlOf, readAnswers, readFiles } from './read-form.ts';

export const consentId = (key: string): string => `${key}-consent`;

/** What a form's controls hold, and the errors at them. `area` holds the `<form>`. */
export function useAnswers(
  { key, view: { fields, consent } }: PlacedForm,
  area: RefObject<HTMLElement | null>,
  validate: Validate | undefined,
  firstErrors: FieldErrors,
) {
  const [live, setLive] = useState<{ answers: Answers; consented: boolean }>();
  const [errors, setErrors] = useState(firstErrors);

  const isTicked = () =>
    !consent || Boolean(area.current?.querySelector(`#${consentId(key)}:checked`));
  const sync = (form: HTMLFormElement) =>
    setLive({ answers: readAnswers(form, fields), consented: isTicked() });

  // The files take a moment, in which the visitor may still type.
  async function check(form: HTMLFormElement, rules: Validate) {
    const files = await readFiles(form, fields);
    return checkAnswers(fields, rules, { ...readAnswers(form, fields), ...files });
  }

  /** Errors follow their answers. A new one waits for the next submit, unless it is a file's. */
  const onEdit = useEffectEvent(async (target?: EventTarget | null) => {
    const form = area.current?.querySelector('form');
    if (!form || !validate) return;
    sync(form);
    const { answers: active, errors: now } = await check(form, validate);
    const inputs = [...form.querySelectorAll<HTMLInputElement>('[type=file]')];
    const refused = inputs.filter(
      (input) => (!target || input === target) && input.value && now[input.name],
    );
    for (const input of refused) input.value = '';
    const fresh = Object.fromEntries(refused.map(({ name }) => [name, now[name] ?? '']));
    // A refused file has been cleared, so only its message tells what happened to it.
    const cleared = inputs.filter(({ name, value }) => !value && name in active);
    const update = ([name, old]: [string, string]) => {
      const message = cleared.some((input) => input.name === name) ? old : now[name];
      return message ? [[name, message]] : [];
    };
    setErrors((old) => ({ ...Object.fromEntries(Object.entries(old).flatMap(update)), ...fresh }));
  });

  useEffect(() => {
    const left = new AbortController();
    for (const type of ['input', 'change'])
      area.current?.addEventListener(type, ({ target }) => void onEdit(target), {
        signal: left.signal,
      });
    // oxlint-disable-next-line react/set-state-in-effect -- takes in what was typed before hydration
    void onEdit();
    return () => left.abort();
  }, [area]);

  function showErrors(form: HTMLFormElement, found: FieldErrors): void {
    flushSync(() => setErrors(found));
    const first = fields.find(({ name }) => name in found);
    const control = first && controlOf(form, first.name);
    control?.closest('[data-field]')?.scrollIntoView({ block: 'nearest' });
    control?.focus();
  }

  return { live, errors, setErrors, showErrors, isTicked, sync, check };
}
