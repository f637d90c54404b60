import { join } from 'node:path';
import { repeat, report, repository, run } from './measure.js';

report(
  'check of site-config',
  await repeat(7, () => run('check', join(repository, 'site-config'), '--strict', '--no-cache')),
);
