import { inputsOf, lookupStamps } from '../../site/page-cache.ts';
import type { Route } from '../../site/routes.ts';
import type { Site } from '../../site/site.ts';
import { fingerprint } from '../../system/hash.ts';
import type { CompiledCode, Publication } from '../publication.ts';

/** Gives each route one stamp for all that its HTML is made from. */
export function routeStamps(
  site: Site,
  { rendererUrl, bundle }: CompiledCode,
  { documents }: Publication,
): (route: Route) => string {
  const code = [
    documents.frames.map(({ release }) => release),
    rendererUrl,
    bundle.starter,
    bundle.blockScripts,
  ];
  const languages = site.languages.map(
    ({ label, settings: { node: _node, notes: _notes, ...settings } }) => [label, settings],
  );
  const shared = fingerprint(JSON.stringify([code, languages, site.base]));
  const stampsFor = lookupStamps(site.context);
  return ({ page, ...own }) =>
    fingerprint(JSON.stringify([shared, inputsOf(page, stampsFor(page.file)), own]));
}
