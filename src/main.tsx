import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@fontsource-variable/source-serif-4';
import '../components/ui/tokens.css';
import '../components/ui/controls.css';
import '../components/shell/shell.css';
import { createRoot } from 'react-dom/client';
import { startups } from '../components/shell/registry';
import { Studio } from '../components/shell/Studio';
import { textOf } from '../engine/compiler/text/sources';
import { useDocument } from './studio/document';
import { fetchAfterFirstScreen } from './studio/later';

for (const startup of startups()) startup();
createRoot(document.getElementById('root')!).render(<Studio />);

fetchAfterFirstScreen(async () => (await import('./offline')).workOffline());

// The text can be had from the console even if every panel fails.
Object.assign(window, { fretboard: { source: (path?: string) => textOf(useDocument.getState().sources, path) } });
