import { mainId } from '../../model/page.ts';
import { prefersReducedMotion } from '../motion.ts';

/** Keeps the position with its history entry, where it outlasts a reload. */
export function rememberScroll(): void {
  // The browser would restore it before the page that it belongs to is back.
  history.scrollRestoration = 'manual';
  history.replaceState({ ...history.state, scroll: scrollY }, '');
}

export const rememberedScroll = (): number | undefined => history.state?.scroll;

export function watchScroll(): () => void {
  const left = new AbortController();
  const { signal } = left;
  addEventListener('scrollend', rememberScroll, { signal });
  // After a reload, or on the way back from another site, the browser does it best.
  addEventListener('pagehide', () => (history.scrollRestoration = 'auto'), { signal });
  return () => left.abort();
}

export interface Landing {
  anchor: string;
  /** Where the visitor was, when they come back through history. */
  position?: number;
  smooth?: boolean;
}

/** Puts the viewport and the focus where a full page load would have. */
export function land({ anchor, position, smooth }: Landing): void {
  const target = anchor ? document.getElementById(anchor) : null;
  const behavior = smooth && !prefersReducedMotion() ? 'smooth' : 'instant';
  if (position === undefined && target) target.scrollIntoView({ behavior });
  else scrollTo({ top: position ?? 0, behavior });
  const focus = target ?? document.querySelector('h1') ?? document.getElementById(mainId);
  if (focus && focus.tabIndex < 0) focus.tabIndex = -1;
  focus?.focus({ preventScroll: true });
}

export function anchorOf(hash: string): string {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}
