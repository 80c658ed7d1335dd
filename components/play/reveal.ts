import { revealSite } from '../../src/studio/sites';
import { useProject } from '../studio/context';

/** Gives the way from a site of a revision that was played to its line. Stock wording has no site. */
export function useReveal(revision: number): (site: number | undefined) => void {
  const project = useProject();
  return (site) => void (site !== undefined && revealSite(project, { site, revision }, 'play'));
}
