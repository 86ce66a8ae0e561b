import { defineConfig } from 'vitest/config';

// No test judges speed, so these limits only catch a hang.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, setupFiles: ['test/support/seed.mjs'] };

export default defineConfig({
  test: {
    projects: [
      { test: { ...patience, name: 'core', include: ['test/**/*.test.mjs'], exclude: ['test/ecosystem/**'] } },
      { test: { ...patience, name: 'ecosystem', include: ['test/ecosystem/*.test.mjs'] } },
    ],
  },
});
