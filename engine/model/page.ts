import type { SiteDeclaration } from './declarations.ts';
import type { PlacedForm } from './form.ts';
import type { BlockData, PageInfo } from './values.ts';
import type { ArticleWords, ShellWords } from './words.ts';

type ShellKey =
  | 'name'
  | 'logo'
  | 'logoOnDark'
  | 'header'
  | 'footer'
  | 'floatingLinks'
  | 'widget'
  | 'consent'
  | 'scripts';

/** The part of _site.yaml that stands round every page. */
export interface Shell extends Pick<SiteDeclaration, ShellKey> {
  lang: string;
  /** The URL of the home page. */
  home: string;
  words: ShellWords;
  /** Only if the header has a search. */
  searchWords?: ArticleWords;
  /** The form in the footer, if there is one. */
  forms: PlacedForm[];
  /** Whether any form records how the visit began, which each page must then note. */
  campaign?: true;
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
  /** Its own, then the shell's. */
  forms: PlacedForm[];
  /** Where the switcher leads, for each language, this page's own among them. */
  languages: { lang: string; label: string; href: string }[];
  /** Worked out only if a block asks. */
  info: () => PageInfo;
}

/** All that a document is rendered from. */
export interface PageProps {
  shell: Shell;
  page: PageData;
}

/** When a block's React code runs in the browser. */
export type HydrateMode = 'never' | 'interaction' | 'visible' | 'load';

/** Where a block stands. */
export interface BlockPlace extends Omit<BlockData, 'props'> {
  /** The heading levels of the block's title, and of its items. */
  titleLevel: number;
  itemLevel: number;
  /** Inside another block's section, which already gives the background and the margins. */
  nested: boolean;
  /** The block before it has the same tone. */
  repeatsTone?: boolean;
}

export interface PlacedBlock {
  place: BlockPlace;
  props: BlockData['props'];
}

/** A block that is a React root in the browser. */
export interface Island extends PlacedBlock {
  hydrate: HydrateMode;
  /** Its own type, and those of the blocks inside it. */
  types: string[];
}

/** What a page carries for its scripts. One with no form and no island carries none. */
export interface ScriptData {
  route: string;
  forms: PlacedForm[];
  islands: Island[];
  words?: ShellWords;
  /** Only if an island calls `usePage`. */
  page?: PageInfo;
}

export interface RenderedPage {
  /** Hints to preload the first pictures, for the head. */
  hints: string;
  markup: string;
  islands: Island[];
  /** Only if an island asked for it. */
  info?: PageInfo;
}

export const rootId = 'quoin-root';
export const dataId = 'quoin-data';
export const bannerId = 'quoin-consent';
export const mainId = 'quoin-main';
export const newsletterId = 'quoin-newsletter';

export type HeaderData = Exclude<Shell['header'], false | undefined>;
