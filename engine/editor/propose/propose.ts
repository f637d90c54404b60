import { copySiteAt } from '../../diff/git.ts';
import { count, printable } from '../../model/text.ts';
import { loadSite } from '../../site/site.ts';
import { type ChangedFile, readChanges } from './changes.ts';
import { ProposalFailure } from './failure.ts';
import { writeHistory } from './history.ts';
import { printedLink, pullRequestLink } from './link.ts';
import { isMerged, mergeOnto } from './merge.ts';
import type { Proposal, Proposed, ProposeRequest } from './protocol.ts';
import { addressesOf, checkSetUp, fetchState, push } from './remote.ts';
import type { Repository } from './repository.ts';
import { inSite } from './review.ts';

/** Commits the chosen files on top of what the remote has, so that no local commit goes with them. */
export async function propose(repository: Repository, request: ProposeRequest): Promise<Proposed> {
  const { version, files: changed, history } = await readChanges(repository);
  if (version !== request.version)
    throw new ProposalFailure(
      'The site has changed since this list was made. Look it over again.',
      {
        reason: 'outdated',
      },
    );
  const files = changed.filter(({ file }) => request.files.includes(file));
  if (files.length < new Set(request.files).size)
    throw new ProposalFailure('Only the files in the list can be proposed.');

  const remote = await checkSetUp(repository);
  const wanted = request.addToEarlier ? history?.last : undefined;
  const { base, tip, earlierTip } = await fetchState(repository, remote, wanted?.branch);
  const openTip = earlierTip && !(await isMerged(repository, earlierTip, tip)) && earlierTip;
  const { parent, entries, remarks } = await (openTip
    ? addTo(repository, openTip, files)
    : startFrom(repository, tip, files));
  if (wanted && !openTip)
    remarks.unshift(`“${wanted.title}” has been accepted or closed, so this is a new proposal.`);

  const note = (last: Proposal) => {
    const versions = new Map(history?.versions);
    for (const { file, earlier, now } of files) versions.set(file, [...earlier, now]);
    return writeHistory(repository, { commit: history?.commit, last, versions });
  };
  if (entries.size === 0) {
    if (history) await note(history.last);
    throw new ProposalFailure('The shared repository already has these changes.', {
      reason: 'outdated',
    });
  }

  const title = printable(request.title).trim();
  const tree = await repository.treeWith(parent, entries);
  const commit = await commitAsUser(repository, tree, parent, title, request.note);
  if (!request.despiteErrors) await refuseErrors(repository, commit);
  const earlier = openTip ? wanted : undefined;
  const branch = earlier?.branch ?? branchName(title, commit);
  const said = await push(repository, remote, commit, branch);
  const link = earlier
    ? (printedLink(said) ?? earlier.link)
    : pullRequestLink(await addressesOf(repository, remote), { base, branch }, said);
  const proposal = { title: earlier?.title ?? title, branch, link };
  await note(proposal);
  return { ...proposal, outcome: earlier ? 'added' : 'new', remarks };
}

async function addTo(repository: Repository, parent: string, files: ChangedFile[]) {
  const { entries, conflicts } = await mergeOnto(repository, parent, files);
  if (conflicts.length === 0) return { parent, entries, remarks: [] as string[] };
  throw new ProposalFailure(
    'Someone else has changed the same lines in the earlier proposal. Make a new proposal, or leave out these files:',
    { details: conflicts.join('\n') },
  );
}

async function startFrom(repository: Repository, tip: string, files: ChangedFile[]) {
  const { entries, conflicts } = await mergeOnto(repository, tip, files);
  if (conflicts.length === 0) return { parent: tip, entries, remarks: [] };
  // From where this copy left off, the pull request shows the conflict to someone who can settle it.
  const fork = await repository.ask('merge-base', repository.head, tip);
  const older = fork ? await mergeOnto(repository, fork, files) : undefined;
  if (fork && older?.conflicts.length === 0) {
    const remark = `Someone else has changed the same lines of ${conflicts.join(', ')}. The reviewer will have to choose between the two.`;
    return { parent: fork, entries: older.entries, remarks: [remark] };
  }
  throw new ProposalFailure(
    'Some changes build on commits that were made on this computer and never pushed. Ask whoever made those to push them, or leave out these files:',
    { details: (older?.conflicts ?? conflicts).join('\n') },
  );
}

async function commitAsUser(
  repository: Repository,
  tree: string,
  parent: string,
  title: string,
  note = '',
): Promise<string> {
  const lines = note.trim().split(/\r\n?|\n/);
  const input = `${[title, '', ...lines.map(printable)].join('\n').trim()}\n`;
  const signs = (await repository.ask('config', '--type=bool', 'commit.gpgSign')) === 'true';
  const args = ['commit-tree', tree, '-p', parent, ...(signs ? ['-S'] : [])];
  return repository.run(['-c', 'i18n.commitEncoding=UTF-8', ...args], { input });
}

/** The proposal can lack what the folder has: a file that was left out, or a local commit. */
async function refuseErrors({ dir, scratch, patience }: Repository, commit: string): Promise<void> {
  const copy = await copySiteAt(commit, dir, scratch, patience);
  const errors = (await loadSite(copy)).diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const lines = errors.slice(0, 10).map(({ file, message }) => `${inSite(copy, file)}: ${message}`);
  throw new ProposalFailure(
    `With only these files, the site would have ${count(errors.length, 'error')}. They may need a file that is left out, or that the shared repository does not have yet.`,
    { reason: 'errors', details: lines.join('\n') },
  );
}

function branchName(title: string, commit: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.slice(0, 40).match(/[a-z\d]+/g) ?? [];
  return ['edit', ...words, commit.slice(0, 7)].join('-');
}
