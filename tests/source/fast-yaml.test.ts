// The fast reader either declines a text, or gives the nodes of the full one, which has no remark on it.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseFast } from '../../engine/source/yaml/fast.ts';
import { parseInFull } from '../../engine/source/yaml/parse.ts';
import { readFolder, repository } from '../support/folders.ts';

const settings = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 3000) };

const real = ['site-config', 'examples/bakery/site-config', 'tests/source/write/layouts']
  .flatMap((folder) => Object.entries(readFolder(join(repository, folder))))
  .filter(([file]) => file.endsWith('.yaml'))
  .map(([, bytes]) => Buffer.from(bytes, 'latin1').toString());

/** Returns whether the fast reader took the text. */
function agrees(text: string): boolean {
  const node = parseFast(text, 'page.yaml');
  if (!node) return false;
  const problems = [];
  const full = parseInFull(text, 'page.yaml', problems, { misfits: () => [] });
  // The matcher is slow, and passes over the order of a map's keys.
  if (problems.length > 0 || !isDeepStrictEqual(plain(node), plain(full)))
    expect({ node: plain(node), problems: [] }).toEqual({ node: plain(full), problems });
  return true;
}

const plain = (node) =>
  JSON.parse(JSON.stringify(node, (_key, value) => (value instanceof Map ? [...value] : value)));

/** A property that nearly all texts pass by being declined would prove little. */
function holdsFor(texts: fc.Arbitrary<string>, leastShare: number) {
  let taken = 0;
  fc.assert(
    fc.property(texts, (text) => void (taken += Number(agrees(text)))),
    settings,
  );
  expect(taken / settings.numRuns).toBeGreaterThan(leastShare);
}

const sign = fc.constantFrom(
  ...' \n\t:-#"\'[]{},&*!|>?%@`\\~\u00A0\u2028\u0085é'.split(''),
  ...'  ;\n\n;\n  ;\n    ;\n   \n;: ;:\n;- ;\n- ;\n  - ;, ;? ; # note; #tag;\n# note\n;\n  ## Title\n'.split(
    ';',
  ),
  ..."---\n;...\n;<<: ;*a;&a ;!!str ;null;1;000;a;a b;\\n;\\u00e9;\\\n;'';😀".split(';'),
  ...'|\n;|-\n;|+\n;>\n;>-\n;|2\n;: |\n  ;: >\n  '.split(';'),
);
const anywhere = fc.noBias(fc.nat());
const edits = fc.array(fc.tuple(anywhere, fc.constantFrom(0, 0, 0, 1, 2, 9), fc.option(sign)), {
  maxLength: 3,
});
const edited = (texts: fc.Arbitrary<string>) =>
  fc.tuple(texts, edits).map(([first, all]) =>
    all.reduce((text, [place, length, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + (added ?? '') + text.slice(at + length);
    }, first),
  );

test('takes nearly all files of the example sites', () => {
  expect(real.filter(agrees).length / real.length).toBeGreaterThan(0.9);
});

test('agrees on pieces of real files, with slips in them', () => {
  const pieces = fc.tuple(fc.constantFrom(...real), anywhere).map(([text, place]) => {
    const lines = text.split('\n');
    const from = place % lines.length;
    return `${lines.slice(from, from + 6).join('\n')}\n`;
  });
  holdsFor(edited(pieces), 0.1);
});

test('agrees on any value in any style, with slips in it', () => {
  const text = fc.oneof(
    fc.constantFrom('a', 'b', 'one two three', '1', 'one\n\ntwo\n', 'one\n  two'),
    fc.array(sign, { maxLength: 3 }).map((signs) => `a${signs.join('b')}`),
  );
  const { collection } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 2 }, text, tie('collection')),
    collection: fc.oneof(
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(text, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const style = fc.record({
    collectionStyle: fc.constantFrom('any', 'any', 'flow'),
    blockQuote: fc.constantFrom(true, false, 'folded'),
    singleQuote: fc.boolean(),
    indentSeq: fc.boolean(),
    indent: fc.constantFrom(1, 2, 4),
    lineWidth: fc.constantFrom(0, 8),
    minContentWidth: fc.constant(0),
  });
  holdsFor(edited(fc.tuple(collection, style).map(([value, how]) => stringify(value, how))), 0.1);
});

test('agrees on any run of signs', () => {
  const starts = fc.constantFrom(
    'a: ',
    'a:\n  ',
    '- ',
    '- a: ',
    'a: [',
    'a: { b: ',
    'a: "',
    'a: |\n  ',
  );
  const ends = fc.constantFrom('', '\n', ']\n', ' }\n', '"\n', '\nb: c\n', '\n- b\n');
  holdsFor(
    fc.tuple(starts, fc.array(sign, { maxLength: 5 }), ends).map((parts) => parts.flat().join('')),
    0.02,
  );
});
