import type { PlacedForm } from '../model/form.ts';
import { scriptJson, tag } from '../model/html.ts';
import { directionOf } from '../model/language.ts';
import { dataId, type PageData, rootId, type ScriptData, type Shell } from '../model/page.ts';
import type { Renderer } from '../model/release.ts';
import { assetFolder, hrefOf } from '../model/routes.ts';
import type { PageInfo } from '../model/values.ts';
import { articleWords, shellWords, wordsOf } from '../model/words.ts';
import { homeOf, type Language, languageOf } from '../site/languages.ts';
import { pageInfo } from '../site/page-info.ts';
import { type Page, titleOf } from '../site/page.ts';
import type { Route } from '../site/routes.ts';
import { fingerprint } from '../system/hash.ts';
import type { Bundle } from './bundle.ts';
import { metaTags, pageHead, type SiteBasics } from './head.ts';

/** What a page's HTML needs to know of the bundle, and the headers that it is sent with. */
export interface PageCode extends Pick<Bundle, 'entry' | 'starter' | 'css' | 'blockScripts'> {
  headers: Record<string, string>;
}

/** What all documents of one language have in common. */
export interface Frame {
  lang: string;
  start: string;
  head: string;
  /** The site's scripts that need no consent. */
  scripts: string;
  stylesheet: { path: string; css: string };
  shell: Shell;
  /** The router swaps only pages for which this is the same. */
  release: string;
}

/** Makes the HTML documents of one site. */
export class Documents {
  readonly frames: [Frame, ...Frame[]];
  private readonly site: SiteBasics;
  private readonly code: PageCode;
  private readonly renderer: Renderer;

  constructor(site: SiteBasics, code: PageCode, renderer: Renderer) {
    const [main, ...further] = site.languages;
    this.frames = [frameOf(site, main, code), ...further.map((each) => frameOf(site, each, code))];
    this.site = site;
    this.code = code;
    this.renderer = renderer;
  }

  render(route: Route<Page>): string {
    const { base, settings } = this.site;
    const { start, head, scripts, shell, release } = languageOf(this.frames, route.page.lang);
    const page = pageData(this.site, shell, route);
    const { hints, markup, islands, info } = this.renderer.renderPage({ shell, page });
    const words = islands.length > 0 ? shell.words : undefined;
    const data: ScriptData = { route: page.route, forms: page.forms, islands, words, page: info };
    const atOnce = islands
      .filter(({ hydrate }) => hydrate === 'load')
      .flatMap(({ types }) => types);
    const preloads = new Set(atOnce.flatMap((type) => this.code.blockScripts[type] ?? []));
    return [
      start,
      pageHead(this.site, route),
      head,
      hints,
      '</head><body>',
      tag('div', {
        id: rootId,
        'data-release': release,
        'data-home': base,
        'data-href': page.href,
        'data-navigation': settings.navigation,
      }),
      markup,
      islands.length + page.forms.length > 0
        ? `<script type="application/json" id="${dataId}">${scriptJson(data)}</script>`
        : '',
      `</div><template>${tag('script', { type: 'module', src: base + this.code.entry })}</script>`,
      ...Array.from(preloads, (path) => tag('link', { rel: 'modulepreload', href: base + path })),
      scripts,
      `</template>${tag('script', { type: 'module', src: base + this.code.starter })}</script>`,
      '</body></html>\n',
    ].join('');
  }
}

function frameOf(
  { base, settings, languages }: SiteBasics,
  language: Language,
  code: PageCode,
): Frame {
  const {
    lang,
    settings: { theme },
  } = language;
  const css = theme.css + code.css + theme.ownCss;
  const stylesheet = { path: `${assetFolder}/styles-${fingerprint(css)}.css`, css };
  const dir = languages.length > 1 || directionOf(lang) === 'rtl' ? directionOf(lang) : undefined;
  const start = `<!doctype html>${tag('html', { lang, dir })}<head><meta charset="utf-8">`;
  const head = sharedHead(base, language, stylesheet.path);
  const shell: Shell = { ...shellOf(base, language), campaign: recordsCampaigns(languages) };
  const scripts = scriptTags(language);
  // A tab keeps the policy of the page that it loaded in full.
  const release = fingerprint(
    JSON.stringify([code.entry, code.headers, head, scripts, shell, settings.navigation]),
  );
  return { lang, start, head, scripts, stylesheet, shell, release };
}

const scriptTags = ({ settings: { scripts = [] } }: Language): string =>
  scripts
    .filter(({ consent }) => consent === false)
    .map(({ src, data = {} }) => {
      const attributes = Object.entries(data).map(([name, value]) => [`data-${name}`, value]);
      return `${tag('script', { src, ...Object.fromEntries(attributes) })}</script>`;
    })
    .join('');

function sharedHead(base: string, { settings }: Language, stylesheet: string): string {
  const { theme, favicon, logo, meta } = settings;
  return [
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ...metaTags({ 'theme-color': theme.color, ...meta }),
    tag('link', { rel: 'stylesheet', href: base + stylesheet }),
    ...theme.preloadFonts.map((href) =>
      tag('link', { rel: 'preload', as: 'font', type: 'font/woff2', crossorigin: true, href }),
    ),
    // With no icon named, browsers ask for /favicon.ico and log its absence as an error.
    tag('link', { rel: 'icon', href: favicon ?? logo?.src ?? 'data:,' }),
  ].join('');
}

function shellOf(base: string, language: Language): Shell {
  const { lang, settings, words } = language;
  const { name, logo, header, footer, floatingLinks, widget, consent, scripts } = settings;
  return {
    name,
    logo,
    logoOnDark: settings.logoOnDark,
    header,
    searchWords: settings.search ? wordsOf(articleWords, words) : undefined,
    footer,
    floatingLinks,
    widget,
    consent,
    scripts: scripts?.filter((script) => script.consent !== false),
    lang,
    home: hrefOf(base, homeOf(language)),
    words: wordsOf(shellWords, words),
    forms: footer ? settings.notes.forms.map(forBrowser) : [],
    year: new Date().getFullYear(),
  };
}

const recordsCampaigns = (languages: Language[]): true | undefined =>
  languages.some(({ scope }) =>
    [...scope.forms.files.values()].some(({ form }) => form?.declared.campaign),
  ) || undefined;

const forBrowser = ({ key, values, view, identity }: PlacedForm): PlacedForm => ({
  key,
  values,
  view,
  identity,
});

function pageData(site: SiteBasics, { name, forms }: Shell, route: Route<Page>): PageData {
  const { base } = site;
  const { path, page, versions } = route;
  let info: PageInfo | undefined;
  const { blocks, notes } = page;
  return {
    route: path,
    info: () => (info ??= pageInfo(route, languageOf(site.languages, page.lang))),
    href: page.isNotFound ? '' : hrefOf(base, path),
    heading: page.leadTitle === undefined ? (titleOf(page) ?? name) : undefined,
    blocks,
    forms: [...notes.forms.map(forBrowser), ...forms],
    languages: switcherLinks(site, page.lang, versions),
  };
}

/** Each leads to the same page, or else to the language's home, if it has one. */
function switcherLinks(
  { base, languages }: SiteBasics,
  own: string,
  versions: Route['versions'],
): PageData['languages'] {
  if (languages.length === 1) return [];
  return languages.flatMap((language) => {
    const { lang, label } = language;
    const hasHome = homeOf(language) !== '/' || language === languages[0] || lang === own;
    const path =
      versions.find((version) => version.lang === lang)?.path ?? (hasHome && homeOf(language));
    return path ? { lang, label, href: hrefOf(base, path) } : [];
  });
}
