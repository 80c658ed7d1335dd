import { registerSW } from 'virtual:pwa-register';
import { flushDrafts } from './store/drafts';
import { showNotice } from './store/notices';
import { saveNow } from './store/projects/saving';

/** Keeps a copy of the studio in the browser. An update waits to be asked for, so that it never interrupts an edit. */
export function workOffline(): void {
  const reload = async (): Promise<void> => {
    flushDrafts();
    if (await saveNow()) await update();
  };
  const update = registerSW({
    onNeedRefresh: () =>
      showNotice({
        id: 'update',
        message: 'A newer Fretboard is ready.',
        actions: [{ label: 'Save and reload', run: () => void reload() }],
      }),
  });
}
