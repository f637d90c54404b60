import { isSound } from '../diagnostics/problem.ts';
import { interpret } from '../schema/interpret.ts';
import { siteSchema } from '../schema/prepare.ts';
import { createNotes } from '../site/notes.ts';
import { childOf } from '../source/nodes.ts';
import type { Finding } from './changes.ts';
import { compare, toFinding } from './compare.ts';
import { outlineMapping } from './outline.ts';
import type { Group } from './parts.ts';
import { settingsFile, type Version, type Versions } from './version.ts';

// These are told among the redirects and the deliveries.
const toldElsewhere = new Set(['redirects', 'receiver']);

/** _site.yaml, whose changes are to every page. */
export function compareSettings(versions: Versions): Finding[] {
  const { before, after } = versions;
  const { notes } = after.site.settings;
  if (!isSound(notes)) return [];
  const files = [settingsFile(versions), ...notes.uses];
  return compare(outlineSettings(before), outlineSettings(after)).map((difference) =>
    toFinding(difference, { area: 'site', routes: [], files }, versions),
  );
}

function outlineSettings(version: Version): Group {
  const { node, notes } = version.site.settings;
  return outlineMapping(publishedSettings(version), node, { version, notes });
}

export function publishedSettings({ site: { settings } }: Version): object {
  const schemas = siteSchema.properties ?? {};
  const keys = Object.keys(schemas).filter((key) => !toldElsewhere.has(key));
  const theme = childOf(settings.node, 'theme');
  return {
    ...Object.fromEntries(keys.map((key) => [key, Reflect.get(settings, key)])),
    name: settings.name || undefined,
    // The loaded theme is CSS, which would tell a reviewer nothing.
    theme: theme && interpret(theme, schemas.theme ?? {}, createNotes()),
  };
}
