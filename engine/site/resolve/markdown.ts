import type { Token } from 'markdown-it';
import type { Span } from '../../diagnostics/problem.ts';
import { escapeHtml } from '../../model/html.ts';
import { directionOf } from '../../model/language.ts';
import { splitPhoneNumbers } from '../../model/phone-numbers.ts';
import type { Html } from '../../model/values.ts';
import { markdownEnding } from '../../source/folder.ts';
import { closeHeadingGaps, inlineText, markdown } from '../../source/markdown.ts';
import type { Node } from '../../source/nodes.ts';
import { resolveLink } from './links.ts';
import { linkFinder, reportUnreadLink } from './markdown-links.ts';
import { reportPastedHtml } from './prose/raw-html.ts';
import type { FileScope } from './scope.ts';

/** Most short texts are only such words, which are their own HTML. */
const plainWords = /^[\p{L}\p{N} .,:;?'()/%-]*$/u;

export function resolveMarkdown(text: string, inline: boolean, node: Node, scope: FileScope): Html {
  if (plainWords.test(text) && directionOf(scope.lang) === 'ltr') {
    if (inline) return { html: text.trim() };
    // Other signs at the start may open a list or code.
    if (/^\p{L}/u.test(text)) return { html: `<p>${text.trim()}</p>` };
  }
  const tokens = inline ? markdown.parseInline(text.trim(), {}) : markdown.parse(text, {});
  const locate = linkFinder(node);
  if (text.includes('<'))
    reportPastedHtml(
      tokens.flatMap(({ children }) => children ?? []),
      node,
      scope,
    );
  for (const { children } of tokens) resolveInline(children ?? [], node, locate, scope);
  if (!inline) resolveHeadings(tokens, node, scope);
  return { html: markdown.renderer.render(tokens, markdown.options, {}).trim() };
}

/** Resolves the links and pictures of one paragraph, heading or cell, which is written in `node`. */
export function resolveInline(
  inline: Token[],
  node: Node,
  locate: (address: string) => Span,
  scope: FileScope,
): void {
  for (const token of inline) {
    if (token.type === 'text') reportUnreadLink(token.content, node, scope.notes.problems);
    const target = String(token.attrGet('href') ?? token.attrGet('src') ?? '');
    if (token.type === 'image') resolvePicture(token, target, locate(target), scope);
    if (token.type !== 'link_open') continue;
    token.attrSet('href', resolveLink(target, locate(target), scope));
    if (scope.newTab || /^https?:/i.test(target)) {
      token.attrSet('target', '_blank');
      token.attrSet('rel', 'noopener noreferrer');
    }
  }
  if (directionOf(scope.lang) === 'rtl') keepNumbersInOrder(inline);
}

function keepNumbersInOrder(inline: Token[]): void {
  let isPhoneLink = false;
  for (const token of inline) {
    if (token.tag === 'a') isPhoneLink = String(token.attrGet('href')).startsWith('tel:');
    if (token.type !== 'text') continue;
    token.type = 'html_inline';
    token.content = splitPhoneNumbers(token.content, isPhoneLink)
      .map(([part, isNumber]) => (isNumber ? `<bdo dir="ltr">${part}</bdo>` : escapeHtml(part)))
      .join('');
  }
}

function resolvePicture(
  token: Token,
  name: string,
  span: Node['span'],
  { assets, notes }: FileScope,
): void {
  if (token.content.trim() === '') {
    notes.problems.push({
      code: 'missing-alt',
      span,
      group: markdownEnding.test(span.file) ? 'alt' : undefined,
      message: 'This picture has no alt text.',
      hint: `Say what it shows between the brackets: ![What it shows](${name}).`,
    });
  }
  const { src = '', srcSet, width, height } = assets.picture(name, span, notes) ?? {};
  const sizes = srcSet && '(min-width: 800px) 720px, 100vw';
  for (const [key, value] of Object.entries({
    src,
    srcset: srcSet,
    sizes,
    width,
    height,
    loading: 'lazy',
  })) {
    if (value) token.attrSet(key, String(value));
  }
}

/** Gives headings anchors, and levels without gaps. */
function resolveHeadings(tokens: Token[], node: Node, scope: FileScope): void {
  closeHeadingGaps(tokens);
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      const slug =
        inlineText(tokens[index + 1])
          .toLowerCase()
          .replace(/[^\p{L}\p{N}\s-]/gu, '')
          .trim()
          .replace(/\s+/g, '-') || 'section';
      token.attrSet('id', claimHeadingId(slug, 2, node.span, scope));
    }
  }
}

/** A repeat gets a number, from `firstRepeat` on. */
export function claimHeadingId(
  slug: string,
  firstRepeat: number,
  span: Span,
  { notes, reservedIds, headingCounts }: FileScope,
): string {
  const key = `${firstRepeat} ${slug}`;
  let repeats = headingCounts?.get(key) ?? 0;
  const id = () => (repeats > 0 ? `${slug}-${firstRepeat + repeats - 1}` : slug);
  while (notes.anchors.has(id()) || reservedIds?.has(id())) repeats++;
  headingCounts?.set(key, repeats);
  notes.anchors.set(id(), span);
  return id();
}
