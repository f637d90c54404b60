// Runs plain script over prerendered markup: each element with `data-script` gets the one it names.
import { loaders } from 'virtual:quoin/scripts';
import type { Script } from '../model/values.ts';
import { whenNear } from './near.ts';
import { anchorEvent, currentAnchor } from './page.ts';

const scripts = new Map<string, Script>();
const running = new Map<HTMLElement, AbortController>();

/** The engine's own have a hyphen in their names, which no block's type can have. */
export function addScripts(named: Record<string, Script>): void {
  for (const [name, script] of Object.entries(named)) scripts.set(`quoin-${name}`, script);
}

const scripted = (source: Document): HTMLElement[] => [
  ...source.querySelectorAll<HTMLElement>('[data-script]'),
];

async function load(name = ''): Promise<Script | undefined> {
  // Only the loaders' own keys: a site may have its own use for the attribute.
  const module = Object.hasOwn(loaders, name) ? await loaders[name]?.() : undefined;
  if (module) scripts.set(name, module.default);
  return module?.default;
}

/** Fetches the scripts of another page, so that they run before it is painted. */
export const loadScriptsOf = (source: Document): Promise<unknown> =>
  Promise.all(scripted(source).map(({ dataset }) => load(dataset.script)));

/** Starts the scripts of new elements, and stops those of elements that have gone. */
export async function runScripts(): Promise<void> {
  stopScripts((element) => !element.isConnected);
  const fresh = scripted(document).filter((element) => !running.has(element));
  await Promise.all(fresh.map((element) => start(element).catch(reportError)));
}

export function stopScripts(isDue: (element: HTMLElement) => boolean): void {
  // The inner ones first, while an island still holds their elements.
  for (const [element, controller] of [...running].toReversed()) {
    if (!isDue(element)) continue;
    running.delete(element);
    controller.abort();
  }
}

async function start(element: HTMLElement): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  running.set(element, controller);
  const name = element.dataset.script ?? '';
  const script = scripts.get(name) ?? (await load(name));
  if (signal.aborted) return;
  await script?.(element, {
    signal,
    onAnchor: (callback) => {
      callback(currentAnchor());
      addEventListener(anchorEvent, () => callback(currentAnchor()), { signal });
    },
    whenNear: (callback, margin = 0) =>
      signal.addEventListener('abort', whenNear(element, margin, callback)),
  });
}
