import { isWarning } from '../../diagnostics/catalogue.ts';
import { type Problem, quote } from '../../diagnostics/problem.ts';
import { suggest } from '../../diagnostics/suggest.ts';
import { isExternal, notFoundRoute } from '../../model/routes.ts';
import type { LinkUse } from '../notes.ts';
import { bareLetters, type Page } from '../page.ts';
import { routeOf, type Routes } from '../routes.ts';

const generatedFiles = new Set(['/sitemap.xml', '/robots.txt']);

/** A page with an error may have anchors and links that were never read. */
export const isSound = (page: Page): boolean =>
  page.notes.problems.every(({ code }) => isWarning(code));

/** `everywhere` are the links of the header, the footer and the forms. */
export function checkLinks(pages: Page[], everywhere: LinkUse[], routes: Routes): Problem[] {
  const published = pages.filter((page) => !page.draft);
  const targets = published.map((page) => page.route).filter((route) => route !== notFoundRoute);
  const check = (link: LinkUse, from?: Page): Problem | [] => {
    const route = link.route ?? from?.route ?? '/';
    const redirect = routes.redirects.get(route);
    if (generatedFiles.has(route) || (redirect && isExternal(redirect))) return [];
    const page =
      link.route === undefined ? from : routes.pages.get(redirect ? routeOf(redirect) : route);
    if (!page && (redirect || routes.unread.has(route))) return [];
    if (!page) return anchorWithoutHash(link, from) ?? brokenLink(link, route, targets);
    if (page.draft && !from?.draft && !redirect) {
      return {
        code: 'broken-link',
        span: link.span,
        message: `${quote(route)} is a draft, so a build leaves it out.`,
        hint: `Remove this link, or remove "draft" from ${page.file}.`,
      };
    }
    return brokenAnchor(link, page) ?? [];
  };
  return [
    ...pages.flatMap((page) => page.notes.links.flatMap((link) => check(link, page))),
    ...routes.anchors.flatMap((link) => check(link)),
    ...everywhere.flatMap((link) =>
      link.route ? check(link) : published.flatMap((page) => check(link, page)).slice(0, 1),
    ),
  ];
}

function anchorWithoutHash({ text, span }: LinkUse, from?: Page): Problem | undefined {
  if (!from?.notes.anchors.has(text)) return undefined;
  return {
    code: 'broken-link',
    span,
    message: `The link ${quote(text)} starts with neither a slash nor a #.`,
    hint: `Did you mean ${quote(`#${text}`)}, in quotes?`,
  };
}

function brokenLink({ text, span }: LinkUse, route: string, targets: string[]): Problem {
  const rooted = `/${route.replace(/^[./]+|\.(?:html|ya?ml)$/g, '')}`;
  const isFile = /\.\w+$/.test(rooted);
  const otherwise = isFile
    ? 'To link to a file, put it in _assets and write its name with no slash before it.'
    : /^[\p{L}\p{N}/-]+$/u.test(rooted)
      ? `Create ${rooted.slice(1) || 'index'}.yaml, or correct the link.`
      : 'Write a route such as /contact, or a full https:// address.';
  const { hint, fix } = suggest(rooted, targets, otherwise);
  const message = route.startsWith('/')
    ? `There is no page at ${quote(route)}.`
    : `The link ${quote(text)} does not start with a slash.`;
  return {
    code: 'broken-link',
    span,
    message,
    hint,
    fix: fix && isExact(span, text) ? fix + text.replace(/^[^?#]*/, '') : undefined,
  };
}

function brokenAnchor({ anchor, text, span }: LinkUse, page: Page): Problem | undefined {
  const { anchors } = page.notes;
  if (!anchor || anchor === 'top' || anchors.has(anchor) || mayBeUnread(anchor, page))
    return undefined;
  const known = [...anchors.keys()].map((id) => `#${id}`);
  const { hint, fix } = suggest(
    `#${anchor}`,
    known,
    `Add id: ${anchor} to the block that it should lead to.`,
  );
  const message = `The page ${quote(page.route)} has no anchor ${quote(`#${anchor}`)}.`;
  return {
    code: 'broken-anchor',
    span,
    message,
    hint,
    fix: fix && isExact(span, text) ? text.replace(/#.*/, () => fix) : undefined,
  };
}

// Mistakes after which the page lacks what an include would have brought.
const losesIncludes = /^(?:limit-|unreadable-|unknown-include|include-|invalid-include)/;

/** A page with errors may hold the anchor in a part that was not read. */
function mayBeUnread(anchor: string, { notes, blocks, unread }: Page): boolean {
  const hides = ({ code, message, hint }: Problem) =>
    losesIncludes.test(code) || hint.includes('"include"') || message.includes(anchor);
  const isNamed = unread?.includes(bareLetters(anchor.replace(/-\d+$/, '')));
  return isNamed || notes.problems.some(hides) || blocks.length === 0;
}

const isExact = ({ start, end }: LinkUse['span'], text: string): boolean =>
  end - start === text.length;
