import type { Script } from '../../model/values.ts';

export const isPaused = (element: Element): boolean => element.hasAttribute('data-paused');

/** Calls back now, and whenever `data-paused` comes or goes. */
export function onPauseChange(element: Element, callback: () => void, signal: AbortSignal): void {
  const changes = new MutationObserver(callback);
  changes.observe(element, { attributeFilter: ['data-paused'] });
  signal.addEventListener('abort', () => changes.disconnect());
  callback();
}

export const pause: Script = (button, { signal }) => {
  const subject = button.parentElement?.closest('[data-script]');
  if (!subject) return;
  button.addEventListener('click', () => subject.toggleAttribute('data-paused'), { signal });
  const show = () => {
    const verb = isPaused(subject) ? 'play' : 'pause';
    button.dataset.shows = verb;
    button.setAttribute('aria-label', button.dataset[verb] ?? '');
  };
  onPauseChange(subject, show, signal);
};
