// The ways in which a form tells its outcome.
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { glyphs } from '../glyphs.ts';
import buttons from '../parts/Actions.module.css';
import { Icon } from '../parts/Icon.tsx';
import { type Feedback, type FormView, type PlacedForm, sentAnchor } from '../../model/form.ts';
import styles from './Outcome.module.css';

interface MessageProps {
  view: FormView;
  entry: Feedback;
  onDismiss: () => void;
}

const toastTime = 8000;
const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });
const focus = (element: HTMLElement | null) => element?.focus();
const openModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();
export const Mark = ({ on }: Pick<Feedback, 'on'>) => (
  <Icon className={styles.mark} value={on === 'success' ? glyphs.check : glyphs.warning} />
);

export function Outcome({
  view,
  shown,
  onDismiss,
}: {
  view: FormView;
  shown: Feedback[];
  onDismiss: (entry: Feedback) => void;
}): ReactNode {
  const messages = (...wanted: Feedback['style'][]) =>
    shown.map((entry, index) => {
      const isToast = entry.style === 'toast' && hasPopovers();
      const Message = entry.style === 'modal' ? Modal : isToast ? Toast : Inline;
      return (
        wanted.includes(entry.style) && (
          <Message key={index} view={view} entry={entry} onDismiss={() => onDismiss(entry)} />
        )
      );
    });
  return (
    <>
      {/* Screen readers announce changes only inside a region that was there before them. */}
      <div aria-live="polite">{messages('inline', 'text', 'toast')}</div>
      {messages('modal')}
    </>
  );
}

const roleOf = ({ on }: Feedback) => (on === 'success' ? 'status' : 'alert');

function Inline({ entry }: MessageProps): ReactNode {
  return (
    <p
      ref={reveal}
      role={roleOf(entry)}
      className={entry.style === 'text' ? styles.text : styles.box}
      data-outcome={entry.on}
    >
      <Mark on={entry.on} />
      <span>{entry.message}</span>
    </p>
  );
}

// In the top layer, no section can clip it or come before it.
const showOnTop = (element: HTMLElement | null) => element?.showPopover();
// Safari 16 has none.
const hasPopovers = () => typeof HTMLElement.prototype.showPopover === 'function';

function Toast({ view, entry, onDismiss }: MessageProps): ReactNode {
  const dismiss = useEffectEvent(onDismiss);
  useEffect(() => {
    // A failure stays until it is closed: missing it would lose the enquiry.
    const timer = entry.on === 'success' ? setTimeout(() => dismiss(), toastTime) : undefined;
    return () => clearTimeout(timer);
  }, [entry]);
  return (
    <div
      ref={showOnTop}
      popover="manual"
      role={roleOf(entry)}
      className={`${styles.box} ${styles.toast}`}
      data-outcome={entry.on}
    >
      <Mark on={entry.on} />
      <span>{entry.message}</span>
      <button type="button" aria-label={view.labels.close} onClick={onDismiss}>
        <Icon value={glyphs.close} />
      </button>
    </div>
  );
}

function Modal({ view, entry, onDismiss }: MessageProps): ReactNode {
  return (
    <dialog
      ref={openModal}
      className={`${styles.panel} ${styles.modal}`}
      aria-label={entry.message}
      data-outcome={entry.on}
      onClose={onDismiss}
    >
      <Mark on={entry.on} />
      {entry.on === 'success' && <h2>{view.successTitle}</h2>}
      <p>{entry.message}</p>
      <button
        type="button"
        className={buttons.primary}
        onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
      >
        {view.labels.close}
      </button>
    </dialog>
  );
}

export function SuccessScreen({
  view,
  message,
  onAgain,
}: {
  view: FormView;
  message: string;
  onAgain: () => void;
}): ReactNode {
  return (
    <div className={styles.panel} data-outcome="success">
      <Mark on="success" />
      <h2 ref={focus} tabIndex={-1}>
        {view.successTitle}
      </h2>
      <p>{message}</p>
      <button type="button" className={buttons.secondary} onClick={onAgain}>
        {view.labels.again}
      </button>
    </div>
  );
}

/** After a plain HTML post the server sends the visitor back to this anchor, which shows it. */
export function SentWithoutScript({
  form: { key, view },
  isLive,
}: {
  form: PlacedForm;
  isLive: boolean;
}): ReactNode {
  const id = sentAnchor(key);
  const entry = view.feedback.find(({ on }) => on === 'success');
  if (isLive && location.hash !== `#${id}`) return null;
  return (
    <p id={id} tabIndex={-1} className={`${styles.box} ${styles.sent}`} data-outcome="success">
      <Mark on="success" />
      <span>
        {entry?.style === 'screen' && <strong>{view.successTitle}</strong>}
        <span>{entry?.message}</span>
      </span>
    </p>
  );
}
