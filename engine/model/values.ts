// What the build turns marked values of a schema into.

/** Markdown, already rendered. Show it with `<Markdown>`. */
export interface Html {
  html: string;
}

/** The shapes of one icon. Show it with `<Icon>`. */
export interface IconData {
  svg: string;
}

/** A picture with its sizes and formats. Show it with `<Image>`. */
export interface Picture {
  src: string;
  alt: string;
  width?: number;
  height?: number;
  /** Resized WebP copies; absent for vector and animated pictures. */
  srcSet?: string;
}

/** A form placed on the page. Show it with `<Form>`. */
export interface FormRef {
  key: string;
}

export type Tone = 'plain' | 'muted' | 'dark' | 'accent';

/** A block, ready to render. Show a list of them with `<Blocks>`. */
export interface BlockData {
  type: string;
  id?: string;
  tone?: Tone;
  spacing?: 'none' | 'compact' | 'normal' | 'spacious';
  /** The block's title is the page's h1, or stands in for it in a view that replaces the first. */
  lead?: 'page' | 'view';
  /** Under `quoin dev` only: the file, line and column where the block is written. */
  source?: string;
  props: Record<string, unknown>;
}

/** Another page of the site, as a page list shows it. */
export interface PageCard {
  href: string;
  title: string;
  description?: string;
  /** `text` is the date written out in the site's language. */
  date?: { iso: string; text: string };
  image?: Picture;
}

/** What a block's plain script is given besides its element. */
export interface ScriptTools {
  /** Aborts when the element leaves the page. Pass it to every listener. */
  signal: AbortSignal;
  /** Calls back now, and whenever the address gets another anchor, before the page scrolls to it. */
  onAnchor: (callback: (anchor: string) => void) => void;
  /** Calls back once, when the element is within `margin` pixels of the viewport. */
  whenNear: (callback: () => void, margin?: number) => void;
}

/** The default export of `<Type>.script.ts`. It runs for each element with `data-script="<type>"`. */
export type Script = (element: HTMLElement, tools: ScriptTools) => void | Promise<void>;
