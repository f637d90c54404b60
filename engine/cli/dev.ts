import type { Command } from 'commander';
import { printable } from '../diagnostics/formats.ts';
import { hasErrors } from '../diagnostics/locate.ts';
import type { Findings } from '../dev/preview.ts';
import { printDiagnostics, tally } from './report.ts';
import { parsePort } from './serve.ts';

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('preview a site while you edit it, with working forms')
    .argument('[site]', 'the site folder', 'site-config')
    .option('--port <number>', 'the port; 0 picks a free one', parsePort, 4000)
    .action(run);
}

async function run(dir: string, { port }: { port: number }): Promise<void> {
  const { leadFolder, startPreview } = await import('../dev/dev.ts');
  const address = await startPreview(dir, port, reporter());
  console.log(`Preview  ${address}/`);
  console.log(`Blocks   ${address}/_blocks`);
  console.log(`Leads    quoin leads list --data ${leadFolder}`);
}

/** Prints findings only when they change, so that each save does not repeat every warning. */
function reporter(): (findings: Findings) => void {
  let last = JSON.stringify({ diagnostics: [] });
  return (findings) => {
    const previous = last;
    last = JSON.stringify(findings);
    if (last === previous) return;
    const { diagnostics, failure } = findings;
    printDiagnostics(diagnostics, process.stderr);
    const state = hasErrors(diagnostics) ? 'Waiting for a mend' : 'Up to date';
    console.error(failure ? printable(failure) : `${state}: ${tally(diagnostics)}.`);
  };
}
