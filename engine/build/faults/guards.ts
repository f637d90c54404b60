// Mistakes in a site's own code that Vite would let through, or report with no place.
import { builtinModules } from 'node:module';
import { parse, type ParseError } from 'jsonc-parser';
import { createLogger, type Logger, type Plugin } from 'vite';
import { quote } from '../../diagnostics/problem.ts';

const inBlocks = /\/_blocks\//;

export const guards: Plugin = {
  name: 'quoin:guards',
  enforce: 'pre',
  // Vite would put an empty module in its place, and every page would fail in the browser.
  resolveId: {
    filter: { id: new RegExp(`^(?:node:.*|${builtinModules.join('|')})$`) },
    async handler(module, importer = '', { ssr }) {
      if (ssr || !inBlocks.test(importer)) return null;
      const found = await this.resolve(module, importer);
      if (!found?.id.includes('browser-external')) return found;
      throw Object.assign(new Error(`${quote(module)} is a part of Node.`), {
        id: importer,
        culprit: module,
        hint: 'Blocks run in the browser too. Pass data in through the schema, or import a file.',
      });
    },
  },
  transform: {
    filter: { id: /\/_blocks\/.*\.json$/ },
    handler(text) {
      const errors: ParseError[] = [];
      parse(text.replace(/^\uFEFF/, ' '), errors, { disallowComments: true });
      if (errors[0]) this.error('this is not valid JSON.', errors[0].offset);
    },
  },
};

/** Vite only warns of a `url()` that leads to no file, and publishes it broken. */
export function strictLogger(): Logger {
  return {
    ...createLogger('silent'),
    warnOnce(message) {
      const culprit = /^\s*(.+) referenced in .+ didn't resolve at build time/.exec(message)?.[1];
      if (!culprit) return;
      throw Object.assign(new Error(`there is no file ${quote(culprit)}.`), {
        culprit,
        hint: 'A url() is relative to its stylesheet.',
      });
    },
  };
}
