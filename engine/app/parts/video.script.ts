import type { Script } from '../../model/values.ts';
import { prefersReducedMotion } from '../motion.ts';
import { whenNear } from '../near.ts';
import { isPaused, onPauseChange } from './pause.script.ts';

/**
 * Starts a looping video once the page is painted and the visitor has a way to stop it. One that is
 * never scrolled to is never downloaded.
 */
export const video: Script = (holder, { signal }) => {
  const element = holder.querySelector('video');
  if (!element) return;
  const mark = (paused: boolean) => holder.toggleAttribute('data-paused', paused);
  let isSeen = false;
  const follow = () => {
    if (isPaused(holder)) element.pause();
    else if (isSeen) {
      element.autoplay = true;
      element.play().catch(() => mark(element.paused));
    }
  };
  if (prefersReducedMotion()) mark(true);
  element.addEventListener('play', () => mark(false), { signal });
  // A browser also pauses the videos of a page that it puts away.
  element.addEventListener('pause', () => !document.hidden && mark(true), { signal });
  document.addEventListener('visibilitychange', follow, { signal });
  onPauseChange(holder, follow, signal);
  const onSeen = () => {
    isSeen = true;
    follow();
  };
  signal.addEventListener('abort', whenNear(element, 0, onSeen));
};
