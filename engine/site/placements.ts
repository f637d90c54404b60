import type { FormVariant, Placement } from '../model/form.ts';
import { Forms } from './resolve/forms.ts';
import type { Route } from './routes.ts';

/** The forms that the receiver must know, and where each stands. */
export interface ReceivedForms {
  variants: FormVariant[];
  placements: Placement[];
}

/** With `forms`, also those that no page places, which still receive posts. */
export function receivedForms(routes: Route[], forms?: Forms): ReceivedForms {
  const placed = routes.flatMap(({ path, page }) =>
    page.notes.forms.map(({ variant, key, values }) => ({ variant, page: path, key, values })),
  );
  const names = new Set(placed.map(({ variant }) => variant.form));
  const unplaced = [...(forms?.files.keys() ?? [])]
    .filter((name) => !names.has(name))
    .flatMap((name) => forms?.unplaced(name) ?? []);
  const all = [...placed, ...unplaced.map((form) => ({ ...form, page: '', key: '' }))];
  return {
    variants: [...new Map(all.map(({ variant }) => [variant.id, variant])).values()],
    placements: all.map((placement) => ({ ...placement, variant: placement.variant.id })),
  };
}
