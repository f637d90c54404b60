import { type Diagnostic, locate } from '../diagnostics/locate.ts';
import type { Problem, Span } from '../diagnostics/problem.ts';
import type { FormVariant, Placement } from '../model/form.ts';
import { notFoundRoute } from '../model/routes.ts';
import type { FormWords, ShellWords } from '../model/words.ts';
import type { BlockTypes } from '../schema/blocks.ts';
import { checkLinks } from './checks/links.ts';
import { excusesFor, orphans, titlesAndDescriptions, unusedFiles } from './checks/unused.ts';
import { readContext, type SiteContext } from './context.ts';
import { checkExamples } from './examples.ts';
import { notFoundPage } from './not-found.ts';
import type { Notes } from './notes.ts';
import { fillPageLists } from './page-lists.ts';
import { type Page, readPage } from './page.ts';
import { Forms } from './resolve/forms.ts';
import { findRoutes, redirectUrl } from './routes.ts';
import type { Settings } from './settings.ts';

export interface LoadOptions {
  base?: string;
  /** Publish drafts too, as the preview does. */
  drafts?: boolean;
  /** Make stand-in content an error. */
  release?: boolean;
}

/** A site as read. It can be built only when none of its diagnostics is an error. */
export interface Site {
  dir: string;
  base: string;
  settings: Settings;
  words: FormWords & ShellWords;
  blocks: BlockTypes;
  /** The pages to publish, a not-found page among them. */
  pages: Page[];
  /** Old paths with the URLs that they lead to. */
  redirects: Record<string, string>;
  variants: FormVariant[];
  placements: Placement[];
  /** The notes of everything that is published. */
  notes: Notes[];
  samples: Span[];
  diagnostics: Diagnostic[];
}

export function loadSite(dir: string, options: LoadOptions = {}): Site {
  const context = readContext(dir, options.base);
  const pages = context.folder.pages.map((file) => readPage(file, context.scope));
  return assembleSite(context, pages, options);
}

export function assembleSite(
  context: SiteContext,
  all: Page[],
  { drafts, release }: LoadOptions = {},
): Site {
  const { folder, scope, settings, words } = context;
  const { base, blocks, forms } = scope;
  const pages = all.filter((page) => drafts || !page.draft);
  const shared = [settings.notes, ...Array.from(forms.files.values(), (form) => form.notes)];
  const everything = [...shared, ...all.map((page) => page.notes)];
  const everywhere = shared.flatMap((notes) => notes.links);
  const uses = new Set(everything.flatMap((notes) => [...notes.uses]));

  const errors = [...context.problems, ...everything.flatMap((notes) => notes.problems)];
  const routes = findRoutes(all, settings, errors);
  const listed = fillPageLists(all, pages, base, settings.lang, errors);
  const problems = errors.concat(
    checkLinks(all, everywhere, routes),
    checkExamples(context, routes, uses),
  );
  const excused = excusesFor(folder, problems, uses);
  const clashing = new Set(
    problems
      .filter(({ code }) => code === 'duplicate-route')
      .flatMap(({ span, other }) => [span.file, other?.file ?? '']),
  );
  const warnings = [
    ...unusedFiles(folder, uses, excused),
    ...orphans(routes, everywhere, listed, excused),
    ...titlesAndDescriptions(all, clashing),
  ];

  const notes = [...shared, ...pages.map((page) => page.notes)];
  const samples = [
    ...new Map(
      notes.flatMap((each) => each.samples).map((span) => [`${span.file}:${span.start}`, span]),
    ).values(),
  ];
  return {
    dir: folder.dir,
    base,
    settings,
    words,
    blocks,
    pages: pages.some(({ route }) => route === notFoundRoute)
      ? pages
      : [...pages, notFoundPage(context)],
    redirects: Object.fromEntries(
      Array.from(routes.redirects, ([from, to]) => [from, redirectUrl(base, to)]),
    ),
    ...receivedForms(pages, forms),
    notes,
    samples,
    diagnostics: locate(
      folder.dir,
      problems.concat(warnings, release ? samples.map(sampleProblem) : []),
      settings.warnings,
    ),
  };
}

function sampleProblem(span: Span): Problem {
  return {
    code: 'sample-content',
    span,
    message: 'This is stand-in content.',
    hint: 'Replace it with the real thing, then remove "sample: true".',
  };
}

function receivedForms(pages: Page[], forms: Forms): Pick<Site, 'variants' | 'placements'> {
  const placed = pages.flatMap(({ route, notes }) =>
    notes.forms.map(({ variant, key, values }) => ({ variant, page: route, key, values })),
  );
  const names = new Set(placed.map(({ variant }) => variant.form));
  const unplaced = [...forms.files.keys()]
    .filter((name) => !names.has(name))
    .flatMap((name) => forms.unplaced(name) ?? []);
  const all = [...placed, ...unplaced.map((form) => ({ ...form, page: '', key: '' }))];
  return {
    variants: [...new Map(all.map(({ variant }) => [variant.id, variant])).values()],
    placements: all.map((placement) => ({ ...placement, variant: placement.variant.id })),
  };
}
