import type { JSX } from 'react';
import type { NodeRef } from '../../engine/service/references';
import { playTo } from '../../src/studio/play-to';
import { useProject } from '../studio/context';

export function PlayToHere({ line }: { readonly line: NodeRef }): JSX.Element {
  const project = useProject();
  return (
    <button type="button" className="chip tone-score" onClick={() => playTo(project, line)}>
      ▶ Play to here
    </button>
  );
}
