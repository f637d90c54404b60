export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const controlsIn = (area: ParentNode): Control[] => [
  ...area.querySelectorAll<Control>('input[id], select, textarea'),
];

/** Gives the answers and the focus of controls that have left the page to those in their place. */
export function carryOver(controls: Control[], focused: Element | null): void {
  for (const old of controls) {
    const fresh = document.getElementById(old.id) as Control | null;
    if (fresh?.type !== old.type || fresh === old) continue;
    const property =
      old.type === 'file' ? 'files' : /checkbox|radio/.test(old.type) ? 'checked' : 'value';
    Reflect.set(fresh, property, Reflect.get(old, property));
    fresh.dispatchEvent(new Event('input', { bubbles: true }));
    if (old === focused) fresh.focus();
  }
}
