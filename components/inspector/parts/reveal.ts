import type { TextRef } from '../../../engine/service/references';
import { useProject } from '../../studio/context';

/** Gives the way to go to another line, in whichever view can show it or in the one named. */
export function useReveal(): (node: TextRef, view?: string) => void {
  const { selection } = useProject();
  return (node, view) => selection.reveal(node, 'inspector', view);
}
