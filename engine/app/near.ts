/** Calls `start` once, when the element is within `margin` pixels of the viewport. Returns a way to stop watching. */
export function whenNear(element: Element, margin: number, start: () => void): () => void {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      start();
    },
    { rootMargin: `${margin}px` },
  );
  watcher.observe(element);
  return () => watcher.disconnect();
}

/** Calls back when the visitor points at an element, touches it or focuses something in it. */
export function onApproach(element: Element, callback: () => void, signal: AbortSignal): void {
  for (const type of ['pointerover', 'pointerdown', 'focusin', 'input', 'change'])
    element.addEventListener(type, callback, { signal });
  // They may have done so before this script came.
  if (element.matches(':hover, :focus-within')) callback();
}
