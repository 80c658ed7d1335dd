import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@fontsource-variable/source-serif-4';
import '../components/ui/tokens.css';
import '../components/ui/controls.css';
import '../components/shell/shell.css';
import { createRoot } from 'react-dom/client';
import { registerSW } from 'virtual:pwa-register';
import { startups } from '../components/shell/registry';
import { Studio } from '../components/shell/Studio';
import { textOf } from '../engine/text/sources';
import { useDocument } from './store/document';
import { flushDrafts } from './store/drafts';
import { showNotice } from './store/notices';
import { saveNow } from './store/projects/saving';

for (const startup of startups()) startup();
createRoot(document.getElementById('root')!).render(<Studio />);

// An update waits to be asked for, so that it never interrupts an edit.
const update = registerSW({
  onNeedRefresh: () =>
    showNotice({
      id: 'update',
      message: 'A newer Fretboard is ready.',
      actions: [
        {
          label: 'Save and reload',
          run: () => void (flushDrafts(), saveNow().then((isSaved) => (isSaved ? update() : undefined))),
        },
      ],
    }),
});

// The text can be had from the console even if every panel fails.
Object.assign(window, { fretboard: { source: (path?: string) => textOf(useDocument.getState().sources, path) } });
