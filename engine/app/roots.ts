import type { ReactNode } from 'react';
import { type HydrationOptions, hydrateRoot } from 'react-dom/client';

/**
 * Makes a React root of prerendered HTML, until `signal` aborts. `render` is given the function to
 * call once the root answers to events, which is when this resolves.
 */
export function hydrateUntil(
  signal: AbortSignal,
  element: HTMLElement,
  render: (onLive: () => void) => ReactNode,
  options: HydrationOptions,
): Promise<void> {
  let onLive = () => {};
  const live = new Promise<void>((settle) => (onLive = settle));
  const root = hydrateRoot(element, render(onLive), {
    ...options,
    onUncaughtError: (error, info) => {
      options.onUncaughtError?.(error, info);
      reportError(error);
      onLive();
    },
  });
  // React reports an error for a root that ends while it hydrates, or while another renders.
  signal.addEventListener('abort', () => void live.then(() => root.unmount()));
  return live;
}
