import { fetchAfterFirstScreen } from '../../src/store/later';
import { startProjects } from '../../src/store/projects/library';
import type { Startup } from '../shell/contributions';

export default (() => {
  fetchAfterFirstScreen(async () => (await import('../../src/store/projects/folder')).watchFolder());
  return startProjects();
}) satisfies Startup;
