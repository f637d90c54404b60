// A shipped validator lets pass exactly what the compiled one does.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { compileWith, createAjv, formats } from '../../engine/schema/ajv.ts';
import { builtInBlocks } from '../../engine/schema/blocks.ts';
import { formSchema, pageSchema, siteSchema } from '../../engine/schema/prepare.ts';
import { shippedValidator } from '../../engine/schema/shipped-validators.ts';

const read = (folder, file) => parse(readFileSync(join(folder, file), 'utf8'));
const samples = [
  ['_site.yaml', siteSchema, [{ name: 'Example', lang: 'en', theme: { radius: 2 } }]],
  ['a page', pageSchema, [{ title: 'A', date: '2026-02-03', tags: ['a'], blocks: [{}] }]],
  [
    'a form',
    formSchema,
    [{ endpoint: '/api/quote', fields: { age: { type: 'number', label: 'Age', required: true } } }],
  ],
  ...Array.from(builtInBlocks().values(), ({ type, schema, folder }) => [
    type,
    schema,
    Object.values(read(folder, 'examples.yaml')),
  ]),
];

/** Every place in a value, as its holder and its key. */
const placesIn = (value) =>
  Object.entries(value).flatMap(([key, item]) => [
    [value, key],
    ...(item && typeof item === 'object' ? placesIn(item) : []),
  ]);

const oddValues = [undefined, null, '', 'a', '2026-02-30', 0, -1, 1.5, 1e6, true, [], {}, { a: 1 }];

test.for(samples)('%s', ([, schema, values]) => {
  const shipped = shippedValidator(schema, formats);
  const compiled = compileWith(createAjv({ allErrors: true, code: { optimize: false } }), schema);
  const edit = fc.option(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...oddValues)));
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...(values as object[])), edit, (sample, change) => {
      const value = structuredClone(sample);
      const places = placesIn(value);
      if (change) {
        const [holder, key] = places[change[0] % places.length];
        holder[key] = change[1];
      }
      verdicts.add(compiled(value));
      return shipped(value) === compiled(value);
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: 150 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});
