// The saved changes, by meaning and by file.
import { relative } from 'node:path';
import { compareVersions, withVersions } from '../../diff/diff.ts';
import { sectionsOf, summary } from '../../diff/report/report.ts';
import { html } from '../../diff/report/styles.ts';
import type { Versions } from '../../diff/version.ts';
import { quoted } from '../../diff/words.ts';
import { Failure } from '../../model/failure.ts';
import { titleOf } from '../../site/page.ts';
import { defaultsPath, supportingRole } from '../../source/folder.ts';
import { readChanges } from './changes.ts';
import { explain } from './failure.ts';
import type { NotProposed, Review } from './protocol.ts';
import { checkSetUp } from './remote.ts';
import type { Repository } from './repository.ts';

export async function review(repository: Repository): Promise<Review> {
  const { dir } = repository;
  const { version, files, baseline, history } = await readChanges(repository);
  const obstacle = await obstacleOf(repository);
  return withVersions(baseline, dir, async (versions) => {
    const whole = compareVersions(versions);
    const diff = {
      ...whole,
      // The files are listed beside the report, so its pages need not be sorted by them.
      routes: whole.routes
        .filter((route) => !route.files.every(isCode))
        .map((route) => ({ ...route, files: [] })),
      changes: whole.changes.filter(({ file }) => !isCode(file)),
      errors: whole.errors.map((error) => ({ ...error, file: inSite(dir, error.file) })),
    };
    return {
      version,
      summary: summary(diff, html),
      sections: sectionsOf(diff, html).map(([heading, all]) => ({ heading, items: all.join('') })),
      errors: diff.errors.length,
      files: files.map(({ file, status }) => ({ file, status, label: labelOf(file, versions) })),
      hasCodeChanges: diff.changes.length < whole.changes.length,
      earlier: history?.last,
      obstacle,
    };
  });
}

/** The same changes as a document, with each block before and after. */
export async function comparison(repository: Repository): Promise<string> {
  const { baseline, history } = await readChanges(repository);
  const since = history ? 'your last proposal' : 'you began';
  const { htmlReport } = await import('../../diff/html/document.ts');
  return withVersions(baseline, repository.dir, (versions) =>
    htmlReport(versions, compareVersions(versions), since),
  );
}

const isCode = (file: string): boolean => file.startsWith('_blocks/');

export const inSite = (dir: string, file: string): string =>
  relative(dir, file).replaceAll('\\', '/');

async function obstacleOf(repository: Repository): Promise<NotProposed | undefined> {
  try {
    await checkSetUp(repository);
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return explain(error);
    throw error;
  }
}

const roles: Record<string, string> = {
  _forms: 'Form',
  _shared: 'Shared content',
  _layouts: 'Layout',
};

function labelOf(file: string, { before, after }: Versions): string {
  const isIt = (page: { file: string }) => page.file === file;
  const page = after.site.index.pages.find(isIt) ?? before.site.index.pages.find(isIt);
  if (page) return `Page ${quoted(titleOf(page) ?? page.route)}`;
  if (defaultsPath.test(file)) return 'Settings for a folder’s pages';
  const role = supportingRole(file);
  if (role?.kind === '_site') return 'Menus, footer and settings';
  if (role) return `${roles[role.kind]} ${quoted(role.name)}`;
  return /\.(?:avif|gif|jpe?g|png|svg|webp)$/i.test(file) ? 'Picture' : 'File';
}
