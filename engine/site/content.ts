// Changed copies of a page's content.
import type { Span } from '../diagnostics/problem.ts';
import type { BlockData, PageCard } from '../model/values.ts';
import { isRecord, mapValues } from '../schema/schema.ts';
import type { Page } from './page.ts';

interface Changes {
  /** Is given the copy of each block, and where the block is written. */
  block?: (block: BlockData, span: Span) => BlockData;
  /** The cards of each page list, in the order of the page's queries. */
  lists?: PageCard[][];
}

export function changeContent(page: Page, { block: change, lists = [] }: Changes): Page {
  const { notes } = page;
  const queries = notes.queries.map((query, at) => ({ ...query, cards: lists[at] ?? query.cards }));
  const copies = new Map<unknown, unknown>(
    notes.queries.map(({ cards }, at) => [cards, queries[at]?.cards]),
  );
  const spans: Map<unknown, Span> = notes.blocks;
  const blocks = new Map<BlockData, Span>();
  function copy(value: unknown): unknown {
    if (Array.isArray(value)) return copies.get(value) ?? value.map(copy);
    if (!isRecord(value)) return value;
    const span = spans.get(value);
    const copied: unknown = mapValues(value, copy);
    if (!span) return copied;
    const block = change?.(copied as BlockData, span) ?? (copied as BlockData);
    blocks.set(block, span);
    return block;
  }
  return {
    ...page,
    blocks: copy(page.blocks) as BlockData[],
    notes: { ...notes, queries, blocks },
  };
}
