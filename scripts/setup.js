// Installs the packages if they are missing or out of date, and compiles the command line.
// It imports none of them, since it runs on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesOf = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
const installed = packagesOf('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) =>
  path && !optional && installed[path]?.version !== version;

const run = (command) => execSync(command, { stdio: 'inherit' });

if (Object.entries(packagesOf('package-lock.json')).some(isMissing)) {
  console.log('Installing packages.');
  // Only the SQLite driver has an install script, and the next step stands in for it.
  run('npm ci --include=dev --ignore-scripts');
}
await import('./sqlite-driver.js');
run('npm run --silent compile');
