import { mergeFindings, type SiteDiff } from './changes.ts';
import { compareDelivery } from './delivery.ts';
import { compareAssets, compareCode, comparePublicFiles } from './files.ts';
import { compareForms } from './forms.ts';
import { copySiteAt, withScratch } from './git.ts';
import { newHosts } from './hosts.ts';
import { compareDrafts, comparePages } from './pages.ts';
import { policyWidenings } from './policy.ts';
import { compareRedirects, pairPages, routeChanges } from './routes.ts';
import { compareSettings } from './settings.ts';
import { staleTranslations } from './translations.ts';
import { readVersion, type Versions } from './version.ts';

/** The old version's files are there only until `work` is done. */
export async function withVersions<Result>(
  ref: string,
  dir: string,
  work: (versions: Versions) => Promise<Result>,
): Promise<Result> {
  const after = await readVersion(dir);
  return withScratch(async (scratch) =>
    work({ before: await readVersion(await copySiteAt(ref, dir, scratch)), after }),
  );
}

export function compareVersions(versions: Versions): SiteDiff {
  const { before, after } = versions;
  const pairs = pairPages(versions);
  const findings = [
    ...newHosts(versions),
    ...policyWidenings(versions),
    ...compareDelivery(versions),
    ...compareForms(pairs, versions),
    ...compareCode(versions),
    ...compareSettings(versions),
    ...compareRedirects(versions),
    ...comparePublicFiles(versions),
    ...comparePages(pairs, versions),
    ...compareAssets(versions),
    ...compareDrafts(versions),
  ];
  const changes = mergeFindings(findings);
  const stale = staleTranslations(findings, versions);
  return {
    routes: routeChanges(pairs, changes, versions),
    changes,
    staleTranslations: stale.length > 0 ? stale : undefined,
    atRef: before.isMissing ? 'missing' : before.errors.length > 0 ? 'broken' : 'sound',
    errors: after.errors,
  };
}
