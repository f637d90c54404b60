import { expect, test } from 'vitest';
import { formats } from '../../engine/diagnostics/formats.ts';
import { form, load } from '../support/diagnostics.ts';

const placing = 'noindex: true\nblocks:\n  - { type: form, form: ask, values: { subject: A } }\n';

async function mistakeIn(pages: string) {
  const { diagnostics } = await load({
    '_forms/ask.yaml': form('  topic: { type: text, label: A }'),
    ...Object.fromEntries(pages.split('').map((name) => [`${name}.yaml`, placing])),
  });
  return diagnostics;
}

test('a terminal shows a few places of a group and their count, and tools get the list', async () => {
  const diagnostics = await mistakeIn('abcdefg');
  expect(formats.pretty(diagnostics)).toMatch(
    /6 more places, such as \S+b\.yaml:3, \S+c\.yaml:3, \S+d\.yaml:3\.\n$/,
  );
  for (const format of [formats.json, formats.github, formats.sarif])
    expect(format(diagnostics)).toMatch(/6 more places: (\S+\.yaml:3, ){5}\S+g\.yaml:3\./);
});

test('a terminal shows all of a small group', async () => {
  expect(formats.pretty(await mistakeIn('abcd'))).toMatch(/3 more places: .*d\.yaml:3\.\n$/);
});
