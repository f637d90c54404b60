import { startsWith, type ValuePath } from '../../../model/edits.ts';
import type { SummaryNotes } from '../../../site/notes.ts';
import type { Site } from '../../../site/site.ts';
import type { SharedValue } from '../../protocol.ts';
import type { DocumentSource } from './source.ts';
import type { Place, Tree } from './tree.ts';

export type Sharing = Pick<SharedValue, 'via' | 'name'> & { file: string };

/** Why a change at a place would show elsewhere too, if it would. */
export function sharingAt({ file, anchors }: DocumentSource, place: Place): Sharing | undefined {
  if (place.file !== file) return { via: 'include', name: place.file, file: place.file };
  const anchor = anchors.find((each) => each.file === file && startsWith(place.path, each.path));
  return anchor && { via: 'anchor', name: anchor.name, file };
}

export function sharedValues(source: DocumentSource, site: Site): SharedValue[] {
  const counts = new Map<string, number>();
  function within(tree: Tree, path: ValuePath, above?: Sharing): SharedValue[] {
    if (tree.inherited) return [];
    const sharing = sharingAt(source, tree.home);
    const inner = [...tree.children].flatMap(([step, child]) =>
      within(child, [...path, step], sharing),
    );
    if (!sharing || sharing.name === above?.name) return inner;
    const { via, name, file } = sharing;
    const pages = counts.get(file) ?? pagesShowing(file, source, site);
    counts.set(file, pages);
    return [{ path, via, name, pages }, ...inner];
  }
  return within(source.tree, []);
}

/** An edit in a translation changes no other language, so there only its own pages count. */
export function pagesShowing(file: string, { language }: DocumentSource, site: Site): number {
  const languages = site.languages.filter(
    ({ lang }) => !language.scope.folder || lang === language.lang,
  );
  const pages = languages.flatMap(({ lang, settings, scope, files }) => {
    const forms = [...scope.forms.files]
      .filter(
        ([, form]) => [form.file, form.translation].includes(file) || form.notes.uses.has(file),
      )
      .map(([name]) => `_forms/${name}`);
    const shows = ({ uses, lookups }: SummaryNotes) =>
      uses.has(file) || forms.some((name) => lookups.has(name));
    const isOnAll =
      [site.context.folder.settings, files.settings].includes(file) || shows(settings.notes);
    return site.index.pages.filter(
      (page) => page.lang === lang && (isOnAll || page.file === file || shows(page.notes)),
    );
  });
  return Math.max(1, pages.length);
}
