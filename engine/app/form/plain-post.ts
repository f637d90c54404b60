// Part of the page's script, for a form whose own code has not come.
import type { FormView } from '../../model/form.ts';
import styles from './Outcome.module.css';

/**
 * A plain post with no network ends on the browser's error page, so the network is tried first.
 * Returns the function that stops this, and takes its message away.
 */
export function guardPlainPost(wrapper: HTMLElement, { feedback, timeout }: FormView): () => void {
  const message = Object.assign(document.createElement('p'), {
    role: 'alert',
    className: styles.box,
    textContent: feedback.find(({ on }) => on === 'failure')?.message,
  });
  message.dataset.outcome = 'failure';
  let trying = false;

  async function post(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (trying) return;
    trying = true;
    message.remove();
    const signal = AbortSignal.timeout(timeout);
    try {
      await fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal });
      // A field named "submit" would stand in for the form's own method.
      HTMLFormElement.prototype.submit.call(event.target);
    } catch {
      wrapper.append(message);
      message.scrollIntoView({ block: 'nearest' });
    }
    trying = false;
  }

  const listener = (event: SubmitEvent) => void post(event);
  wrapper.addEventListener('submit', listener);
  return () => {
    wrapper.removeEventListener('submit', listener);
    message.remove();
  };
}
