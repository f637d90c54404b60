import type { GitResult } from '../../diff/run-git.ts';
import { Failure } from '../../model/failure.ts';
import { printable } from '../../model/text.ts';
import type { NotProposed } from './protocol.ts';

export class ProposalFailure extends Failure {
  readonly more: Omit<NotProposed, 'message'>;

  constructor(message: string, more: ProposalFailure['more'] = {}) {
    super(message);
    this.more = more;
  }
}

export const explain = (failure: Failure): NotProposed => ({
  message: failure.message,
  ...(failure instanceof ProposalFailure && failure.more),
});

/** The first that fits what git said. */
const causes: [RegExp, string][] = [
  [
    /host key verification failed/i,
    'This computer does not know the repository’s server yet. Run “git fetch” in a terminal, confirm the server, and try again.',
  ],
  [
    /could not read (?:username|password)|authentication failed|denied \(publickey|error: 401/i,
    'git could not sign in to the repository. Run “git fetch” in a terminal to sign in, or ask its owner for access, and try again.',
  ],
  [
    /hook declined|protected branch|rule violations/i,
    'The repository’s rules refuse this proposal. Show its owner what git said.',
  ],
  [
    /permission|denied|not allowed|error: 403|read.only|write access|unable to create temporary/i,
    'You have no right to send changes to the repository. Ask its owner for write access.',
  ],
  [
    /could not resolve|failed to connect|connection (?:refused|timed out|reset)|unreachable/i,
    'The repository cannot be reached. Check your connection, and try again.',
  ],
  [
    /not found|not appear to be a git repository|could not be found/i,
    'The repository is not at the address that git has for it, or your account may not see it. Ask its owner for access.',
  ],
  [
    /fetch first|non-fast-forward/i,
    'Someone else changed the proposal at the same moment. Try again.',
  ],
  [
    /failed to sign|failed to write commit|signing/i,
    'git is set to sign commits, and could not. Unlock your signing key, and try again.',
  ],
];

const progress = /^(?:remote: )?(?:\w+ (?:objects|deltas):|Delta compression|Total \d)/;

export function gitFailure({ messages, timedOut }: GitResult): ProposalFailure {
  const lines = messages.split(/[\r\n]+/).filter((line) => !progress.test(line));
  const details = lines.slice(-30).map(printable).join('\n');
  const cause = timedOut
    ? 'git gave no answer, and was stopped. It may have waited for a password: run “git fetch” in a terminal, and try again.'
    : causes.find(([pattern]) => pattern.test(details))?.[1];
  return new ProposalFailure(cause ?? 'git could not do this. Show a developer what it said.', {
    details,
  });
}
