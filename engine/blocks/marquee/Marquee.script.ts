import type { Script } from 'quoin';

const script: Script = (area, { signal, whenNear }) => {
  const [items, copy] = area.querySelectorAll('ul');
  const frame = area.firstElementChild;
  if (!items || !copy || !frame) return;
  // Any sooner, no one would see it move.
  whenNear(() => {
    copy.innerHTML = items.innerHTML;
    for (const link of copy.querySelectorAll('a')) link.tabIndex = -1;
    area.toggleAttribute('data-started', true);
  }, 400);
  for (const type of ['touchstart', 'touchend', 'touchcancel']) {
    const hold = () => area.toggleAttribute('data-touched', type === 'touchstart');
    frame.addEventListener(type, hold, { signal, passive: true });
  }
  frame.addEventListener('focusout', () => frame.scrollTo(0, 0), { signal });
};

export default script;
