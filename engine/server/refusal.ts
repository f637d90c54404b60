import { escapeHtml } from '../model/html.ts';
import { type Boot, bootId, rootId } from '../model/page.ts';
import type { Renderer, ReplyPage } from '../model/release.ts';

const bootScript = new RegExp(`<script type="application/json" id="${bootId}">(.*?)</script>`, 's');

/**
 * Makes the page that shows a refused form again from the page that the form stands on. It has no
 * script: its address is the form's endpoint, where the router would find no page.
 */
export function refusalDocument(
  pageHtml: string,
  { page, key, title, form, refusal }: ReplyPage,
  renderer: Renderer,
): string {
  const built: Boot = JSON.parse(bootScript.exec(pageHtml)?.[1] ?? '');
  const boot = form ? { ...built, page: { ...built.page, route: page, forms: [form] } } : built;
  const head = pageHtml
    .slice(0, pageHtml.indexOf('</head>'))
    .replace(/<script .*?<\/script>|<[^>]* (?:data-page|as="image"[^>]*)>/gs, '')
    .replace(
      /<title>.*?<\/title>/s,
      () => `<title>${escapeHtml(title)}</title><meta name="robots" content="noindex">`,
    );
  return `${head}</head><body><div id="${rootId}">${renderer.renderRefusal(boot, key, refusal, title)}</div></body></html>\n`;
}
