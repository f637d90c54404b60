// Small sites in which ‸ marks the place that a diagnostic must point at.
import { relative } from 'node:path';
import { expect } from 'vitest';
import { loadSite } from '../../engine/site/site.ts';
import { type Files, tempSite } from './folders.ts';

export const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"></svg>';

/** A page whose title and description are in order. Its first block is on line 4. */
export const page = (blocks: string, name = 'Home') =>
  `title: ${name}\ndescription: About ${name}.\nblocks:\n${blocks.replace(/^\n/, '').trimEnd()}\n`;

/** A page with one hero, whose further keys are these lines, from line 6. */
export const hero = (...lines: string[]) =>
  page(['  - type: hero', '    title: Welcome', ...lines.map((line) => `    ${line}`)].join('\n'));

export const linkTo = (href: string) => hero('actions:', '  - label: Go', `    href: ${href}`);

/** A page that needs no link to it. */
export const unlisted = (head = '') =>
  `${head}\nnoindex: true\nblocks: [{ type: hero, title: Other, id: intro }]\n`.trimStart();

export const form = (fields: string) =>
  `endpoint: /api/ask\nfields:\n${fields.replace(/^\n/, '')}\n`;

/** One text is the home page. */
export type Given = string | Files;

const filesOf = (given: Given): Files => ({
  'index.yaml': hero(),
  ...(typeof given === 'string' ? { 'index.yaml': given } : given),
});

export function siteWith(given: Given) {
  const files = Object.entries(filesOf(given)).filter(([, text]) => text !== undefined);
  return tempSite(
    Object.fromEntries(
      files.map(([file, text]) => [
        file,
        typeof text === 'string' ? text.replaceAll('‸', '') : text,
      ]),
    ),
  );
}

export function marksIn(given: Given) {
  return Object.entries(filesOf(given)).flatMap(([file, text]) =>
    (typeof text === 'string' ? text.split('\n') : []).flatMap((line, above) =>
      [...line.matchAll(/‸/g)].map(({ index }, earlier) => ({
        file,
        line: above + 1,
        column: index - earlier + 1,
      })),
    ),
  );
}

export const load = (given: Given, options = {}) => loadSite(siteWith(given), options);

/** The diagnostics of a folder, with paths from the folder on. */
export async function diagnose(dir: string, options = {}) {
  const { diagnostics } = await loadSite(dir, options);
  return diagnostics.map(({ severity, code, file, line, column, message, hint }) => ({
    severity,
    code,
    file: relative(dir, file),
    line,
    column,
    message: message.replaceAll(`${dir}/`, ''),
    hint,
  }));
}

/** The props of the home page's first block, in a site that has no diagnostic. */
export async function propsOf(given: Given) {
  const { pages, diagnostics } = await load(given);
  expect(diagnostics).toEqual([]);
  return pages.find(({ route }) => route === '/')?.blocks[0]?.props;
}

/** What it is, the files, the code, and parts of the hint and of the message. */
export type Mistake = [name: string, given: Given, code: string, hint: string, message?: string];

/** The site has this diagnostic, at its mark, and no other. */
export async function expectOnly(...[, given, code, hint, message = '']: Mistake) {
  const [mark] = marksIn(given);
  expect(mark).toBeDefined();
  expect(await diagnose(siteWith(given))).toEqual([
    {
      ...mark,
      code,
      severity: expect.any(String),
      hint: expect.stringContaining(hint),
      message: expect.stringContaining(message),
    },
  ]);
}
