import { watchFolder } from '../../src/store/projects/folder';
import { startProjects } from '../../src/store/projects/library';
import type { Startup } from '../shell/contributions';

export default (() => {
  watchFolder();
  return startProjects();
}) satisfies Startup;
