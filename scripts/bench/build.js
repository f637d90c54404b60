// Cold builds, and rebuilds after an edit to one page. SIZES lists the numbers of pages.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { repeat, report, run, scratch } from './measure.js';
import { retitle, writeSite } from './site.js';

for (const size of (process.env.SIZES ?? '1000,10000').split(',').map(Number)) {
  const site = join(scratch, `site-${size}`);
  writeSite(site, size);
  const cold = await repeat(3, () => {
    rmSync(join(scratch, 'dist'), { recursive: true, force: true });
    return run('build', site, '--no-cache');
  });
  report(`cold build, ${size} pages`, cold);
  await run('build', site);
  const again = await repeat(5, (edit) => {
    retitle(site, `Edit ${edit}`);
    return run('build', site);
  });
  report(`rebuild after one edit, ${size} pages`, again);
}
