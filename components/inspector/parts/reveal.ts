import type { NodeRef } from '../../../engine/service/references';
import { useProject } from '../../studio/context';

/** Gives the way to go to another line, in whichever view can show it or in the one named. */
export function useReveal(): (node: NodeRef, view?: string) => void {
  const { selection } = useProject();
  return (node, view) => selection.reveal(node, 'inspector', view);
}
