import type { FormVariant, PlacedForm, Placement, Refusal } from './form.ts';
import type { PageProps, RenderedPage } from './page.ts';
import { notFoundRoute } from './routes.ts';
import type { FormWords, ShellWords } from './words.ts';

/** Paths inside a build's folder. */
export const manifestFile = 'server/manifest.json';
export const rendererFile = 'server/renderer.mjs';

/** The manifest's first key holds this, which marks the folder as a build. */
export const generator = 'quoin';

/** Where a route's page is, below public/. */
export const pageFile = (route: string): string =>
  route === notFoundRoute ? '404.html' : `${route}/index.html`.replace(/^\/+/, '');

/** What the receiver needs to know of a site. */
export interface Receiving {
  /** The path prefix, with a slash at each end: `/` or `/repo/`. */
  base: string;
  /** The origin of `url` in _site.yaml, such as `https://www.example.com`. */
  origin?: string;
  /** True when _site.yaml sets `receiver`, so that the pages are hosted elsewhere. */
  remote: boolean;
  variants: FormVariant[];
  placements: Placement[];
  /** For the pages that answer a plain HTML form. */
  words: FormWords & ShellWords;
}

/** What a build leaves in `<out>/server/manifest.json` for `quoin serve`. */
export interface Manifest extends Receiving {
  /** Routes, without the base. Each is `<out>/public/<route>/index.html`. */
  routes: string[];
  /** Old paths, without the base, each with the final URL that it leads to, base included. */
  redirects: Record<string, string>;
  /** Security headers for every response, the content security policy among them. */
  headers: Record<string, string>;
}

/** A page that answers a plain HTML post. */
export interface ReplyPage extends Pick<Placement, 'page' | 'key'> {
  title: string;
  /** A form of an earlier release, to show in place of the one that `key` names. */
  form?: PlacedForm;
  refusal: Refusal;
}

export interface Release<Facts extends Receiving = Manifest> {
  manifest: Facts;
  /** A whole HTML page that shows the form again, with its answers and errors. */
  renderReply: (reply: ReplyPage) => string;
}

/** What the bundled `app/prerender.tsx` exports. */
export interface Renderer {
  renderPage: (props: PageProps) => RenderedPage;
  /** The content of `<main>`: the form that was refused, or else a notice. */
  renderReply: (reply: ReplyPage, words: ShellWords) => string;
}

/** For an SVG that is opened by itself. It keeps its own styles, and can run and fetch nothing. */
export const svgPolicy =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
