// The content security policy allows what the site names, and nothing else.
import { asSource, type Need, type Policy, sourcesOf } from '../model/policy.ts';
import { isExternal } from '../model/routes.ts';
import type { Site } from './site.ts';

/** One addition to the policy, and the file that asks for it. */
export interface Allowance extends Need {
  file: string;
}

const self = "'self'";
const strictest: Policy = {
  'default-src': [self],
  'script-src': [self],
  'img-src': [self, 'data:'],
  // Blocks hand their options to CSS in style attributes.
  'style-src-attr': ["'unsafe-inline'"],
  'connect-src': [self],
  'form-action': [self],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'none'"],
};

export function policyOf(site: Site): Policy {
  const policy = { ...strictest };
  const all = allowancesOf(site);
  // A directive that is named no longer falls back on another, so it starts with all of that one's.
  const inOrder = [true, false].flatMap((isNamed) =>
    all.filter(({ directive }) => directive in strictest === isNamed),
  );
  for (const { directive, source } of inOrder) {
    const known = sourcesOf(policy, directive).filter((each) => each !== "'none'");
    if (!known.includes(source)) policy[directive] = [...known, source];
  }
  return policy;
}

export function allowancesOf(site: Site): Allowance[] {
  const { settings, languages, variants, pages, context } = site;
  const { receiver, url } = settings;
  const settingsFile = context.folder.settings ?? '';
  const posting = ['connect-src', 'form-action'];
  return [
    ...(usesSearch(site) ? allow(['script-src'], ["'wasm-unsafe-eval'"], settingsFile) : []),
    ...allow(posting, originsOf([receiver]), settingsFile),
    ...variants.flatMap(({ form, endpoint }) =>
      allow(posting, originsOf([endpoint]), context.folder.forms.get(form) ?? ''),
    ),
    // Browsers hold the redirect after a post to this too, and a receiver elsewhere redirects to `url`.
    ...allow(['form-action'], originsOf([receiver && url]), settingsFile),
    ...variants.flatMap(({ form, redirect }) =>
      allow(['form-action'], originsOf([redirect]), context.folder.forms.get(form) ?? ''),
    ),
    ...languages.flatMap(({ settings: { scripts = [], policy }, files }) => [
      ...allow(
        ['default-src', 'script-src', 'img-src', 'connect-src'],
        scripts.flatMap((script) => [...originsOf([script?.src]), ...(script?.hosts ?? [])]),
        files.settings ?? settingsFile,
      ),
      ...declared(policy, files.settings ?? settingsFile),
    ]),
    ...usedBlocks(site, 'policy').flatMap(({ type, schema }) =>
      declared(schema?.policy, `_blocks/${type}/schema.json`),
    ),
    ...pages.flatMap(({ notes }) =>
      notes.frames.flatMap(({ origin, file }) => allow(['frame-src'], [origin], file)),
    ),
  ];
}

export const usesSearch = (site: Site): boolean =>
  site.languages.some(({ settings }) => settings.search) ||
  usedBlocks(site, 'usesSearch').length > 0;

/** Those on a published page whose schemas have the keyword. */
const usedBlocks = ({ blocks, pages }: Site, keyword: 'policy' | 'usesSearch') =>
  [...blocks.values()].filter(({ type, schema }) => {
    const lookup = `_blocks/${type}`;
    return schema?.[keyword] && pages.some(({ notes }) => notes.lookups.has(lookup));
  });

const originsOf = (urls: (string | undefined)[]): string[] =>
  urls.flatMap((url) => (url && isExternal(url) && URL.canParse(url) ? new URL(url).origin : []));

const allow = (directives: string[], sources: string[], file: string): Allowance[] =>
  directives.flatMap((directive) => sources.flatMap((source) => ({ directive, source, file })));

const declared = (policy: Partial<Policy> | undefined, file: string): Allowance[] =>
  Object.entries(policy ?? {}).flatMap(([directive, sources = []]) =>
    allow([directive], sources.map(asSource), file),
  );
