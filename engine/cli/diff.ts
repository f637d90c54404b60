import { type Command, Option } from 'commander';
import { vanishes } from '../diff/changes.ts';
import { Failure } from '../model/failure.ts';
import { count } from '../model/text.ts';

const formatNames = ['pretty', 'json', 'markdown'] as const;

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('say what the working copy changes about a site')
    .argument('<git-ref>', 'the branch, tag or commit to compare with')
    .argument('[site]', 'the site folder', 'site-config')
    .addOption(
      new Option('--format <format>', 'how to print').choices(formatNames).default('pretty'),
    )
    .action(run);
}

async function run(ref: string, dir: string, { format }: { format: (typeof formatNames)[number] }) {
  const [{ diffSite }, { formats }] = await Promise.all([
    import('../diff/diff.ts'),
    import('../diff/report/formats.ts'),
  ]);
  const diff = await diffSite(ref, dir);
  console.log(formats[format](diff, ref, process.stdout.isTTY && process.stdout.hasColors()));

  const lost = diff.routes.filter(vanishes).length;
  const faults = [
    ...(diff.errors.length > 0 ? [`The site has ${count(diff.errors.length, 'error')}.`] : []),
    ...(lost > 0 ? [`${count(lost, 'published page')} would vanish with no redirect.`] : []),
  ];
  // The report may have gone to a file, so the reason is said here too.
  if (faults.length > 0) throw new Failure(faults.join(' '));
}
