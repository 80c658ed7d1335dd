import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Each test file belongs to the first of these that names it. */
const PROJECTS = {
  // These two need programs that `.ci/run` installs.
  cluster: ['tests/cluster/*.test.ts'],
  firefox: ['tests/firefox/*.test.ts'],
  // This needs a build.
  team: ['tests/team/*.test.ts'],
  // These replace modules or globals.
  mocking: [
    'tests/studio/{comments-private,play-tests,publishing,read-only,switching}.test.ts',
    'tests/editing/examples.test.ts',
  ],
  unit: ['tests/**/*.test.{ts,tsx}'],
};
/** The engine keeps no state and a studio is a value, so the files of any other share one loaded, warm copy of both. */
const ISOLATED = ['cluster', 'mocking'];

/** `--mode quick` leaves these out. As projects of their own, they would load the engine again. */
const SLOW = [
  // These need a build.
  'tests/{cli,library}/*.test.ts',
  'tests/translating/publishing.test.ts',
  // These search whole games, or play and edit at random.
  'tests/*/{soundness,property,laws}.test.ts',
  'tests/{arcs/arcs,audit/transport,characters/audit,chart/chapters,chart/obstacles,graphs/controls,hints/winning}.test.ts',
  'tests/{language/limits,samples/samples,script/reach,script/replies,studio/merging}.test.ts',
];

export default defineConfig(({ mode }) => ({
  test: {
    // Tests of the team server wait on it, which leaves room for one more.
    maxWorkers: availableParallelism() + (mode === 'quick' ? 0 : 1),
    projects: Object.entries(PROJECTS).map(([name, include], at) => ({
      test: {
        name,
        include,
        exclude: [...Object.values(PROJECTS).slice(0, at).flat(), ...(mode === 'quick' ? SLOW : [])],
        isolate: ISOLATED.includes(name),
        globalSetup: name === 'team' ? 'tests/team/empty-data.ts' : [],
        // Compiling and searching make much short-lived garbage.
        execArgv: ['--max-semi-space-size=64'],
        testTimeout: 60_000,
        hookTimeout: 120_000,
      },
    })),
  },
}));
