import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, testTimeout: 60_000, hookTimeout: 120_000 },
});

// The team's tests start servers. The last two projects need programs that `.ci/run` installs.
export default defineConfig({
  test: {
    projects: [
      project('unit', ['tests/**/*.test.{ts,tsx}'], ['tests/team/**', 'tests/cluster/**', 'tests/firefox/**']),
      project('team', ['tests/team/*.test.ts']),
      project('firefox', ['tests/firefox/*.test.ts']),
      project('cluster', ['tests/cluster/*.test.ts']),
    ],
  },
});
