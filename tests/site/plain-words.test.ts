import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createNotes } from '../../engine/site/notes.ts';
import { resolveMarkdown } from '../../engine/site/resolve/markdown.ts';
import { markdown } from '../../engine/source/markdown.ts';
import { scalar } from '../../engine/source/nodes.ts';

test('words that skip the Markdown parser get the HTML that it would give', () => {
  const sign = fc.constantFrom(..."aé語1 .,:;?'()/%-".split(''), '    ', '1. ', '---', 'www.a.com');
  fc.assert(
    fc.property(fc.array(sign), fc.boolean(), (signs, inline) => {
      const text = signs.join('');
      const node = scalar(text, { file: 'index.yaml', start: 0, end: text.length });
      const { html } = resolveMarkdown(text, inline, node, { lang: 'en', notes: createNotes() });
      expect(html).toBe((inline ? markdown.renderInline(text) : markdown.render(text)).trim());
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: 3000 },
  );
});
