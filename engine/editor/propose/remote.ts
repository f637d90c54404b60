// Where a proposal goes, and as whom.
import { gitFailure, ProposalFailure } from './failure.ts';
import type { Repository } from './repository.ts';

export interface RemoteState {
  /** The branch that the pull request is for, and its newest commit. */
  base: string;
  tip: string;
  /** The newest commit of the earlier proposal, if its branch is still there. */
  earlierTip?: string;
}

/** The name of the remote that "git push" would use. Refuses if it, or the user's name, is missing. */
export async function checkSetUp(repository: Repository): Promise<string> {
  const { branch } = repository;
  const remotes = (await repository.ask('remote'))?.split('\n') ?? [];
  const keys = [`branch.${branch}.pushRemote`, 'remote.pushDefault', `branch.${branch}.remote`];
  const configured = await Promise.all(keys.map((key) => repository.ask('config', '--get', key)));
  const remote = [...configured, 'origin', ...remotes].find((name) => remotes.includes(name ?? ''));
  if (!remote)
    throw new ProposalFailure(
      'This copy of the site is connected to no shared repository, so a proposal has nowhere to go. Ask a developer to connect it:',
      { details: 'git remote add origin <address>\ngit push --set-upstream origin HEAD' },
    );
  // Otherwise git would make an address up from the computer's name.
  if (!(await repository.ask('-c', 'user.useConfigOnly=true', 'var', 'GIT_AUTHOR_IDENT')))
    throw new ProposalFailure(
      'git does not know your name and email address yet. Run these in a terminal, with your own:',
      {
        details:
          'git config --global user.name "Your Name"\ngit config --global user.email you@example.com',
      },
    );
  return remote;
}

/** Fetches what a proposal builds on, and moves none of the user's refs. */
export async function fetchState(
  repository: Repository,
  remote: string,
  earlier?: string,
): Promise<RemoteState> {
  const { branch } = repository;
  const upstream = await repository.ask('config', '--get', `branch.${branch}.merge`);
  const wanted = [upstream ?? [], branch ? heads + branch : []].flat();
  const earlierRefs = earlier ? [heads + earlier] : [];
  const query = ['ls-remote', '--symref', '--', remote, 'HEAD', ...wanted, ...earlierRefs];
  const listed = await repository.run(query);
  const tips = new Map(Array.from(listed.matchAll(/^(\w+)\t(.+)$/gm), ([, id, ref]) => [ref, id]));
  const main = /^ref: (\S+)\tHEAD$/m.exec(listed)?.[1];
  if (main) tips.set(main, tips.get('HEAD'));
  const base = [...wanted, main].find((ref) => tips.get(ref));
  const tip = tips.get(base);
  if (!base || !tip)
    throw new ProposalFailure(
      'The shared repository does not have this site yet, so there is nothing to propose a change to. Ask a developer to push it:',
      { details: `git push --set-upstream ${remote} HEAD` },
    );
  const refs = [base, ...earlierRefs.filter((ref) => tips.has(ref))];
  await repository.run(['fetch', ...fetchOnly, '--progress', '--', remote, ...refs]);
  return { base: base.slice(heads.length), tip, earlierTip: tips.get(earlierRefs[0]) };
}

const heads = 'refs/heads/';
const fetchOnly = [
  '--refmap=',
  '--no-write-fetch-head',
  '--no-tags',
  '--no-prune',
  '--no-recurse-submodules',
  '--no-auto-gc',
];

/** Returns what the remote said. */
export async function push(
  repository: Repository,
  remote: string,
  commit: string,
  branch: string,
): Promise<string> {
  const only = ['--no-follow-tags', '--no-recurse-submodules'];
  const refspec = `${commit}:${heads}${branch}`;
  const result = await repository.attempt(['push', '--progress', ...only, '--', remote, refspec]);
  if (result.output === undefined) throw gitFailure(result);
  return result.messages;
}

/** As git rewrites it, and as the user wrote it. Either can hold a password. */
export async function addressesOf(repository: Repository, remote: string): Promise<string[]> {
  const addresses = [
    await repository.ask('remote', 'get-url', '--push', '--', remote),
    await repository.ask('config', '--get', `remote.${remote}.url`),
  ];
  return addresses.filter((address) => address !== undefined);
}
