import type { Script } from 'quoin';

/** A continent and its description light up together, whichever is pointed at. */
const script: Script = (map, { signal }) => {
  const area = map.parentElement;
  const caption = map.querySelector('p');
  const parts = [...(area?.querySelectorAll<HTMLElement | SVGElement>('[data-region]') ?? [])];
  function light(region?: string): void {
    for (const part of parts) part.toggleAttribute('data-active', part.dataset.region === region);
    const title = parts.find(({ dataset }) => dataset.region === region && dataset.title)?.dataset
      .title;
    if (caption) caption.textContent = title ?? '';
  }
  for (const part of parts) {
    for (const type of ['pointerenter', 'focusin'])
      part.addEventListener(type, () => light(part.dataset.region), { signal });
    part.addEventListener('focusout', () => light(), { signal });
    // A finger leaves as soon as it has tapped.
    const onLeave = (event: Event) => (event as PointerEvent).pointerType === 'mouse' && light();
    part.addEventListener('pointerleave', onLeave, { signal });
  }
};

export default script;
