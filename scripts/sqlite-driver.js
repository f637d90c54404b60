// Gives better-sqlite3 its binary after an install that ran no scripts. Compiling it takes minutes
// where npm cannot download one, so a copy is kept for other clones and later installs.
import { execSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const repository = join(import.meta.dirname, '..');
const driver = join(repository, 'node_modules/better-sqlite3');
const binary = join(driver, 'build/Release/better_sqlite3.node');
const { version } = JSON.parse(readFileSync(join(driver, 'package.json'), 'utf8'));
const key = [version, `abi${process.versions.modules}`, process.platform, process.arch].join('-');
const cached = join(homedir(), '.cache', 'quoin', 'better-sqlite3', `${key}.node`);

if (works()) {
  if (!existsSync(cached)) saveToCache();
} else if (!restoreFromCache()) {
  console.log('Installing the SQLite driver. Without a prebuilt one this takes a few minutes.');
  execSync('npm rebuild better-sqlite3', {
    cwd: repository,
    stdio: 'inherit',
    env: { JOBS: 'max', ...process.env },
  });
  if (!works()) throw new Error('The SQLite driver was installed, but does not load.');
  saveToCache();
}

/** In a process of its own, which a damaged binary may crash. */
function works() {
  const query = "require('better-sqlite3')(':memory:').exec('select 1')";
  return spawnSync(process.execPath, ['--eval', query], { cwd: repository }).status === 0;
}

function restoreFromCache() {
  if (!existsSync(cached)) return false;
  copyWhole(cached, binary);
  return works();
}

function saveToCache() {
  try {
    copyWhole(binary, cached);
  } catch (error) {
    console.warn(`The SQLite driver was not cached: ${error.message}`);
  }
}

/** Another install never sees half a file. */
function copyWhole(from, to) {
  const partial = `${to}.${process.pid}`;
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, partial);
  renameSync(partial, to);
}
