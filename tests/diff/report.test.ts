import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { formats } from '../../engine/diff/report/formats.ts';
import { diffOf, hero, nothing, page } from './support.ts';

const change = { area: 'page', action: 'edited', what: 'Text', file: 'a.yaml', routes: ['/a'] };
const withChanges = (...changes: object[]) => ({
  ...nothing,
  changes: changes.map((each) => ({ ...change, ...each })),
});

test('reads from the gravest to the slightest', async () => {
  const form = { endpoint: '/ask', fields: { name: { type: 'text', label: 'Name' } } };
  const asking = page({ type: 'form', form: 'ask' });
  const diff = await diffOf(
    { '_forms/ask.yaml': form, 'a.yaml': asking, 'b.yaml': asking, 'old.yaml': page(hero('Old')) },
    {
      '_forms/ask.yaml': { ...form, deliver: ['sales'] },
      '_site.yaml': 'name: Renamed\n',
      'index.yaml': page(hero('Hello')),
      'old.yaml': null,
    },
  );
  expect(formats.pretty(diff, 'main')).toBe(`What changes since main

1 page removed, 3 pages changed, 1 change to the whole site.

Addresses that would stop working

  /old is removed, with no redirect. Add /old: /another-page under redirects in _site.yaml.

Pages

  Changed: /
  Changed through _forms/ask.yaml: /a, /b

Where answers are sent

  Added: Form “ask” › Delivery channels
      sales
      In _forms/ask.yaml, on /a, /b

The whole site

  Edited: Name
      Was: Example
      Now: Renamed
      In _site.yaml

On /

  Edited: Hero block “Hello” › Title
      Was: Home
      Now: Hello`);
  expect(formats.pretty(nothing, 'main')).toBe('What changes since main\n\nNo changes.');
});

test('of a long text, shows the edit and the words round it', () => {
  const words = Array.from({ length: 200 }, (_, index) => `w${index}`).join(' ');
  const diff = withChanges({ before: words, after: words.replace('w100', 'never') });
  const text = formats.markdown(diff, 'main');
  expect(text).toContain('w99 <del>w100</del> w101');
  expect(text).toContain('Now: … w92 w93 w94 w95 w96 w97 w98 w99 <ins>never</ins> w101');
  expect(text).not.toContain('w150');
});

test('content stays text in Markdown', () => {
  const renderer = new MarkdownIt({ html: true, linkify: true });
  renderer.linkify.set({ fuzzyLink: false });
  const marks = [
    '<img src=x>',
    '[a](b)',
    '![a](b)',
    '**',
    '_',
    '`',
    '``',
    '\\',
    '&amp;',
    '# ',
    '- ',
  ];
  const more = [
    '1. ',
    '---',
    '> ',
    '|',
    '~~',
    'https://a.example',
    'a@b.example',
    '<!--',
    ' ',
    'x',
  ];
  const texts = fc.string({ unit: fc.constantFrom(...marks, ...more), minLength: 1, maxLength: 6 });
  const render = (text: string) =>
    renderer.render(formats.markdown(withChanges({ what: text, after: text }), 'main'));
  const tags = (html: string) => html.match(/<(?!\/?code>)[^>]*>/g);
  fc.assert(
    fc.property(texts, (text) => {
      fc.pre(text.trim() !== '');
      const html = render(text);
      const shown = renderer.utils.unescapeAll(
        html.replace(/<[^>]*>/g, '').replaceAll('\\', '\\\\'),
      );
      expect(tags(html)).toEqual(tags(render('plain')));
      expect(shown).toContain(`\n${text.trim()}\n`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('mentions and emoji, which GitHub finds even in escaped text, are set as code', () => {
  expect(formats.markdown(withChanges({ after: 'Ask @team :tada: #12' }), 'main')).toContain(
    'Ask `@team` `:tada:` `#12`',
  );
});

test('content cannot steer the terminal, in any format', () => {
  const text = 'a\u001b[2J\u009b\r\u0007b';
  const diff = withChanges({
    what: text,
    before: text,
    after: `${text}!`,
    file: `_${text}`,
    routes: [text],
  });
  for (const format of Object.values(formats))
    expect(format(diff, text)).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(JSON.parse(formats.json(diff))).toEqual(diff);
});

test('Markdown fits a job summary', () => {
  const many = Array.from({ length: 3000 }, () => ({ after: 'é'.repeat(300) }));
  const text = formats.markdown(withChanges(...many), 'main');
  expect(Buffer.byteLength(text)).toBeLessThan(1024 * 1024);
  expect(text).toContain('too long to show in full');
});
