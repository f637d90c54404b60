import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { installPackages, onPath } from './debian.js';

const browserNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const shellNames = ['chromium-headless-shell', 'chrome-headless-shell'];

/** The path of a Chromium: the one that QUOIN_CHROMIUM names, one on PATH, or a new install. */
function ensureChromium() {
  const path = named() || findBrowser() || installFromDebian('chromium') || installFromPlaywright();
  if (!path)
    throw new Error('Browser tests need Chromium. Install it, or set QUOIN_CHROMIUM to its path.');
  return path;
}

/**
 * Likewise, but Chromium's headless shell where it can be had. It is the same engine without the
 * browser's own interface, which takes more time to open than most tests take to run.
 */
export function ensureHeadlessShell() {
  return (
    named() ||
    onPath(shellNames) ||
    installFromDebian('chromium-headless-shell') ||
    ensureChromium()
  );
}

export function launchChromium(args = [], executablePath = ensureChromium()) {
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}

function named() {
  const path = process.env.QUOIN_CHROMIUM;
  if (path && !existsSync(path))
    throw new Error(`QUOIN_CHROMIUM names ${path}, which does not exist.`);
  return path;
}

function findBrowser() {
  return onPath(browserNames) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** Each package has a program of its own name. */
function installFromDebian(name) {
  return installPackages(name, 'fonts-liberation') ? onPath([name]) : undefined;
}

function installFromPlaywright() {
  const cli = join(import.meta.dirname, '../node_modules/playwright-core/cli.js');
  execFileSync(process.execPath, [cli, 'install', 'chromium'], { stdio: 'inherit' });
  return findBrowser();
}
