import type { FormVariant, PlacedForm } from '../../model/form.ts';
import type { BlockData, PageCard } from '../../model/values.ts';
import type { Span } from '../../diagnostics/problem.ts';
import type { Forms } from './forms.ts';
import type { Reader, Trace } from '../../source/includes.ts';
import type { BlockTypes } from '../../schema/blocks.ts';
import type { Findings } from '../../schema/interpret.ts';
import type { Assets, AssetCopy } from './assets.ts';

/** What every file of a site is read against. */
export interface Scope {
  base: string;
  blocks: BlockTypes;
  reader: Reader;
  assets: Assets;
  /** Absent while _site.yaml is read, since forms depend on it. */
  forms?: Forms;
}

export interface LinkUse {
  /** Absent for a link to an anchor of the page that it stands on. */
  route?: string;
  anchor?: string;
  /** The link as written, and where. */
  text: string;
  span: Span;
}

export interface PageQuery {
  under: string;
  orderBy: 'date' | 'title';
  limit?: number;
  /** The very list that the block's props hold, filled once all pages are read. */
  cards: PageCard[];
  span: Span;
}

/** What reading one file leaves behind, for the checks across files and for the build. Plain data. */
export interface Notes extends Findings, Trace {
  links: LinkUse[];
  anchors: Map<string, Span>;
  /** Files to publish, by their path in the output. */
  copies: Map<string, AssetCopy>;
  forms: (PlacedForm & { variant: FormVariant })[];
  queries: PageQuery[];
  /** Every block, nested ones too, with where it is written. */
  blocks: Map<BlockData, Span>;
  /** Questions and answers that are not samples, for structured data. */
  questions: { question: string; answer: string }[];
}

export function createNotes(): Notes {
  return {
    problems: [],
    samples: [],
    uses: new Set(),
    links: [],
    anchors: new Map(),
    copies: new Map(),
    forms: [],
    queries: [],
    blocks: new Map(),
    questions: [],
  };
}

export interface Context extends Scope {
  notes: Notes;
  /** The ids that editors chose on this page, which headings must leave free. */
  reservedIds?: Set<string>;
  /** Inside a mapping marked as a sample. */
  sample?: boolean;
  /** Links open a new tab, so that a half-filled form is not left. */
  newTab?: boolean;
}
