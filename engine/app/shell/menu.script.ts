import type { Script } from '../../model/values.ts';
import { dismiss } from './dismiss.ts';

const isWide = () => matchMedia('(width > 1024px)').matches;

export const menu: Script = (area, tools) => {
  void dismiss(area, tools);
  const groups = [...area.querySelectorAll<HTMLDetailsElement>('details[name]')];
  for (const group of groups) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => group.addEventListener(type, listener, { signal: tools.signal });
    let isHovered = false;
    const followMouse = ({ type, pointerType }: PointerEvent) => {
      isHovered = pointerType === 'mouse' && type === 'pointerenter' && isWide();
      if (pointerType === 'mouse' && isWide()) group.open = isHovered;
    };
    on('pointerenter', followMouse);
    on('pointerleave', followMouse);
    // Hovering has opened it, and the click that often follows must not shut it. A key's has no count.
    on('click', (click) => {
      const isOnSummary = click.target instanceof Element && click.target.closest('summary');
      if (isOnSummary && isHovered && click.detail > 0 && group.open) click.preventDefault();
    });
    on('focusout', ({ relatedTarget }) => {
      if (isWide() && relatedTarget instanceof Node && !group.contains(relatedTarget))
        group.open = false;
    });
    // Before 17.2, Safari ignores the name that makes them open one at a time.
    on('toggle', () => {
      for (const other of groups) if (group.open && other !== group) other.open = false;
    });
  }
};
