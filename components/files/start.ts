import { fetchAfterFirstScreen } from '../../src/studio/later';
import { startProjects } from '../../src/studio/projects/library';
import type { Startup } from '../shell/contributions';

export default (() => {
  fetchAfterFirstScreen(async () => (await import('../../src/studio/projects/folder')).watchFolder());
  return startProjects();
}) satisfies Startup;
