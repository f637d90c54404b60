// One listener for all links, so that those in Markdown, in forms and in any block behave alike.
import { assetFolder } from '../../model/routes.ts';
import { showProgress } from '../page.ts';
import { arrive, isShown, leave, takeOverScrolling } from './history.ts';
import type * as Routing from './router.ts';

let routing: typeof Routing | undefined;
let loading: Promise<typeof Routing | undefined> | undefined;

/** Nothing, if its code cannot be fetched. Links then stay ordinary page loads. */
const loadRouter = () =>
  (loading ??= import('./router.ts').then(
    (module) => (routing = module),
    () => undefined,
  ));

/** A full load that is stopped, or that ends as a download, tells the page nothing. */
const longestProgress = 15_000;

export function watchLinks({ dataset: { home = '/', navigation } }: HTMLElement): void {
  const pageLink = ({ target }: Event) => {
    const link = target instanceof Element ? target.closest('a[href]') : null;
    if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute('download'))
      return undefined;
    const isFile =
      link.pathname.startsWith(`${home}${assetFolder}/`) || /\.(?:xml|txt)$/.test(link.pathname);
    return link.origin === location.origin && link.pathname.startsWith(home) && !isFile
      ? link
      : undefined;
  };

  let pointer = '';
  function prepare(event: Event): void {
    if (event instanceof PointerEvent) {
      // A link that scrolls beneath a resting pointer is not pointed at.
      const last = pointer;
      if ((pointer = `${event.clientX} ${event.clientY}`) === last) return;
    }
    const link = pageLink(event);
    if (link && !isShown(link.pathname))
      void loadRouter().then((router) => router?.prefetch(link.pathname));
  }
  if (navigation !== 'browser')
    for (const type of ['pointerover', 'pointermove', 'focusin'])
      document.addEventListener(type, prepare);

  // On the window, so that a block's own handler comes first.
  addEventListener('click', (event) => {
    const link = pageLink(event);
    const wantsOtherTab =
      event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (link && !wantsOtherTab && !event.defaultPrevented) follow(link, event);
  });
  addEventListener('pageshow', ({ persisted }) => persisted && showProgress(false));
  addEventListener('popstate', () => {
    if (routing) return;
    if (isShown(location.pathname)) {
      leave();
      arrive({ isBack: true });
      // A reload has left entries behind it that belong to this document.
    } else void loadRouter().then((router) => router ?? location.reload());
  });
}

function follow({ href, pathname, search, hash, dataset }: HTMLAnchorElement, click: Event): void {
  const isHere = isShown(pathname);
  if (!isHere) showProgress(true);
  if (!isHere && !routing) {
    setTimeout(() => showProgress(false), longestProgress);
    return;
  }
  click.preventDefault();
  takeOverScrolling();
  const smooth = isHere || dataset.scroll === 'smooth';
  const replace = href === location.href;
  if (routing) {
    routing.navigate({ pathname, search, hash }, { smooth, replace });
    return;
  }
  leave();
  history[replace ? 'replaceState' : 'pushState']({ key: String(Math.random()) }, '', href);
  arrive({ smooth });
}
