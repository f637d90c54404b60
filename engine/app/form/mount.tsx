import { hydrateRoot } from 'react-dom/client';
import { carryOver, controlsIn } from './carry-over.ts';
import { LiveForm, type LiveFormProps } from './LiveForm.tsx';

/** Brings a prerendered form to life, and returns the function that ends it. */
export function mountForm(wrapper: HTMLElement, props: LiveFormProps): () => void {
  const controls = controlsIn(wrapper);
  const focused = document.activeElement;
  const root = hydrateRoot(wrapper, <LiveForm {...props} />, {
    identifierPrefix: props.form.key,
    // A browser's translator has rewritten the labels, so React has made the form anew.
    onRecoverableError: () => carryOver(controls, wrapper, focused),
  });
  // One root may not be unmounted while another renders.
  return () => queueMicrotask(() => root.unmount());
}
