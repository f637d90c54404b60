// Pages are HTML, so of react-router-dom this takes only the history that its <BrowserRouter> wraps.
// Its components would bring React to every page, and its data router weighs 29 kB.
import { type Path, UNSAFE_createBrowserHistory as createBrowserHistory } from 'react-router-dom';
import { currentAnchor, showProgress } from '../page.ts';
import { runScripts } from '../scripts.ts';
import { arrive, isShown, type Landing, leave, restoreStates } from './history.ts';
import { loadPage, replacePage } from './pages.ts';

const entries = createBrowserHistory();
/** Of several navigations under way, only the last may end. */
let latest: unknown;

export const prefetch = (pathname: string): void => void loadPage(pathname);

/** The old page, and its address, stay until the new one is ready to paint. */
export function navigate(
  to: Path,
  { smooth, replace }: { smooth: boolean; replace: boolean },
): void {
  void show(
    to.pathname,
    { smooth },
    {
      enter: () => entries[replace ? 'replace' : 'push'](to),
      loadInFull: () => location.assign(entries.createHref(to)),
    },
  );
}

const showCurrent = () =>
  void show(location.pathname, { isBack: true }, { loadInFull: () => location.reload() });

entries.listen(showCurrent);
// This code may have been fetched for a Back that has already happened.
if (!isShown(location.pathname)) showCurrent();

async function show(
  pathname: string,
  landing: Landing,
  { enter, loadInFull }: { enter?: () => void; loadInFull: () => void },
): Promise<void> {
  const navigation = (latest = landing);
  const isHere = isShown(pathname);
  showProgress(!isHere);
  const page = isHere ? undefined : await loadPage(pathname);
  if (latest !== navigation) return;
  if (!isHere && !page) {
    loadInFull();
    return;
  }
  leave();
  enter?.();
  if (page) replacePage(page);
  if (page && landing.isBack) restoreStates();
  const started = runScripts();
  arrive(landing);
  const isHidden = document.getElementById(currentAnchor())?.getClientRects().length === 0;
  await started;
  // An island may have had to show the anchor's target first.
  if (isHidden && latest === navigation) arrive(landing);
}
