// For the tests. A site's own bundle is configured in engine/build/vite-config.ts.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isSlow = (file: string) => /\/tests\/(?:blocks|build|e2e|package|scaffold)\//.test(file);

/** Long files go first, so that no worker is left alone with one at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return files.toSorted(
      ({ moduleId: a }, { moduleId: b }) =>
        Number(isSlow(b)) - Number(isSlow(a)) || statSync(b).size - statSync(a).size,
    );
  }
}

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.ts',
    setupFiles: 'tests/support/file-setup.ts',
    // A worker loads the engine and Playwright once, and not for each file.
    isolate: false,
    // A build in a test's own process must be the one that the command makes, and share its cache.
    env: { NODE_ENV: 'production', QUOIN_CACHE_DIR: join(import.meta.dirname, '.quoin') },
    // Node loads a site's renderer as it is. Transforming it would take seconds.
    server: { deps: { external: [/\.mjs(?:\?|$)/] } },
    // Tests start real browsers, servers and builds. These limits only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    sequence: { sequencer: SlowFirst },
    expect: { poll: { timeout: 15_000 } },
  },
});
