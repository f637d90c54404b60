import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { load } from '../support/diagnostics.ts';

test('short texts come out as markdown-it renders them, with or without markup', async () => {
  const unit = fc.constantFrom(...'aé字1    .,:;?\'()/%-*_`&<>"~\\#\n'.split(''));
  const texts = fc
    .sample(fc.string({ unit, minLength: 1, maxLength: 8 }), { seed: 1, numRuns: 500 })
    .filter((text) => text.trim());
  const blocks = texts.map((text) => ({ type: 'hero', title: 'Welcome', text }));

  const { pages } = await load(JSON.stringify({ title: 'Home', blocks }));

  const markdown = new MarkdownIt();
  expect(pages[0].blocks.map(({ props }) => props.text.html)).toEqual(
    texts.map((text) => markdown.renderInline(text.trim()).trim()),
  );
});
