export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const controlsIn = (area: ParentNode): Control[] => [
  ...area.querySelectorAll<Control>('input[id], select, textarea'),
];

/**
 * Gives what the visitor has changed, and the focus, from controls that have left the page to those
 * in `area`. The form may have been edited meanwhile, so a control is known by its name and value.
 */
export function carryOver(controls: Control[], area: ParentNode, focused: Element | null): void {
  const successors = new Map(controlsIn(area).map((control) => [identityOf(control), control]));
  for (const old of controls) {
    const fresh = successors.get(identityOf(old));
    if (!fresh || fresh === old) continue;
    if (isChanged(old) && canHold(fresh, old.value)) {
      const property = old.type === 'file' ? 'files' : isTickable(old) ? 'checked' : 'value';
      Reflect.set(fresh, property, Reflect.get(old, property));
      fresh.dispatchEvent(new Event('input', { bubbles: true }));
    }
    if (old === focused) fresh.focus();
  }
}

const isTickable = (
  control: Control,
): control is HTMLInputElement & { type: 'checkbox' | 'radio' } =>
  control.type === 'checkbox' || control.type === 'radio';

const identityOf = (control: Control): string =>
  `${control.type} ${control.name} ${isTickable(control) ? control.value : ''}`;

export function isChanged(control: Control): boolean {
  if ('options' in control) return !control.selectedOptions[0]?.defaultSelected;
  return isTickable(control)
    ? control.checked !== control.defaultChecked
    : control.value !== control.defaultValue;
}

const canHold = (control: Control, value: string): boolean =>
  !('options' in control) || [...control.options].some((option) => option.value === value);
