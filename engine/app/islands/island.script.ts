import type { Island } from '../../model/page.ts';
import type { Script } from '../../model/values.ts';
import { onApproach } from '../approach.ts';
import { whenNear } from '../near.ts';
import { scriptData } from '../page.ts';

export async function loadIsland({ types }: Island) {
  const { hydrate, loadBlocks } = await import('./hydrate.tsx');
  await loadBlocks(types);
  return hydrate;
}

/** The browser answers a click on these by itself. */
const native = 'a[href], input, label, select, textarea, summary, video, [data-script=quoin-form]';

/** Hydrates a block when its schema says, or as soon as the visitor turns to it. */
export const island: Script = async (element, { signal }) => {
  const index = Number(element.dataset.island);
  const data = scriptData().islands[index];
  if (!data) return;
  let isLive = false;
  let starting: Promise<void> | undefined;
  async function start(): Promise<void> {
    const hydrate = await loadIsland(data as Island);
    if (!signal.aborted) await hydrate(element, index, signal);
    isLive = true;
  }
  // Without its code it stays as it was prerendered, until the next try.
  const wake = () => (starting ??= start().catch(() => (starting = undefined)));

  onApproach(element, () => void wake(), signal);
  async function replay(event: MouseEvent): Promise<void> {
    const { target } = event;
    const control = target instanceof Element && target.closest(native);
    if (isLive || (control && element.contains(control))) return;
    event.preventDefault();
    event.stopPropagation();
    await wake();
    // Each in a task of its own, so that React has rendered the click before.
    if (isLive) setTimeout(() => target?.dispatchEvent(new MouseEvent('click', event)));
  }
  element.addEventListener('click', (event) => void replay(event), { signal, capture: true });

  // The island has no box of its own, and an empty one could never be seen or touched.
  const boxes = [...element.children];
  if (data.hydrate === 'load' || boxes.length === 0 || element.matches(':focus-within'))
    await wake();
  else if (data.hydrate === 'visible')
    for (const box of boxes)
      signal.addEventListener(
        'abort',
        whenNear(box, 100, () => void wake()),
      );
};
