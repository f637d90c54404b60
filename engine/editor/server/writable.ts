// The only files that the editor may change: content and assets, inside the site folder.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { quote } from '../../diagnostics/problem.ts';
import { Refusal } from '../../model/refusal.ts';
import { contentEnding, defaultsPath, pageEnding, supportingRole } from '../../source/folder.ts';

const unsafePart = /^$|^\.|^node_modules$|[\\:\p{Cc}]/iu;

const isContent = (file: string): boolean =>
  contentEnding.test(file) && (supportingRole(file) !== undefined || defaultsPath.test(file))
    ? true
    : pageEnding.test(file) && !/(?:^|\/)_/.test(file);

const isAsset = (file: string): boolean => file.startsWith('_assets/');

/** Both give the real path of a file, which need not exist, or refuse it. */
export const contentPath = (dir: string, file: string): string => pathIf(isContent, dir, file);
export const assetPath = (dir: string, file: string): string => pathIf(isAsset, dir, file);

function pathIf(isOfKind: (file: string) => boolean, dir: string, file: string): string {
  const isAllowed = (name: string) =>
    isOfKind(name) && !name.split('/').some((part) => unsafePart.test(part));
  const root = realpathSync(dir);
  // A symbolic link must lead to what could also be named directly.
  const real = isAllowed(file) ? realPathOf(join(root, file)) : undefined;
  if (real && isAllowed(relative(root, real).replaceAll(sep, '/'))) return real;
  throw new Refusal(`${quote(file)} is not among the site's content, so it cannot be edited.`, 403);
}

/** Nothing, for a link that leads nowhere, or a path that no file can have. */
function realPathOf(path: string): string | undefined {
  if (existsSync(path)) return realpathSync(path);
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return undefined;
  } catch {
    return undefined;
  }
  const above = realPathOf(dirname(path));
  return above && join(above, relative(dirname(path), path));
}
