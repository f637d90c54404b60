// Plugins that change how packages enter the bundle.
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { enginePath } from '../system/paths.ts';

/** A copy of a built-in block finds that block's packages, though the site has not installed them. */
export const blockPackages: Plugin = {
  name: 'quoin:block-packages',
  resolveId: {
    filter: { id: /^embla-carousel-react$/ },
    // This runs after Vite's own resolver, so a version that the site has installed comes first.
    handler(id) {
      return this.resolve(id, enginePath('engine/index.ts'));
    },
  },
};

export function leanRjsf(): Plugin {
  return {
    name: 'quoin:lean-rjsf',
    enforce: 'pre',
    resolveId: {
      filter: { id: /getDefaultRegistry\.js$|^markdown-to-jsx/ },
      handler: (_id, importer = '') =>
        /^(?:Form|ObjectField)\.js$/.test(basename(importer)) && importer.includes('@rjsf')
          ? enginePath('engine/app/form/registry.ts')
          : null,
    },
  };
}

/** react-router makes its components as it loads, which would keep 12 kB of them in the bundle unused. */
export const leanRouter: Plugin = {
  name: 'quoin:lean-router',
  transform: {
    filter: { id: /\/react-router\/dist\/.*\.mjs$/ },
    handler: (code) => ({
      code: code
        .replace(/^\w+\.displayName = .*/gm, '')
        .replace(
          /^(var \w+ = )(?=React\d*\.(?:createContext|forwardRef|memo)\()/gm,
          '$1/* @__PURE__ */ ',
        ),
      map: null,
    }),
  },
};
