import type { SiteDeclaration } from './declarations.ts';
import type { PlacedForm } from './form.ts';
import type { BlockData } from './values.ts';
import type { ShellWords } from './words.ts';

type ShellKey =
  | 'name'
  | 'logo'
  | 'header'
  | 'footer'
  | 'floatingLinks'
  | 'widget'
  | 'consent'
  | 'scripts';

/** The part of _site.yaml that the browser needs. */
export interface Shell extends Pick<SiteDeclaration, ShellKey> {
  /** The URL of the home page. */
  home: string;
  words: ShellWords;
  /** The year of the build, which the browser replaces with the current one. */
  year: number;
}

export interface PageData {
  route: string;
  /** The page's own URL path, base included. Empty for the not-found page. */
  href: string;
  /** The h1, when no block supplies it. */
  heading?: string;
  blocks: BlockData[];
  forms: PlacedForm[];
  /** Block types whose code must be fetched before the page renders. */
  lazy: string[];
}

/** What each HTML page carries for hydration. */
export interface Boot {
  /** Changes with the code and the shell, so that an old tab knows to load a page afresh. */
  release: string;
  shell: Shell;
  page: PageData;
}

export const rootId = 'quoin-root';
export const bootId = 'quoin-data';
export const mainId = 'quoin-main';

export type HeaderData = Exclude<Shell['header'], false | undefined>;
