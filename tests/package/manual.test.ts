// The manual names all that the product offers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { palette, withDefaults } from '../../engine/theme/palette.ts';
import { quoin } from '../support/command.ts';
import { repository } from '../support/folders.ts';

const read = (path: string) => readFileSync(join(repository, path), 'utf8');
const matches = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, it]) => it);
const missingFrom = (doc: string, names: string[]) =>
  names.filter((name) => !read(`docs/${doc}.md`).includes(`\`${name}\``));

test('the command-line reference has each command with its options', async () => {
  const sections = read('docs/cli.md').split('### `quoin ');
  const commands = matches((await quoin(['--help'])).stdout, /^ {2}(?!help)([a-z]+)/gm);
  expect(commands).toContain('init');
  const allOptions = [];
  for (const command of commands) {
    const section = sections.find((text) => text.startsWith(command));
    const options = matches((await quoin([command, '--help'])).stdout, /^ {2}(--[\w-]+)/gm);
    expect(section, command).toBeDefined();
    for (const option of options) expect(section, command).toContain(`\`${option}`);
    allOptions.push(...options);
  }
  expect(allOptions).toContain('--strict');
});

test('the guide to blocks has each export and each shared definition', () => {
  const exported = matches(read('engine/index.ts'), /\{ (.*) \}/g).flatMap((it) => it.split(', '));
  const { block: _block, ...definitions } = JSON.parse(read('schemas/common.json')).definitions;
  expect(exported).toContain('Section');
  expect(missingFrom('writing-a-block', [...exported, ...Object.keys(definitions)])).toEqual([]);
});

test('the guide to theming has each colour', () => {
  const colors = Object.keys(palette(withDefaults({}), 'light').plain).map((name) => `--${name}`);
  expect(colors).toContain('--accent');
  expect(missingFrom('theming', colors)).toEqual([]);
});
