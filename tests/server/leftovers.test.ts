import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../engine/server/store/backup.ts';
import { leadWriter } from '../../engine/server/store/write.ts';
import { bin, cleanEnv } from '../support/command.ts';
import { tempFolder, writeFiles } from '../support/folders.ts';
import { startServer } from './support/server.ts';
import { aFile, aLead, newPlace, newStore, openAt, pdf } from './support/stores.ts';

test.for(['backup', 'restore'])('Ctrl-C in %s leaves no copy of a file', async (command) => {
  const [place, folder, file] = [
    await newPlace(),
    tempFolder(),
    join(tempFolder(), 'whole.sqlite'),
  ];
  const store = await openAt(place);
  for (let n = 0; n < 20; n++) await leadWriter(store)(aLead({ files: [aFile(pdf(2e6, `${n}`))] }));
  await backUp(store, file);
  const args =
    command === 'backup'
      ? [join(folder, 'copy.sqlite'), '--data', place.data]
      : [file, '--data', tempFolder()];
  const watcher = watch(folder);
  const child = spawn(process.execPath, [bin, 'leads', command, ...args], {
    env: { ...cleanEnv, TMPDIR: folder },
  });
  await once(watcher, 'change');
  watcher.close();
  const hasCopy = () =>
    readdirSync(folder).some((name) => existsSync(join(folder, name, 'leads.sqlite')));
  await expect.poll(hasCopy, { interval: 1 }).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(folder)).toEqual([]);
});

test('a backup clears away what a killed one left, and not what a running one is writing', async () => {
  const [dead, running] = [spawnSync(process.execPath, ['-v']).pid, process.ppid];
  const folder = tempFolder({
    [`.quoin-${dead}-aB3dE6/leads.sqlite`]: 'a CV',
    '.quoin-aB3dE6/leads.sqlite': 'a CV',
    [`.quoin-${running}-aB3dE6/leads.sqlite`]: 'a CV',
    '.quoin-cached/other': 'not ours',
  });
  await backUp(await newStore(), join(folder, 'copy.sqlite'));
  expect(readdirSync(folder)).toEqual([`.quoin-${running}-aB3dE6`, '.quoin-cached', 'copy.sqlite']);
});

test('a server clears away the empty files of uploads that a kill cut off', async () => {
  const place = await newPlace();
  const name = `.upload-${randomUUID()}`;
  writeFiles(place.data, { [name]: '' });
  await startServer({ place });
  expect(readdirSync(place.data)).not.toContain(name);
});
