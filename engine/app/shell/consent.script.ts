import type { Shell } from '../../model/page.ts';
import type { Script } from '../../model/values.ts';
import {
  applyChoice,
  type Choice,
  handOnClosed,
  storeChoice,
  storedChoice,
  wasClosedOnLastPage,
} from './consent.ts';

type Settings = NonNullable<Shell['consent']> & Pick<Shell, 'scripts'>;

export const consent: Script = (banner, { signal }) => {
  const { showDelay, transition, scripts }: Settings = JSON.parse(banner.dataset.settings ?? '');
  const { style } = document.documentElement;
  // Floating buttons, the focus and the end of the page all keep clear of the banner by this.
  const size = new ResizeObserver(() =>
    style.setProperty('--banner-height', `${banner.offsetHeight}px`),
  );
  let choice = storedChoice();
  let isClosed = wasClosedOnLastPage();
  let opener: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    clearTimeout(timer);
    for (const button of banner.querySelectorAll<HTMLButtonElement>('button[value]'))
      if (choice) button.setAttribute('aria-pressed', String(button.value === choice));
    banner.dataset.state = 'shown';
    banner.hidden = false;
    size.observe(banner);
  }

  function hide(): void {
    clearTimeout(timer);
    isClosed = true;
    size.disconnect();
    style.removeProperty('--banner-height');
    banner.dataset.state = 'leaving';
    opener?.focus();
    opener = undefined;
    timer = setTimeout(() => (banner.hidden = true), transition);
  }

  function settle(made: Choice | undefined): void {
    if (!made || made === choice) return;
    choice = made;
    applyChoice(made, scripts);
    hide();
  }

  function onClick({ target }: Event): void {
    const button = target instanceof Element ? target.closest('button') : null;
    if (button?.getAttribute('aria-controls') === banner.id) {
      opener = button;
      show();
      banner.focus();
    } else if (button && banner.contains(button)) {
      if (button.value) storeChoice(button.value as Choice);
      settle((button.value || undefined) as Choice | undefined);
      hide();
    }
  }

  addEventListener('click', onClick, { signal });
  addEventListener(
    'keydown',
    ({ key }) => key === 'Escape' && (opener ?? banner.matches(':focus-within')) && hide(),
    { signal },
  );
  // The visitor has chosen in another tab, or on a page that they have come back from.
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => settle(storedChoice()), { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    size.disconnect();
  });
  addEventListener('pagehide', () => isClosed && !choice && handOnClosed(), { signal });
  applyChoice(choice, scripts);
  if (!choice && !isClosed) timer = setTimeout(show, showDelay);
};
