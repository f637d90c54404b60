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
