import { type Command, InvalidArgumentError, Option } from 'commander';
import type { BuildOptions } from '../build/build.ts';
import type { Progress } from '../build/pages/worker-pool.ts';
import { tally } from '../diagnostics/formats.ts';
import { Failure } from '../model/failure.ts';
import { hostNames } from '../model/hosts.ts';
import { countPages, printDiagnostics } from './report.ts';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('check a site, then write it for any static host and for quoin serve')
    .argument('[site]', 'the site folder', 'site-config')
    .option('--out <dir>', 'where to write', 'dist')
    .option('--base <path>', 'the path that the site is served under', toBase, '/')
    .addOption(
      new Option('--for <host>', 'fit file names, redirects and headers to a host').choices(
        hostNames,
      ),
    )
    .option('--no-cache', 'neither read nor keep the work of other builds')
    .action(run);
}

function toBase(given: string): string {
  const base = `/${given}/`.replace(/\/+/g, '/');
  if (!/^(?:\/[\w~-][\w.~-]*)*\/$/.test(base))
    throw new InvalidArgumentError('Write a path such as /repo/.');
  return base;
}

async function run(dir: string, options: BuildOptions): Promise<void> {
  const [{ build }, { SiteFault }, { weigh }] = await Promise.all([
    import('../build/build.ts'),
    import('../build/faults.ts'),
    import('../build/weights.ts'),
  ]);
  const status = statusLine();
  const onWait = () => console.error(`Waiting for another build into ${options.out}.`);
  try {
    const built = await build(dir, { ...options, progress: status.show, onWait }).finally(
      status.clear,
    );
    const { script, onDemand, styles } = weigh(built);
    const { largest } = built;
    const unchanged = built.reused > 0 ? ` (${built.reused.toLocaleString('en')} unchanged)` : '';
    printDiagnostics(built.site.diagnostics, process.stderr);
    console.log(
      `Built ${countPages(built.site.pages)}${unchanged} into ${options.out} in ${process.uptime().toFixed(1)} s.`,
    );
    console.log(
      `  After gzip: script ${kB(script)}, and up to ${kB(onDemand)} on demand; styles ${kB(styles)}.`,
    );
    console.log(`  Largest page: ${largest.route}, ${kB(largest.bytes)} of HTML before gzip.`);
  } catch (error) {
    if (!(error instanceof SiteFault)) throw error;
    printDiagnostics(error.diagnostics, process.stderr);
    throw new Failure(`Nothing was built: ${tally(error.diagnostics)}.`);
  }
}

const kB = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

/** One line that rewrites itself. Logs and short builds are spared it. */
function statusLine(): { show: Progress; clear: () => void } {
  const { stderr } = process;
  let due = 1000;
  const clear = () => {
    if (stderr.isTTY) stderr.write('\r\u001B[K');
  };
  const show: Progress = (step, done, total) => {
    if (!stderr.isTTY || performance.now() < due) return;
    due = performance.now() + 100;
    clear();
    stderr.write(
      `${step} page ${Math.min(done, total).toLocaleString('en')} of ${total.toLocaleString('en')}`,
    );
  };
  return { show, clear };
}
