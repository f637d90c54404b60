import { Document, type Node, parseDocument, visit } from 'yaml';
import { examplesFile } from '../../site/examples.ts';
import { readText } from '../../source/text.ts';
import type { BlockType } from '../../schema/blocks.ts';

const options = { schema: 'failsafe' };

/** An example as it was written, as one item of a page's `blocks`. */
export function snippetOf({ folder }: BlockType, name: string): string {
  const examples = parseDocument(readText(folder, examplesFile).text, options);
  // What an alias stands for would be missing from the page that it is copied into.
  visit(examples, { Alias: (_key, alias) => alias.resolve(examples)?.clone() as Node });
  return new Document([examples.get(name, true)], options).toString({ lineWidth: 0 });
}
