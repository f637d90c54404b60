// The script of every page. It has no React: islands, forms and the router fetch theirs when due.
import { form } from './form/form.script.ts';
import { island } from './islands/island.script.ts';
import { returnToPlace, watchHistory } from './navigation/history.ts';
import { watchLinks } from './navigation/links.ts';
import { rootOf } from './page.ts';
import { pause } from './parts/pause.script.ts';
import { video } from './parts/video.script.ts';
import { watchPrinting } from './print.ts';
import { addScripts, runScripts } from './scripts.ts';
import { consent } from './shell/consent.script.ts';
import { dismiss } from './shell/dismiss.ts';
import { menu } from './shell/menu.script.ts';
import { year } from './shell/year.script.ts';

async function start(root: HTMLElement): Promise<void> {
  addScripts({ consent, dismiss, form, island, menu, pause, video, year });
  const isBack = watchHistory();
  watchLinks(root);
  watchPrinting();
  await runScripts();
  if (isBack) returnToPlace();
  // Tells styles, scripts and tests that the page now answers to its own controls.
  document.documentElement.toggleAttribute('data-hydrated', true);
}

const root = rootOf();
if (root) void start(root);
