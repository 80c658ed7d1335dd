import { fetchAfterFirstScreen } from '../../src/studio/lazy';
import { guardClosing } from '../../src/studio/projects/closing';
import { openFirstProject } from '../../src/studio/projects/library';
import type { Studio } from '../../src/studio/studio';
import { withTogether } from '../studio/together';

/** Follows a team's link if the address is one. Its token is a key, and is left in neither the bar nor the tab's history. */
function takeLink(studio: Studio): boolean {
  const { hash, pathname, search } = location;
  if (!hash.startsWith('#team=')) return false;
  const { project } = studio.getState();
  history.replaceState(null, '', project ? `#${project.id}` : pathname + search);
  const starting = withTogether(studio, ({ openLink }) => openLink(studio, hash));
  if (!project) studio.setState({ starting });
  return true;
}

/** Opens the first project, and ties each that is opened to the page. */
export function startProjects(studio: Studio): void {
  studio.eachProject((project) => {
    guardClosing(project);
    // Each tab comes back to its own project.
    history.replaceState(null, '', `#${project.id}`);
  });
  fetchAfterFirstScreen(async () => studio.eachProject((await import('../../src/studio/projects/folder')).watchFolder));
  addEventListener('hashchange', () => takeLink(studio));
  if (!takeLink(studio)) void openFirstProject(studio, location.hash.slice(1));
}
