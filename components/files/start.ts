import { fetchAfterFirstScreen } from '../../src/studio/lazy';
import { guardClosing } from '../../src/studio/projects/closing';
import { openFirstProject } from '../../src/studio/projects/library';
import type { Studio } from '../../src/studio/studio';

/** Opens the first project, and ties each that is opened to the page. */
export function startProjects(studio: Studio): void {
  studio.eachProject((project) => {
    guardClosing(project);
    // Each tab comes back to its own project.
    history.replaceState(null, '', `#${project.id}`);
  });
  fetchAfterFirstScreen(async () => studio.eachProject((await import('../../src/studio/projects/folder')).watchFolder));
  void openFirstProject(studio, location.hash.slice(1));
}
