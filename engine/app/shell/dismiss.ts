import type { Script } from '../../model/values.ts';
import { anchorEvent } from '../page.ts';

/**
 * Closes the open `<details>` inside an element on Escape, when a link has been followed, and when the
 * pointer or the focus goes elsewhere. Opening is the browser's work, so it needs no script.
 */
export const dismiss: Script = (area, { signal }) => {
  const open = () => [...area.querySelectorAll<HTMLDetailsElement>('details[open]')];
  const closeAll = () => {
    for (const details of open()) details.open = false;
  };
  const onElsewhere = ({ target, type }: Event) => {
    if (!(target instanceof Element)) return;
    // It stays while the next page loads, or a second tap would hit the page beneath.
    const isFollowed =
      type === 'click' &&
      target.closest('a') &&
      !document.documentElement.hasAttribute('data-loading');
    if (!area.contains(target) || isFollowed) closeAll();
  };
  const onKey = ({ key }: KeyboardEvent) => {
    const innermost = key === 'Escape' ? open().at(-1) : undefined;
    if (!innermost) return;
    if (area.contains(document.activeElement)) innermost.querySelector('summary')?.focus();
    innermost.open = false;
  };
  for (const type of ['click', 'focusin']) addEventListener(type, onElsewhere, { signal });
  addEventListener('keydown', onKey, { signal });
  for (const type of [anchorEvent, 'pagehide']) addEventListener(type, closeAll, { signal });
};
