// Keeps how each history entry was left, and lands on the next as a full page load would.
import { mainId } from '../../model/page.ts';
import { trimPath } from '../../model/routes.ts';
import { prefersReducedMotion } from '../motion.ts';
import { anchorEvent, currentAnchor, loadType, showProgress, withStorage } from '../page.ts';

interface Place {
  scroll: number;
  /** For each of `stateful`, whether it is open or paused. */
  states: boolean[];
}

const storageName = 'quoin:places';
const mostKept = 100;
let places = new Map<string, Place>();
/** The entry whose page is shown. After Back, the address is ahead of it for a moment. */
let shown = { entry: '', path: '' };

const currentEntry = () => ({
  entry: `${history.state?.key} ${location.href}`,
  path: trimPath(location.pathname),
});

export const isShown = (pathname: string): boolean => trimPath(pathname) === shown.path;

/** React keeps the state of what is in an island. */
const stateful = () =>
  [...document.querySelectorAll('main :is(details, [data-script])')].filter(
    (element) => !element.closest('[data-island]'),
  );
const stateName = ({ localName }: Element) => (localName === 'details' ? 'open' : 'data-paused');

export const readPlace = (): Place => ({
  scroll: scrollY,
  states: stateful().map((element) => element.hasAttribute(stateName(element))),
});

export function restoreStates(place = places.get(currentEntry().entry)): void {
  const elements = stateful();
  // The page has been changed since.
  if (place?.states.length !== elements.length) return;
  for (const [index, element] of elements.entries())
    element.toggleAttribute(stateName(element), place.states[index]);
}

/** Call it just before another entry's page or anchor is shown. */
export function leave(): void {
  places.delete(shown.entry);
  places.set(shown.entry, readPlace());
}

/** Call it before an entry is added, or the browser would scroll before this page is back. */
export const takeOverScrolling = (): void => void (history.scrollRestoration = 'manual');

/** Returns whether the document was loaded by Back, Forward or a reload, to a place that is known. */
export function watchHistory(): boolean {
  places = new Map(withStorage((storage) => JSON.parse(storage.getItem(storageName) ?? '')));
  shown = currentEntry();
  addEventListener('pagehide', () => {
    leave();
    withStorage((storage) =>
      storage.setItem(storageName, JSON.stringify([...places].slice(-mostKept))),
    );
    // On a full load the browser scrolls sooner than any script can.
    history.scrollRestoration = 'auto';
  });
  const place = loadType() === 'navigate' ? undefined : places.get(shown.entry);
  if (!place) return false;
  restoreStates(place);
  // Where the browser has scrolled by itself, the visitor may already have moved on.
  return history.scrollRestoration === 'manual' || place.states.includes(true);
}

export function returnToPlace(): void {
  scrollTo({ top: places.get(shown.entry)?.scroll, behavior: 'instant' });
}

export interface Landing {
  /** By Back or Forward, and so to where the visitor was. */
  isBack?: boolean;
  smooth?: boolean;
}

/** When the scroll of the last landing will be over. */
let smoothUntil = 0;

function hold(entry: string, position: number, frames: number): void {
  requestAnimationFrame(() => {
    if (entry !== shown.entry) return;
    scrollTo(0, position);
    if (frames > 1) hold(entry, position, frames - 1);
  });
}

/** Takes the current entry as shown, and puts the viewport and the focus in their place. */
export function arrive({ isBack, smooth }: Landing): void {
  shown = currentEntry();
  showProgress(false);
  dispatchEvent(new Event(anchorEvent));
  const position = isBack ? places.get(shown.entry)?.scroll : undefined;
  const anchor = currentAnchor();
  const target = anchor ? document.getElementById(anchor) : null;
  const behavior = smooth && !prefersReducedMotion() ? 'smooth' : 'instant';
  if (position === undefined && target) target.scrollIntoView({ behavior });
  else scrollTo({ top: position ?? 0, behavior });
  // A smooth scroll that is cut short still moves the page: for a frame or two, and more on a busy device.
  if (position !== undefined) hold(shown.entry, position, Date.now() < smoothUntil ? 12 : 2);
  if (smooth) smoothUntil = Date.now() + 1000;
  const focus = target ?? document.querySelector('h1') ?? document.getElementById(mainId);
  if (focus && focus.tabIndex < 0) focus.tabIndex = -1;
  focus?.focus({ preventScroll: true });
}
