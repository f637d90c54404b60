import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { quote, type Span } from '../diagnostics/problem.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { assetFolder } from '../model/routes.ts';
import { fingerprint } from '../system/hash.ts';
import { enginePath } from '../system/paths.ts';
import type { ThemeSite } from './site.ts';

export interface Font {
  /** A value for font-family. */
  stack: string;
  /** The @font-face rules. */
  css: string;
  /** The URL of the file that most text needs. */
  preload?: string;
}

const systemStack = 'system-ui, -apple-system, "Segoe UI", Roboto, Arial, sans-serif';
const systemFont: Font = { stack: systemStack, css: '' };
const bundled = ['inter', 'geist', 'fraunces', 'system'];

export function readFont(name: string, span: Span, site: ThemeSite): Font {
  if (name === 'system') return systemFont;
  if (/\.woff2$/i.test(name)) {
    const url = site.assetUrl(name, span);
    const family = `Font ${fingerprint(name)}`;
    const css = `@font-face{font-family:"${family}";font-display:swap;font-weight:100 900;src:url(${url})}`;
    return { stack: `"${family}", ${systemStack}`, css, preload: url };
  }
  const sheet = /^[a-z\d-]+$/.test(name) ? findPackage(name, site.dir) : undefined;
  if (sheet) return fromPackage(sheet, site);
  const otherwise = `Use ${bundled.join(', ')} or a .woff2 file, or run: npm install @fontsource-variable/${name.toLowerCase().replaceAll(' ', '-')}`;
  site.problems.push({
    code: 'invalid-value',
    span,
    message: `There is no font ${quote(name)}.`,
    ...suggest(name, bundled, otherwise),
  });
  return systemFont;
}

/** The stylesheet of a Fontsource package that the site, or else Quoin, has installed. */
function findPackage(name: string, dir: string): string | undefined {
  try {
    const paths = [resolve(dir), enginePath()];
    return createRequire(import.meta.url).resolve(`@fontsource-variable/${name}/index.css`, {
      paths,
    });
  } catch {
    return undefined;
  }
}

function fromPackage(sheet: string, site: ThemeSite): Font {
  let preload: string | undefined;
  const css = readFileSync(sheet, 'utf8')
    .replace(/\/\*.*?\*\/|\n */gs, '')
    .replace(/url\((.+?)\)/g, (_, relative: string) => {
      const file = join(dirname(sheet), relative);
      const path = `${assetFolder}/${basename(file, '.woff2')}-${fingerprint(readFileSync(file))}.woff2`;
      const url = site.publish(path, file);
      if (/-latin-(?!ext)/.test(relative)) preload = url;
      return `url(${url})`;
    });
  return { stack: `${/font-family: (.+?);/.exec(css)?.[1]}, ${systemStack}`, css, preload };
}
