import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestProject } from 'vitest/node';
import { openFolder } from '../../src/server/database/folder';

declare module 'vitest' {
  interface ProvidedContext {
    emptyData: string;
  }
}

/** A database takes seconds to make, so one is made for the test files to copy. */
export default async function makeEmptyData({ provide }: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'fretboard-team-'));
  await (await openFolder(folder, pathToFileURL('dist/cli/pglite-worker.js'), true)).close();
  provide('emptyData', folder);
  return () => rmSync(folder, { recursive: true });
}
