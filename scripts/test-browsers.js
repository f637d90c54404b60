// Runs a visitor's journey in Firefox and in WebKit. As root on Debian it installs them.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installPackages, onPath } from './debian.js';

// WebKit plays video through GStreamer, which needs these to read MP4 and H.264.
const codecs = ['gstreamer1.0-plugins-good', 'gstreamer1.0-libav', 'gstreamer1.0-gl'];
const packages = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', ...codecs];
const findFirefox = () => onPath(['firefox-esr', 'firefox']);
const hasAll = () => findFirefox() && onPath(['WebKitWebDriver']) && onPath(['xvfb-run']);

if (!hasAll() && !(installPackages(...packages) && hasAll())) {
  console.error(`These tests need Debian's packages, or their equals: ${packages.join(' ')}`);
  process.exit(1);
}

const vitest = join(import.meta.dirname, '../node_modules/vitest/vitest.mjs');
const { status } = spawnSync(
  'xvfb-run',
  [
    '-a',
    '-s',
    '-screen 0 1440x1000x24',
    process.execPath,
    vitest,
    'run',
    'tests/browsers/journey',
    ...process.argv.slice(2),
  ],
  {
    stdio: 'inherit',
    env: { ...process.env, QUOIN_FIREFOX: findFirefox() },
  },
);
process.exitCode = status ?? 1;
