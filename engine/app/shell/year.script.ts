import type { Script } from '../../model/values.ts';

/** A page may be read in a later year than it was built in. */
export const year: Script = (element) => {
  element.textContent = element.textContent.replace(/\d{4}/, String(new Date().getFullYear()));
};
