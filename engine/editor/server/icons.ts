import { createRequire } from 'node:module';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../model/refusal.ts';
import { brands } from '../../schema/brands.ts';
import { findIcon, iconNames } from '../../schema/icons.ts';
import type { SiteContext } from '../../site/context.ts';
import { editorPath, type IconChoice } from '../protocol.ts';
import { assetUrl } from './assets.ts';

const iconPath = `${editorPath}/icons`;
const mostFound = 120;
const tags: Record<string, string[]> = createRequire(import.meta.url)('lucide-static/tags.json');

/** By name and by what each stands for. The site's own come first among equals. */
export function searchIcons({ folder, assets }: SiteContext, search: string): IconChoice[] {
  const own = [...folder.assets]
    .filter(([, file]) => file.startsWith('_assets/'))
    .filter(([, file]) => assets.get(file)?.picture?.asIcon?.match(/colour/))
    .map(([name]) => ({ name, url: assetUrl(name), words: ['own'] }));
  const supplied = iconNames().map((name) => ({
    name,
    url: `${iconPath}/${name}.svg`,
    words: brands.has(name) ? ['brand', 'logo'] : (tags[name] ?? []),
  }));
  const terms = search
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean);
  return [...own, ...supplied]
    .map((icon) => ({ ...icon, rank: rankOf(icon.name.toLowerCase(), icon.words, terms) }))
    .filter(({ rank }) => rank < Infinity)
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, mostFound)
    .map(({ name, url }) => ({ name, url }));
}

/** The lower, the better. */
function rankOf(name: string, words: string[], terms: string[]): number {
  if (name === terms.join('-')) return -1;
  const parts = name.split(/[-/.]/);
  const ofTerm = (term: string) =>
    [
      parts.includes(term),
      parts.some((part) => part.startsWith(term)),
      words.includes(term),
      words.some((word) => ` ${word}`.includes(` ${term}`)),
      name.includes(term),
    ].indexOf(true);
  return terms.map(ofTerm).reduce((sum, rank) => sum + (rank < 0 ? Infinity : rank), 0);
}

const opening =
  '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">';

export function iconRoute(app: FastifyInstance): void {
  app.get<{ Params: { name: string } }>(`${iconPath}/:name.svg`, ({ params }, reply) => {
    const icon = findIcon(params.name);
    if (!icon) throw new Refusal('There is no such icon.', 404);
    // XML has no attributes without a value.
    const shapes = icon.svg.replace('<g data-mirror>', '<g>');
    return reply
      .header('cache-control', 'max-age=3600')
      .type('image/svg+xml')
      .send(`${opening}${shapes}</svg>`);
  });
}
