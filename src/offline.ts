import { registerSW } from 'virtual:pwa-register';
import type { Studio } from './studio/studio';

/** Keeps a copy of the studio in the browser. Each tab takes an update only when asked, and only with its work kept. */
export function workOffline(studio: Studio): void {
  let registration: ServiceWorkerRegistration | undefined;

  async function reload(): Promise<void> {
    const { project } = studio.getState();
    if (project && !(await project.closing.saveForReload())) {
      return studio.notices.toast(
        'The page was not reloaded, because your work is not saved. Download the project first.',
        {
          tone: 'danger',
        },
      );
    }
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    // More may be typed while the update takes over, so the work is saved again.
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && void reload());
    await update();
  }

  const offer = (): void =>
    studio.notices.show({
      id: 'update',
      message: 'A newer Fretboard is ready.',
      actions: [{ label: 'Save and reload', run: () => void reload() }],
    });
  const update = registerSW({
    onRegisteredSW: (_, registered) => (registration = registered),
    onNeedRefresh: offer,
    // Left to itself, the library reloads every tab as soon as one takes the update.
    onNeedReload: offer,
  });
}
