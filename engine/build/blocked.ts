// Finds in what a build wrote that which browsers will refuse. What script loads shows only in the preview.
import { type Problem, startOf } from '../diagnostics/problem.ts';
import { explainNeed, needFor, type Policy, sourcesOf } from '../model/policy.ts';
import { policyOf } from '../site/policy.ts';
import type { Route } from '../site/routes.ts';
import type { Site } from '../site/site.ts';

/** A directive, with an address or `inline`. */
type Load = [directive: string, address: string];

/** Built-in blocks load nothing that the policy lacks. */
export function blockedLoads(
  site: Site,
  css: string[],
  htmlOf: (route: Route) => string,
): Problem[] {
  const own = [...site.blocks.values()].filter(({ builtIn }) => !builtIn);
  const documents = site.routes.filter(({ page }) =>
    own.some(({ type }) => page.notes.lookups.has(`_blocks/${type}`)),
  );
  let policy: Policy | undefined;
  const { url } = site.settings;
  const problems = new Map<string, Problem>();
  function report(loads: Load[], file: string, place: string): void {
    for (const [directive, address] of loads) {
      policy ??= policyOf(site);
      if (allows(policy, directive, address, url && new URL(url).origin)) continue;
      const { message, hint } = explainNeed(needFor(directive, address));
      if (problems.has(hint)) continue;
      const span = startOf(file);
      problems.set(hint, { code: 'blocked-by-policy', span, message: `${message} ${place}`, hint });
    }
  }
  report(css.flatMap(loadsInCss), site.context.folder.settings ?? '', 'A stylesheet names it.');
  for (const route of documents) {
    const loads = loadsInHtml(htmlOf(route));
    report(loads, route.page.file, `It is first met on ${route.path}.`);
  }
  return [...problems.values()];
}

const byElement: Record<string, [directive: string, attribute: string][]> = {
  audio: [['media-src', 'src']],
  embed: [['object-src', 'src']],
  form: [['form-action', 'action']],
  iframe: [['frame-src', 'src']],
  img: [['img-src', 'src']],
  link: [['style-src', 'href']],
  object: [['object-src', 'data']],
  script: [['script-src', 'src']],
  source: [
    ['media-src', 'src'],
    ['img-src', 'srcset'],
  ],
  style: [],
  video: [
    ['media-src', 'src'],
    ['img-src', 'poster'],
  ],
};
const startTags = new RegExp(`<(${Object.keys(byElement).join('|')})(\\s[^>]*)?>`, 'g');

/** React escapes every `<` and `>` of text and attributes, so no parser is needed. */
function loadsInHtml(html: string): Load[] {
  const loads = [...html.matchAll(startTags)].flatMap(([, name = '', attributes = '']): Load[] => {
    const valueOf = (key: string) =>
      new RegExp(`\\s${key}=["']([^"'\\s]*)`, 'i').exec(attributes)?.[1];
    if (name === 'style') return [['style-src', 'inline']];
    if (name === 'link' && valueOf('rel') !== 'stylesheet') return [];
    if (name === 'script' && !valueOf('src'))
      return /module|javascript/.test(valueOf('type') ?? 'module')
        ? [['script-src', 'inline']]
        : [];
    return (byElement[name] ?? []).flatMap(([directive, key]): Load[] => {
      const address = valueOf(key);
      return address ? [[directive, address]] : [];
    });
  });
  const styles = html.match(/ style="[^"]*url\([^"]*/g) ?? [];
  return [...loads, ...loadsInCss(styles.join().replace(/&quot;|&#x27;/g, '"'))].map(
    ([directive, address]) => [directive, address.replace(/^\/\//, 'https://')],
  );
}

function loadsInCss(css: string): Load[] {
  const urls = css.matchAll(
    /(@import\s*(?:url\()?|url\()\s*["']?((?:https?:\/\/|data:)[^"')\s]*)/g,
  );
  return Array.from(urls, ({ 1: lead = '', 2: address = '', index }) => {
    const isFont = /@font-face\s*$/.test(css.slice(0, css.lastIndexOf('{', index)).slice(-20));
    return [lead.startsWith('@') ? 'style-src' : isFont ? 'font-src' : 'img-src', address];
  });
}

function allows(policy: Policy, directive: string, address: string, own?: string): boolean {
  const sources = sourcesOf(policy, directive);
  // Whether a hash fits is left to the preview.
  if (address === 'inline') return sources.some((source) => /^'(?:unsafe-inline|sha)/.test(source));
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || url.origin === own) return sources.includes("'self'");
  // These load nothing.
  if (/^(?:about|mailto):/.test(url.protocol)) return true;
  return sources.some((source) => source === url.protocol || isOnHost(url, source));
}

function isOnHost({ protocol, host, pathname }: URL, source: string): boolean {
  const [, scheme = 'http', name = '', path = '/'] =
    /^(?:(\w+):\/\/)?([^/]+)(\/.*)?$/.exec(source) ?? [];
  return (
    protocol.startsWith(scheme) &&
    (name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name.toLowerCase()) &&
    (path.endsWith('/') ? pathname.startsWith(path) : pathname === path)
  );
}
