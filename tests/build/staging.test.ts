import { mkdirSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../engine/build/build.ts';
import { withStaging } from '../../engine/build/staging.ts';
import { page } from '../dev/support.ts';
import { quoin } from '../support/command.ts';
import { readFolder, tempFolder, tempSite, writeFiles } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const themed = (radius) =>
  tempSite({ '_site.yaml': { name: 'Example', theme: { radius } }, 'index.yaml': page('Home') });
const into = (site, out, rest = {}) => build(site, { out, base: '/', cache: true, ...rest });

test('builds that start together into one folder leave one of them, whole', async () => {
  const sites = [themed(1), themed(2), themed(3)];
  const alone = [];
  for (const site of sites) alone.push(readFolder(await buildSite(site)));
  const out = await buildSite(sites[0]);

  const runs = await Promise.all(sites.map((site) => quoin(['build', site, '--out', out])));

  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(alone).toContainEqual(readFolder(out));
});

test('a build waits for the one that is writing, and says so', async () => {
  const [site, out] = [themed(1), tempFolder()];
  const waiting = [];
  await withStaging(out, undefined, async () => {
    await new Promise((onWait) => void waiting.push(into(site, out, { onWait })));
    expect(readdirSync(out).filter((name) => !name.startsWith('.'))).toEqual([]);
  });
  await Promise.all(waiting);
  expect(readdirSync(out)).toEqual(['public', 'server']);
});

// Kills the command just before its nth rename in the output.
const killAtRename = `
  const fs = require('node:fs');
  const { renameSync } = fs;
  let left = Number(process.env.RENAMES);
  fs.renameSync = (from, to) => {
    if ((from + to).includes('.building-') && left-- === 0) process.kill(process.pid, 'SIGKILL');
    renameSync(from, to);
  };
  require('node:module').syncBuiltinESMExports();`;

test.for([0, 1, 2, 3, 4])(
  'after a kill at rename %i, the next build just works',
  async (renames) => {
    const site = themed(2);
    const out = await buildSite(themed(1));
    writeFiles(out, { 'notes.txt': 'mine' });
    const killer = join(tempFolder({ 'kill.cjs': killAtRename }), 'kill.cjs');
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(killer)}`, RENAMES: String(renames) };
    expect((await quoin(['build', site, '--out', out], { env })).status).not.toBe(0);
    expect(readdirSync(out).filter((name) => name.startsWith('.building-'))).toHaveLength(1);

    await into(site, out);

    expect(readFolder(out)).toEqual({ ...readFolder(await buildSite(site)), 'notes.txt': 'mine' });
    expect(readdirSync(out)).toEqual(['notes.txt', 'public', 'server']);
  },
);

test('what the first release or a silent machine left is cleared', async () => {
  const out = await buildSite(themed(1));
  const debris = ['.building-a1B2c3', '.building-elsewhere-1-a1B2c3'].map((name) =>
    join(out, name),
  );
  for (const folder of debris) mkdirSync(folder);
  utimesSync(debris[1], 0, 0);
  await into(themed(2), out);
  expect(readdirSync(out)).toEqual(['public', 'server']);
});

test('a build whose folder was cleared by another publishes nothing', async () => {
  const out = await buildSite(themed(1));
  const before = readFolder(out);
  const overtaken = withStaging(out, undefined, async (folder, commit) => {
    rmSync(folder, { recursive: true });
    writeFiles(folder, { 'public/half.html': '' });
    commit();
  });
  await expect(overtaken).rejects.toThrow('Another build has taken over');
  expect(readFolder(out)).toEqual(before);
});

test.for([0, 1, 2, 4])(
  'after a kill at rename %i of a rebuild that keeps pages, the next build just works',
  async (renames) => {
    const site = themed(1);
    writeFiles(site, { 'gone.yaml': page('Gone'), 'edited.yaml': page('Before') });
    const out = join(tempFolder(), 'dist');
    await quoin(['build', site, '--out', out]);
    rmSync(join(site, 'gone.yaml'));
    writeFiles(site, { 'edited.yaml': page('After') });
    const killer = join(tempFolder({ 'kill.cjs': killAtRename }), 'kill.cjs');
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(killer)}`, RENAMES: String(renames) };
    expect((await quoin(['build', site, '--out', out], { env })).status).not.toBe(0);
    expect(readFolder(out)['public/index.html']).toContain('Home');

    expect((await into(site, out)).reused).toBeGreaterThan(0);

    expect(readFolder(out)).toEqual(readFolder(await buildSite(site)));
  },
);
