import type { Page } from '@playwright/test';
import { utf8 } from '../../../src/storage/files';
import { DATABASE, memoryProjects, STORE } from '../../../src/storage/project-storage';
import { saveProject } from '../../../src/storage/projects';
import { newId } from '../../../src/storage/records';

/** Has the browser's storage begin with this story, which spares a test the opening of a sample that it does not use. */
export async function storeBeforehand(page: Page, main: string, text: string) {
  const memory = memoryProjects();
  const project = {
    id: newId(),
    revision: newId(),
    summary: { title: '' },
    main,
    files: new Map([[main, utf8(text)]]),
  };
  await saveProject(memory, project, undefined);
  const records = await memory.read(async ({ keys, get }) =>
    Promise.all((await keys('')).map(async (key) => [key, await get(key)] as const)),
  );
  const plain = JSON.stringify(records, (_, value) =>
    value instanceof Uint8Array ? { utf8: new TextDecoder().decode(value) } : value,
  );
  await page.addInitScript(
    ([database, store, json]) => {
      if (location.protocol !== 'http:' || window !== top) return;
      // Only a database that is new is filled, and the studio's own request waits behind this one.
      const request = indexedDB.open(database);
      request.onupgradeneeded = () => {
        const made = request.result.createObjectStore(store);
        const entries = JSON.parse(json, (_, value) =>
          value?.utf8 === undefined ? value : new TextEncoder().encode(value.utf8),
        );
        for (const [key, record] of entries) made.put(record, key);
      };
      request.onsuccess = () => request.result.close();
    },
    [DATABASE, STORE, plain] as const,
  );
}
