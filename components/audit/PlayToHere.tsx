import type { JSX } from 'react';
import { playTo } from '../../src/studio/audit';

export function PlayToHere({ site }: { readonly site: number }): JSX.Element {
  return (
    <button type="button" className="chip tone-score" onClick={() => playTo(site)}>
      ▶ Play to here
    </button>
  );
}
