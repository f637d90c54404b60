import type { Shell } from '../../model/page.ts';
import { loadType, withStorage } from '../page.ts';

export type Choice = 'accepted' | 'rejected';

const keys = { accepted: 'cookie-consent', rejected: 'cookie-rejected' };
let scriptsLoaded = false;

// Storage throws where the visitor has blocked it; the choice then lasts for this visit only.
export function storedChoice(): Choice | undefined {
  try {
    return (['rejected', 'accepted'] as const).find((choice) => localStorage.getItem(keys[choice]));
  } catch {
    return undefined;
  }
}

export function storeChoice(choice: Choice): void {
  try {
    for (const key of Object.values(keys)) localStorage.removeItem(key);
    localStorage.setItem(keys[choice], 'true');
  } catch {}
}

export function applyChoice(choice: Choice | undefined, scripts: Shell['scripts']): void {
  if (choice === 'accepted') loadScripts(scripts);
  // Only a new document is rid of a script that has run.
  else if (choice && scriptsLoaded) location.reload();
}

function loadScripts(scripts: Shell['scripts'] = []): void {
  if (scriptsLoaded) return;
  for (const { src, data = {} } of scripts) {
    const script = Object.assign(document.createElement('script'), { src, async: false });
    for (const [name, value] of Object.entries(data)) script.setAttribute(`data-${name}`, value);
    document.body.append(script);
    scriptsLoaded = true;
  }
}

const closedKey = 'quoin:banner-closed';

/** A banner that is closed with no choice stays so along the site's links, as it does under the router. */
export const handOnClosed = (): void =>
  withStorage((storage) => storage.setItem(closedKey, 'true'));

export function wasClosedOnLastPage(): boolean {
  const wasClosed = withStorage((storage) => storage.getItem(closedKey));
  withStorage((storage) => storage.removeItem(closedKey));
  return (
    Boolean(wasClosed) &&
    loadType() !== 'reload' &&
    document.referrer.startsWith(`${location.origin}/`)
  );
}
