// What the scripts know of the page that is shown.
import { dataId, rootId, type ScriptData } from '../model/page.ts';

export const anchorEvent = 'quoin:anchor';
export const blockErrorEvent = 'quoin:block-error';

export const rootOf = (source: Document = document): HTMLElement | null =>
  source.getElementById(rootId);

export function scriptData(source: Document = document): ScriptData {
  const json = source.getElementById(dataId)?.textContent;
  return json ? JSON.parse(json) : { route: '', forms: [], islands: [] };
}

export function currentAnchor(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** Shows that something which the visitor asked for is on its way. */
export const showProgress = (isLoading: boolean): void =>
  void document.documentElement.toggleAttribute('data-loading', isLoading);

/** Storage may be empty, full or forbidden. What would go in it then lasts as long as the page. */
export function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** How this document came to be loaded. */
export const loadType = (): NavigationTimingType | undefined =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type;
