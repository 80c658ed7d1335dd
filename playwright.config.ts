import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { findBrowser } from './tests/e2e/support/browser';

const port = Number(process.env.PORT ?? 4180);
/** Aims the tests at a studio that is already running, in place of the build in dist/studio. */
const running = process.env.STUDIO_URL;
const baseURL = running ?? `http://127.0.0.1:${port}/`;
const patience = Number(process.env.PATIENCE_MS ?? 30_000);

/** Drawing in software is cheaper than imitating a GPU, and a test's page is gone before optimising most code would pay. */
const THRIFT = [
  '--disable-gpu',
  '--js-flags=--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=60000',
];

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  // A test spends about a fifth of its time waiting, which one more can use.
  workers: availableParallelism() + 1,
  fullyParallel: true,
  forbidOnly: true,
  snapshotPathTemplate: '{testDir}/expected/{arg}{ext}',
  timeout: 180_000,
  expect: { timeout: patience },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1600, height: 950 },
    actionTimeout: patience,
    screenshot: 'only-on-failure',
    // Each would copy the whole studio. The tests of working offline allow them.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser(), args: THRIFT },
  },
  webServer: running
    ? undefined
    : { command: `node dist/cli/fretboard.js --port ${port}`, url: baseURL, timeout: 120_000 },
});
