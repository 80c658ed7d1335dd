import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { KeyedRow } from '../../engine/script/listed-row';
import { rowKeeperOf } from '../../src/studio/script-rows';
import { useProject } from '../studio/context';
import { useReadQuery } from '../studio/query';

export interface Script {
  /** Of the story, the stock texts and the side file. */
  readonly rows: readonly KeyedRow[];
  readonly revision: number;
  readonly hasErrors: boolean;
}

/** Nothing until the story service has first answered. */
export function useScript(): Script | undefined {
  const project = useProject();
  const { ofStory, ofSideFile } = rowKeeperOf(project);
  const story = useReadQuery('script', undefined, ({ pages, ...rest }) => ({ ...rest, rows: ofStory(pages) }));
  const side = useStore(project.document, ({ sidecar }) => ofSideFile(sidecar.settings));
  return useMemo(() => story && { ...story, rows: [...story.rows, ...side] }, [story, side]);
}
