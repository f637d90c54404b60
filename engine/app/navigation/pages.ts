// A page's own HTML holds all of it, so one request serves a navigation.
import { bannerId } from '../../model/page.ts';
import { trimPath } from '../../model/routes.ts';
import { loadIsland } from '../islands/island.script.ts';
import { rootOf, scriptData } from '../page.ts';
import { loadScriptsOf, stopScripts } from '../scripts.ts';

const pages = new Map<string, Promise<Document | undefined>>();

/** Nothing, when the path needs a full load: it is no page, or it belongs to a newer release. */
export function loadPage(pathname: string): Promise<Document | undefined> {
  const path = trimPath(pathname);
  const loading = pages.get(path) ?? fetchPage(pathname).catch(() => void pages.delete(path));
  pages.set(path, loading);
  return loading;
}

export const forgetPages = (): void => pages.clear();

async function fetchPage(pathname: string): Promise<Document | undefined> {
  const response = await fetch(pathname, { signal: AbortSignal.timeout(8000) });
  if (!response.ok) return undefined;
  const source = new DOMParser().parseFromString(await response.text(), 'text/html');
  const { release, href = '' } = rootOf(source)?.dataset ?? {};
  // A redirect may carry an anchor, which only a full load would see.
  if (release !== rootOf()?.dataset.release || trimPath(href) !== trimPath(pathname))
    return undefined;
  for (const { sizes, srcset, attributes } of source.querySelectorAll<HTMLImageElement>(
    'main img:not([loading])',
  )) {
    Object.assign(new Image(), { sizes, srcset, src: attributes.getNamedItem('src')?.value });
  }
  await loadCodeOf(source);
  return source;
}

/** All that a page runs at once. */
export function loadCodeOf(source: Document): Promise<unknown> {
  const islands = scriptData(source).islands.filter(({ hydrate }) => hydrate === 'load');
  return Promise.all([loadScriptsOf(source), ...islands.map(loadIsland)]);
}

const ownTags = 'head > title, head > [data-page]';

/** Puts a copy of `source` in the place of the page. Its scripts are yet to be run. */
export function replacePage(source: Document, keepsBanner = true): void {
  const [root, next] = [rootOf(), rootOf(source)];
  if (!root || !next) return;
  const banner = keepsBanner ? document.getElementById(bannerId) : null;
  stopScripts((element) => element !== banner && root.contains(element));
  for (const child of Array.from(root.children)) if (child !== banner) child.remove();
  const children = [...next.children];
  const at = banner ? children.findIndex(({ id }) => id === bannerId) : -1;
  // Parsed anew: a copy of a video is not muted in every browser.
  const html = children.map(({ outerHTML }) => outerHTML);
  root.insertAdjacentHTML('afterbegin', html.slice(0, Math.max(0, at)).join(''));
  root.insertAdjacentHTML('beforeend', html.slice(at + 1).join(''));
  Object.assign(root.dataset, next.dataset);

  for (const tag of document.querySelectorAll(ownTags)) tag.remove();
  document.head.append(
    ...Array.from(source.querySelectorAll(ownTags), (tag) => tag.cloneNode(true)),
  );
}
