import MarkdownIt from 'markdown-it';
import type { Html } from '../model/values.ts';

export const markdown = new MarkdownIt();
// Every link is let through as written, so that a bad one is reported instead of shown as text.
markdown.validateLink = () => true;
markdown.normalizeLink = (link) => link;
// A wide table scrolls by itself, which the keyboard must be able to do too.
markdown.renderer.rules.table_open = () => '<div tabindex="0" data-scroll><table>';
markdown.renderer.rules.table_close = () => '</table></div>';

/** The words of rendered Markdown. */
export function plainText({ html }: Html): string {
  return markdown.utils.unescapeAll(html.replace(/<[^>]*>/g, '').replaceAll('\\', '\\\\'));
}
