import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { compare } from '../../engine/diff/compare.ts';
import { list, value } from '../../engine/diff/parts.ts';
import { consultancy, copyOf } from '../support/folders.ts';
import { commit, diffOf, diffSite, edit, git, hero, nothing, page, svg, told } from './support.ts';

const blocksDiff = async (olds: unknown[], news: unknown[]) =>
  told(await diffOf({ 'index.yaml': page(...olds) }, { 'index.yaml': page(...news) }));
const prose = (title: string, body = `All about ${title}.`) => ({ type: 'richText', title, body });
const cards = (...titles: string[]) => ({
  type: 'cardGrid',
  title: 'Cards',
  items: titles.map((title) => ({ title })),
});

describe('reformatting is no change', () => {
  const before = {
    '_site.yaml': 'name: Example\ntheme: { radius: 4, density: airy }\n',
    '_forms/ask.yaml':
      'endpoint: /ask\ndeliver: [a, b]\nfields: { kind: { type: select, label: Kind, options: [One] } }\n',
    'index.yaml': `title: Home
blocks:
  - type: richText
    title: About
    body: |
      One **long** line with a [link](/) in it.

      - first
      - second
  - { type: form, form: ask }
`,
  };
  const [about, form] = parse(before['index.yaml']).blocks;
  const home = (...blocks: unknown[]) => ({ 'index.yaml': { title: 'Home', blocks } });

  test.each([
    [
      'comments and line ends',
      { 'index.yaml': `# Hi\n${before['index.yaml']}`.replaceAll('\n', '\r\n') },
    ],
    ['key order', home({ body: about.body, title: 'About', type: 'richText' }, form)],
    ['a default written out', home({ ...about, layout: 'side' }, form)],
    ['a folded title', home({ ...about, title: 'About\n' }, form)],
    [
      'rewrapped Markdown',
      home(
        { ...about, body: 'One __long__\nline with a\n[link](/)  in it.\n\n* first\n* second' },
        form,
      ),
    ],
    ['JSON', { 'index.yaml': null, 'index.json': JSON.stringify(parse(before['index.yaml'])) }],
    ['an include', { ...home({ include: 'about' }, form), '_shared/about.yaml': about }],
    [
      'the site file',
      { '_site.yaml': 'theme:\n  density: "airy"\n  radius: "4"\nname: Example\nlang: en\n' },
    ],
    [
      'a form',
      {
        '_forms/ask.yaml': {
          fields: {
            kind: {
              options: [{ label: 'One', value: 'One' }],
              required: false,
              label: 'Kind',
              type: 'select',
            },
          },
          feedback: 'inline',
          deliver: ['b', 'a'],
          endpoint: '/ask',
        },
      },
    ],
  ])('%s', async (_name, edits) => {
    expect(await diffOf(before, edits)).toEqual(nothing);
  });

  test('nor is the whole consultancy site, rewritten as JSON with its keys sorted', async () => {
    const site = copyOf(consultancy);
    git(site, 'init');
    commit(site);
    // The order of a form's fields is the order in which they are asked.
    const sorted = (_key: string, content: unknown) =>
      content?.constructor === Object && !Object.values(content).some((each) => each?.type)
        ? Object.fromEntries(Object.entries(content).toSorted(([a], [b]) => (a < b ? -1 : 1)))
        : content;
    const files = readdirSync(site, { recursive: true, encoding: 'utf8' });
    const sources = files.filter((file) => file.endsWith('.yaml') && !file.startsWith('_blocks'));
    expect(sources.length).toBeGreaterThan(46);
    for (const file of sources) {
      const content = parse(readFileSync(join(site, file), 'utf8'), {
        schema: 'failsafe',
        merge: true,
      });
      edit(site, {
        [file]: null,
        [file.replace(/yaml$/, 'json')]: JSON.stringify(content, sorted),
      });
    }
    expect(await diffSite('HEAD', site)).toEqual(nothing);
  });
});

describe('blocks', () => {
  const [a, b, c, d] = ['Apples', 'Beans', 'Cress', 'Dates'].map((title) => prose(title));

  test('added and removed, with their words', async () => {
    expect(await blocksDiff([a, b], [hero('Hello', { text: 'Be *welcome*' }), a])).toEqual([
      ['removed', 'Rich text block “Beans”', 'Title: Beans\nBody: All about Beans.'],
      ['added', 'Hero block “Hello”', 'Title: Hello\nText: Be welcome'],
    ]);
  });

  test('one moves, and the others stay', async () => {
    expect(await blocksDiff([a, b, c, d], [b, c, d, a])).toEqual([
      ['moved', 'Rich text block “Apples”', 'First', 'After Rich text block “Dates”'],
    ]);
  });

  test('moved and edited at once', async () => {
    expect(await blocksDiff([a, b, c], [b, c, prose('Apples', 'Crisp.')])).toEqual([
      ['moved', 'Rich text block “Apples”', 'First', 'After Rich text block “Cress”'],
      ['edited', 'Rich text block “Apples” › Body', 'All about Apples.', 'Crisp.'],
    ]);
  });

  test('nested ones are edited, and move out of their holder', async () => {
    const columns = (...blocks: unknown[]) => ({ type: 'columns', blocks });
    expect(await blocksDiff([columns(a, b, c)], [columns(a, prose('Beans', 'Green.')), c])).toEqual(
      [
        ['edited', 'Columns block › Rich text block “Beans” › Body', 'All about Beans.', 'Green.'],
        ['moved', 'Rich text block “Cress”', 'In Columns block', 'Directly on the page'],
      ],
    );
  });

  test('an inserted item is one change, even beside an edit', async () => {
    expect(
      await blocksDiff([cards('Red fox', 'B', 'C')], [cards('New', 'Red foxes, fox', 'B', 'C')]),
    ).toEqual([
      ['added', 'Card grid block “Cards” › Item “New”', 'Title: New'],
      [
        'edited',
        'Card grid block “Cards” › Item “Red foxes, fox” › Title',
        'Red fox',
        'Red foxes, fox',
      ],
    ]);
  });

  test('a cell stays in its column', async () => {
    const table = (row: string[]) => ({
      type: 'table',
      title: 'T',
      columns: ['a', 'b', 'c', 'd'],
      rows: [row],
    });
    expect(
      await blocksDiff([table(['Plan', 'Yes', 'No', 'Yes'])], [table(['Plan', 'No', 'No', 'Yes'])]),
    ).toEqual([['edited', 'Table block “T” › Row “Plan” › Cell 2', 'Yes', 'No']]);
  });

  test('Markdown is told as words, with where its links lead', async () => {
    const body = (href: string) => `## Q & A\n\nSee [this](${href}) <b>.\n\n- one\n- two`;
    expect(
      await blocksDiff([prose('A', body('/'))], [prose('A', body('mailto:a@example.com'))]),
    ).toEqual([
      [
        'edited',
        'Rich text block “A” › Body',
        'Q & A\nSee this (/) <b>.\n• one\n• two',
        'Q & A\nSee this (mailto:a@example.com) <b>.\n• one\n• two',
      ],
    ]);
  });

  test('emphasis, icons and options are told by name', async () => {
    const block = (text: string, icon: string, tone?: string) =>
      hero('H', { text, tone, actions: [{ label: 'Go', href: '/', icon }] });
    expect(await blocksDiff([block('now', 'mail')], [block('**now**', 'phone', 'muted')])).toEqual([
      ['edited', 'Hero block “H” › Text › Formatting', 'now', 'now'],
      ['edited', 'Hero block “H” › Button “Go” › Icon', 'mail', 'phone'],
      ['edited', 'Hero block “H” › Tone', 'dark', 'muted'],
    ]);
  });

  test('in any list, repeats and all, one insertion, removal or move is at most one change', () => {
    const texts = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e'), {
      minLength: 1,
      maxLength: 9,
    });
    const actions = (olds: string[], news: string[]) =>
      compare(list(olds.map((text) => value(text))), list(news.map((text) => value(text)))).map(
        ({ action }) => action,
      );
    fc.assert(
      fc.property(texts, fc.nat(), fc.nat(), (items, one, other) => {
        const from = one % items.length;
        const shorter = items.toSpliced(from, 1);
        const shuffled = shorter.toSpliced(other % items.length, 0, items[from]);
        expect(actions(shorter, items)).toEqual(['added']);
        expect(actions(items, shorter)).toEqual(['removed']);
        expect(actions(items, shuffled)).toEqual(shuffled.join() === items.join() ? [] : ['moved']);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('through other files', () => {
  test('an edit to an include is told once, with its pages', async () => {
    const using = (title: string) => page({ type: 'cardGrid', title, items: { include: 'list' } });
    const { routes, changes } = await diffOf(
      {
        'a.yaml': using('A'),
        'b.yaml': using('B'),
        '_shared/list.yaml': [{ title: 'T', text: 'Old' }],
      },
      { '_shared/list.yaml': [{ title: 'T', text: 'New' }] },
    );
    const file = '_shared/list.yaml';
    expect(routes).toEqual(
      ['/a', '/b'].map((route) => ({ route, status: 'changed', files: [file] })),
    );
    expect(changes).toEqual([
      {
        area: 'page',
        action: 'edited',
        what: 'Item “T” › Text',
        before: 'Old',
        after: 'New',
        file,
        routes: ['/a', '/b'],
      },
    ]);
  });

  test('adding an include is an edit of the page', async () => {
    const { routes } = await diffOf(
      { '_shared/more.yaml': prose('More') },
      { 'index.yaml': page(hero('Home'), { include: 'more' }) },
    );
    expect(routes).toEqual([{ route: '/', status: 'changed', files: ['index.yaml'] }]);
  });

  test('a replaced picture is one change, and a swapped one is told by name', async () => {
    const png = (width: number) =>
      sharp({ create: { width, height: 9, channels: 3, background: 'red' } })
        .png()
        .toBuffer();
    const showing = (src: string) => page(hero('H', { image: { src, alt: 'A' } }));
    const diff = await diffOf(
      {
        'a.yaml': showing('one.png'),
        'b.yaml': page(prose('B', '![A](one.png)')),
        'c.yaml': showing('two.svg'),
        '_assets/one.png': await png(400),
        '_assets/two.svg': svg(2),
        '_assets/unused.svg': svg(3),
      },
      {
        '_assets/one.png': await png(700),
        'c.yaml': showing('3.svg'),
        '_assets/3.svg': svg(5),
        '_assets/unused.svg': svg(4),
      },
    );
    expect(told(diff)).toEqual([
      ['edited', 'Hero block “H” › Image › File', 'two.svg', '3.svg'],
      ['edited', 'File “one.png”'],
    ]);
    expect(diff.changes[1]).toMatchObject({ file: '_assets/one.png', routes: ['/a', '/b'] });
  });

  test('a change to the whole site is told once, and under no route', async () => {
    const site = (accent: string, ...labels: string[]) => ({
      name: 'Example',
      theme: { colors: { accent }, stylesheet: 'own.css' },
      header: { menu: labels.map((label) => ({ label, href: '/' })) },
    });
    const diff = await diffOf(
      {
        '_site.yaml': site('#004400', 'Home'),
        'a.yaml': page(hero('A')),
        '_assets/own.css': 'a{}',
      },
      { '_site.yaml': site('#000044', 'Shop', 'Home'), '_assets/own.css': 'b{}' },
    );
    expect(diff.routes).toEqual([]);
    expect(diff.changes.map(({ area }) => area)).toEqual(['site', 'site', 'site']);
    expect(told(diff)).toEqual([
      ['edited', 'Theme › Colors › Accent', '#004400', '#000044'],
      ['added', 'Header › Menu item “Shop”', 'Label: Shop\nLink: /'],
      ['edited', 'File “own.css”'],
    ]);
  });

  test('a list of pages changes with the pages that it lists', async () => {
    const { routes, changes } = await diffOf(
      {
        'index.yaml': page({ type: 'pageList', title: 'News', pages: { under: '/news' } }),
        'news/a.yaml': page(hero('A')),
      },
      { 'news/b.yaml': page(hero('B')) },
    );
    expect(routes[0]).toEqual({ route: '/', status: 'changed', files: ['news/b.yaml'] });
    expect(changes[0].what).toBe('Page list block “News” › Listed page “B”');
  });

  test("a site's own block code, though not its examples or the layout of its schema", async () => {
    const schema = { type: 'object', properties: { title: { type: 'string' } } };
    const { routes, changes } = await diffOf(
      {
        'a.yaml': page({ type: 'clock', title: 'Now' }),
        '_blocks/clock/schema.json': JSON.stringify(schema),
        '_blocks/clock/Clock.tsx': 'export default () => <p>1</p>;',
      },
      {
        '_blocks/clock/schema.json': JSON.stringify(schema, null, 2),
        '_blocks/clock/Clock.tsx': 'export default () => <p>2</p>;',
        '_blocks/clock/examples.yaml': '# None yet.\n',
      },
    );
    const file = '_blocks/clock/Clock.tsx';
    expect(routes).toEqual([{ route: '/a', status: 'changed', files: [file] }]);
    expect(changes).toEqual([
      { area: 'code', action: 'edited', what: 'Code of the “clock” block', file, routes: ['/a'] },
    ]);
  });
});
