// Written by "quoin schemas" from schema.json. Edit that, and run it again.
import type { Html } from 'quoin';

/**
 * A row of large figures.
 */
export interface Props {
  /**
   * A few words above the heading.
   */
  eyebrow?: string;
  /**
   * The heading, as plain text.
   */
  title?: string;
  /**
   * A sentence or two. Inline Markdown: **bold**, *italic* and [links](/).
   */
  text?: Html;
  /**
   * Where the heading and the figures stand.
   */
  align?: 'start' | 'center';
  /**
   * The figures.
   *
   * @minItems 1
   */
  items: {
    /**
     * The figure, with its unit.
     */
    value: string;
    /**
     * What it counts.
     */
    title: string;
    /**
     * A sentence or two. Inline Markdown: **bold**, *italic* and [links](/).
     */
    text?: Html;
  }[];
}
