// Written by "quoin schemas" from schema.json. Edit that, and run it again.
import type { Html } from 'quoin';

/**
 * Addresses and contact details.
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
   * Where the heading stands.
   */
  align?: 'start' | 'center';
  /**
   * The offices.
   *
   * @minItems 1
   */
  items: {
    /**
     * A few words above the heading.
     */
    eyebrow?: string;
    /**
     * The heading, as plain text.
     */
    title: string;
    /**
     * The postal address. Line breaks are kept.
     */
    address?: string;
    /**
     * Whom to ask for.
     */
    contact?: string;
    /**
     * An e-mail address.
     */
    email?: string;
    /**
     * Phone numbers.
     *
     * @minItems 1
     *
     * Items: A number, as it should be shown. In quotes, it may start with a label and a colon.
     */
    phones?: string[];
    /**
     * Anything else, such as opening hours.
     */
    text?: Html;
  }[];
  /**
   * How many stand in a row on a wide screen. Left out, it is chosen so that rows come out even.
   */
  columns?: number;
}
