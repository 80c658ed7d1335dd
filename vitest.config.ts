import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Each test file belongs to the first of these that names it. */
const PROJECTS = {
  // These two need programs that `.ci/run` installs.
  cluster: ['tests/cluster/*.test.ts'],
  firefox: ['tests/firefox/*.test.ts'],
  // These two need a build.
  team: ['tests/team/*.test.ts'],
  built: ['tests/{cli,library}/*.test.ts', 'tests/translating/publishing.test.ts'],
  // Held against a brute force, or over many generated stories.
  properties: ['tests/*/{soundness,property,laws}.test.ts'],
  // These replace modules or globals.
  studio: ['tests/studio/*.test.ts', 'tests/editing/examples.test.ts'],
  unit: ['tests/**/*.test.{ts,tsx}'],
};
/** The engine keeps no state, so these files can share one loaded, warm copy of it. */
const SHARING = ['built', 'properties', 'unit'];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: Object.entries(PROJECTS).map(([name, include], at) => ({
      test: {
        name,
        include,
        exclude: Object.values(PROJECTS).slice(0, at).flat(),
        isolate: !SHARING.includes(name),
        testTimeout: 60_000,
        hookTimeout: 120_000,
      },
    })),
  },
});
