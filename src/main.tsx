import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@fontsource-variable/source-serif-4';
import '../components/ui/tokens.css';
import '../components/ui/studio-tokens.css';
import '../components/ui/controls.css';
import '../components/ui/overlays.css';
import '../components/shell/shell.css';
import { createRoot } from 'react-dom/client';
import { startProjects } from '../components/files/start';
import { App } from '../components/studio/App';
import { textOf } from '../engine/compiler/text/sources';
import { browserStorage } from './storage/studio-storage';
import { fetchAfterFirstScreen } from './studio/lazy';
import { createStudio } from './studio/studio';
import { startStoryWorker } from './workers/start-story';

const studio = createStudio({ storage: browserStorage(), service: startStoryWorker });
const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

startProjects(studio);
createRoot(root).render(<App studio={studio} />);
fetchAfterFirstScreen(async () => (await import('./offline')).workOffline(studio));

// The text can be had from the console even if every panel fails.
Object.assign(window, {
  fretboard: {
    source(path?: string): string {
      const { project } = studio.getState();
      return project ? textOf(project.document.getState().sources, path) : '';
    },
    settled: async (): Promise<void> => studio.getState().project?.story.settled(),
  },
});
