// Built-in blocks have nothing that a site's block cannot have.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtInBlocks } from '../../engine/schema/blocks.ts';
import { copyOf, readFolder, repository, writeFiles } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const blocks = [...builtInBlocks().values()];

test('the manual names each neighbour that a copy needs', () => {
  const manual = readFileSync(join(repository, 'docs/writing-a-block.md'), 'utf8');
  const told = Array.from(
    manual.matchAll(/`(\w+)` needs\s+`(\w+)`/g),
    ([, type, other]) => `${type} ${other}`,
  );
  const needed = blocks.flatMap(({ type, folder }) =>
    readdirSync(folder)
      .filter((file) => /\.(?:tsx?|css)$/.test(file))
      .flatMap((file) => [
        ...readFileSync(join(folder, file), 'utf8').matchAll(/['"(]\.\.\/([^/'")]+)/g),
      ])
      .map(([, other]) => `${type} ${other}`),
  );
  expect(told).toEqual(needed);
});

test('every block, copied into _blocks, builds the pages that the built-in one does', async () => {
  const site = copyOf(join(repository, 'engine/examples'));
  for (const { type, folder } of blocks) {
    const examples = parse(readFileSync(join(folder, 'examples.yaml'), 'utf8'), { merge: true });
    const pages = Object.values(examples).map((block, at) => [
      `${type}/${at}.yaml`,
      { blocks: [block] },
    ]);
    writeFiles(site, Object.fromEntries(pages));
  }
  const pagesOf = async () =>
    Object.entries(readFolder(await buildSite(site)))
      .filter(([path]) => path.endsWith('.html'))
      // The scripts are other files.
      .map(([path, html]) => [path, html.replace(/<template>.*|data-release="\w+"/gs, '')]);
  const builtIn = await pagesOf();
  expect(builtIn.length).toBeGreaterThan(blocks.length);
  expect(builtIn.join()).toContain('FAQPage');

  const filter = (path) => basename(path) !== 'examples.yaml';
  for (const { type, folder } of blocks)
    cpSync(folder, join(site, '_blocks', type), { recursive: true, filter });

  expect(await pagesOf()).toEqual(builtIn);
});
