import { expect, test } from 'vitest';
import { form, hero, load, page, propsOf } from '../support/diagnostics.ts';

const cards = (items: string) => page(`  - { type: cardGrid, items: ${items} }`);
const letters = { '_shared/letters.yaml': '[{ title: A }, { title: B }, { title: C }]' };

test.each([
  ['{ include: letters }', 'ABC'],
  ['{ include: letters, limit: 2 }', 'AB'],
  ['{ include: letters, limit: 9 }', 'ABC'],
  ['[{ title: X }, { include: letters }, { title: Y }]', 'XABCY'],
  ['[{ include: letters, limit: 1 }, { include: letters }]', 'AABC'],
])('a list is spliced in, and cut to its limit: %s', async (items, expected) => {
  const props = await propsOf({ ...letters, 'index.yaml': cards(items) });
  expect(props.items.map(({ title }) => title).join('')).toBe(expected);
});

test('keys beside an include merge over it, for that place alone', async () => {
  const { pages, diagnostics } = await load({
    '_shared/intro.yaml': '{ type: hero, title: A, eyebrow: B }',
    'index.yaml': page('  - { include: intro, title: C }\n  - include: intro'),
  });
  expect(diagnostics).toEqual([]);
  expect(pages[0].blocks).toMatchObject([
    { props: { title: 'C', eyebrow: 'B' } },
    { props: { title: 'A', eyebrow: 'B' } },
  ]);
});

test('includes nest, come from folders and JSON, and may be a single value', async () => {
  const props = await propsOf({
    '_shared/blocks/all.json': '[{ "type": "cardGrid", "items": [{ "include": "card" }] }]',
    '_shared/card.yml': 'title: { include: phone }',
    '_shared/phone.yaml': '+15550100',
    'index.yaml': page('  - include: blocks/all'),
  });
  expect(props).toMatchObject({ items: [{ title: '+15550100' }] });
});

test('includes work in _site.yaml, in a form and as a whole page', async () => {
  const { settings, variants, pages, diagnostics } = await load({
    '_shared/name.yaml': 'Acme',
    '_shared/person.yaml': 'name: { type: text, label: Name }',
    '_shared/template.yaml': page('  - { type: form, form: ask }'),
    '_site.yaml': 'name: { include: name }',
    '_forms/ask.yaml': form('  include: person\n  email: { type: email, label: E-mail }'),
    'index.yaml': 'include: template\ntitle: Ask',
  });
  expect(diagnostics).toEqual([]);
  expect(settings.name).toBe('Acme');
  expect(variants[0].fields.map(({ name }) => name)).toEqual(['name', 'email']);
  expect(pages[0]).toMatchObject({ title: 'Ask', description: 'About Home.' });
});

test('an empty shared file stands for an absent value', async () => {
  const files = { '_shared/notice.yaml': '', 'index.yaml': hero('text: { include: notice }') };
  expect(await propsOf(files)).toEqual(await propsOf(hero()));
});
