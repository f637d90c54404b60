import { type RefObject, useEffect, useState } from 'react';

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

/** Turns true, for good, once the page is hydrated and the element has come near the viewport. */
export function useNear(element: RefObject<Element | null>): boolean {
  const [near, setNear] = useState(false);
  useEffect(
    () => (element.current ? whenNear(element.current, 400, () => setNear(true)) : undefined),
    [element],
  );
  return near;
}
