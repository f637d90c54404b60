import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import {
  type Answers,
  type Feedback,
  type Notice,
  type PlacedForm,
  type Refusal,
  sentAnchor,
} from '../../model/form.ts';
import { isEmpty, type Validate } from '../../forms/answers.ts';
import { readDraft, restoreDraft } from './draft.ts';
import { type Filling, fillingAt } from './filling.ts';
import { type Result, send } from './send.ts';
import { consentId, useAnswers } from './use-answers.ts';

export interface FormOptions {
  form: PlacedForm;
  /** The route that the form stands on. */
  page: string;
  /** Absent while prerendering. */
  validate?: Validate;
  refusal?: Refusal;
}

/** An outcome that has shown for less than this many milliseconds may not have been seen. */
const noticeTime = 3000;

/** The state of a form from its first keystroke to its outcome. `area` holds the `<form>`. */
export function useForm(
  { form: placed, page, validate, refusal }: FormOptions,
  area: RefObject<HTMLElement | null>,
  initial: Answers,
) {
  const { consent, feedback, incomplete, labels } = placed.view;
  const controls = useAnswers(placed, area, validate, refusal?.errors ?? {});
  const [sending, setSending] = useState(false);
  const [shown, setShown] = useState<Feedback[]>();
  const [notice, setNotice] = useState<Notice>();
  // State would be too late to stop the second click of a double click.
  const busy = useRef(false);
  /** The last outcome, until the visitor edits the form. */
  const told = useRef<{ sent: boolean; at: number }>(undefined);

  const element = () => area.current?.querySelector('form');
  const place = placed.identity ?? placed.key;
  const filling = () => fillingAt(page, place);
  const entriesFor = (on: Feedback['on'], instead?: string) =>
    feedback
      .filter((entry) => entry.on === on)
      .map((entry) => ({ ...entry, message: instead ?? entry.message }));
  const isJustTold = () => performance.now() - (told.current?.at ?? -Infinity) < noticeTime;

  function tell(entries: Feedback[]): void {
    // The page must be in its new state before an alert freezes it.
    flushSync(() => setShown(entries));
    for (const { message } of entries.filter(({ style }) => style === 'alert')) alert(message);
  }

  const feedbackFor = (result: Result) =>
    result.sent
      ? entriesFor('success')
      : entriesFor('failure', result.outdated ? labels.outdated : undefined);

  /** Holds the form still until a post ends, then tells how. */
  async function follow({ result, hasEnded }: NonNullable<Filling['post']>): Promise<void> {
    const form = element();
    if (!form) return;
    // A control that is disabled drops the focus.
    if (form.contains(document.activeElement))
      form.querySelector<HTMLElement>('[type=submit]')?.focus();
    setSending(true);
    const ended = await result;
    if (!form.isConnected) return;
    flushSync(() => setSending(false));
    // A field named "reset" would stand in for the form's own method.
    if (ended.sent) HTMLFormElement.prototype.reset.call(form);
    else controls.showErrors(form, ended.errors);
    if (ended.sent) setNotice(undefined);
    controls.sync(form);
    const entries = feedbackFor(ended);
    // To a visitor who comes back, an alert or a dialog would come out of nowhere.
    tell(hasEnded ? entries.slice(0, 1).map((entry) => ({ ...entry, style: 'inline' })) : entries);
    told.current = { sent: ended.sent, at: hasEnded ? -Infinity : performance.now() };
  }

  async function attempt(form: HTMLFormElement, rules: Validate): Promise<void> {
    setShown([]);
    if (!controls.isTicked()) {
      alert(consent?.message);
      document.getElementById(consentId(placed.key))?.focus();
      return;
    }
    const { answers, errors } = await controls.check(form, rules);
    const wrong = Object.keys(errors);
    controls.showErrors(form, errors);
    if (incomplete && wrong.some((name) => isEmpty(answers[name] ?? null)))
      tell(entriesFor('failure', incomplete));
    if (wrong.length > 0) return;
    told.current = undefined;
    const post = filling().start(readDraft(form, placed), (identity) =>
      send(placed, { page, filling: identity }, answers, form),
    );
    await follow(post);
    // A visitor who has moved on to another page must still hear that the form was not sent.
    const result = await post.result;
    if (!result.sent && !filling().isShown) alert(feedbackFor(result)[0]?.message);
  }

  async function submit(): Promise<void> {
    const form = element();
    if (busy.current || sending || !form || !validate) return;
    // A second press meets the emptied form, whose complaints would replace the success.
    const stillShows = shown?.some(({ style }) => style !== 'alert');
    if (told.current?.sent && (stillShows || isJustTold())) return;
    busy.current = true;
    await attempt(form, validate).finally(() => (busy.current = false));
  }

  /** Takes up a post that an earlier visit to the page, or an earlier load of it, began. */
  const resume = useEffectEvent((form: HTMLFormElement) => {
    const [{ post }, saved] = [filling(), filling().recall()];
    if (post) void follow(post);
    // The draft has since been sent as a plain form.
    else if (location.hash === `#${sentAnchor(placed.key)}` && saved) filling().forget();
    else if (saved) {
      const { leftOver, files } = restoreDraft(form, placed, saved.draft);
      controls.setErrors(Object.fromEntries(files.map((name) => [name, labels.chooseFileAgain])));
      controls.sync(form);
      setNotice({
        message: saved.outdated ? labels.changed : labels.unconfirmed,
        leftOver: { heading: labels.leftOver, answers: leftOver },
      });
    }
  });

  const onEdit = useEffectEvent((form: HTMLFormElement) => {
    told.current = undefined;
    filling().edit(() => readDraft(form, placed));
  });

  const onLeave = useEffectEvent(() => {
    filling().isShown = false;
    if (told.current && !isJustTold()) filling().post = undefined;
  });

  useEffect(() => {
    const form = area.current?.querySelector('form');
    if (!form) return undefined;
    const left = new AbortController();
    area.current?.addEventListener('input', () => onEdit(form), { signal: left.signal });
    fillingAt(page, place).isShown = true;
    // oxlint-disable-next-line react/set-state-in-effect -- the server's HTML cannot know of it
    resume(form);
    return () => {
      left.abort();
      onLeave();
    };
  }, [area, page, place]);

  return {
    isLive: controls.live !== undefined,
    answers: controls.live?.answers ?? initial,
    consented: controls.live?.consented ?? true,
    errors: controls.errors,
    notice,
    sending,
    shown,
    setShown,
    submit,
  };
}
