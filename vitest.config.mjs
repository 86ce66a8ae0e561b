import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// No test judges speed, so these limits only catch a hang.
const patience = {
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 90_000 } },
  setupFiles: ['test/support/seed.mjs'],
};

// Modules that Vitest loads are two or three times slower. So unless it has to follow them, to watch or to measure
// coverage, an import of the source gets the copy that compile.mjs has just renewed, and Node loads that.
const isPlainRun = process.argv.includes('run') && !process.argv.includes('--coverage');
const native = isPlainRun && {
  alias: [
    {
      find: /^[./]+\/src\/(?!web\/)(.*)\.ts$/,
      replacement: `${fileURLToPath(new URL('dist', import.meta.url))}/$1.js`,
    },
  ],
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/compile.mjs',
    // The default leaves a core idle, and so does a test that waits for a time-out.
    maxWorkers: '150%',
    // Only threads and processes load these files, so no test imports them.
    watchTriggerPatterns: [
      { pattern: /src\/cli/, testsToRun: () => 'test/process/cli.test.mjs' },
      { pattern: /src\/pool\/worker/, testsToRun: () => 'test/http/streams.test.mjs' },
    ],
    coverage: { include: ['src/**/*.ts'], exclude: ['src/web/**', '**/assembly/**', '**/*.generated.ts'] },
    projects: [
      {
        test: {
          ...patience,
          ...native,
          name: 'core',
          include: ['test/**/*.test.mjs'],
          exclude: ['test/ecosystem/**'],
          // The files share their modules, which are then loaded and optimised once.
          isolate: false,
          // Loading certificates doubles the time that Node takes to start, and these tests use no TLS.
          env: { NODE_EXTRA_CA_CERTS: '' },
        },
      },
      { test: { ...patience, name: 'ecosystem', include: ['test/ecosystem/*.test.mjs'] } },
      {
        test: {
          ...patience,
          name: 'firefox',
          include: ['test/ecosystem/play-*.test.mjs'],
          // Firefox is driven slowly, and these have little to do with a browser's own ways.
          exclude: ['test/ecosystem/play-{games,teaching,variants}.test.mjs'],
          env: { TEST_BROWSER: 'firefox' },
        },
      },
    ],
  },
});
