import { type Context, createContext, use, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { currentTheme, onAppearanceChange } from '../../src/studio/appearance';
import type { Project } from '../../src/studio/project';
import type { SelectionState } from '../../src/studio/selection';
import type { Summary } from '../../src/studio/story/story';
import type { Studio } from '../../src/studio/studio';
import type { Theme } from '../../src/studio/workspace';

export const StudioContext: Context<Studio | undefined> = createContext<Studio | undefined>(undefined);
export const ProjectContext: Context<Project | undefined> = createContext<Project | undefined>(undefined);

const neverChanges = () => (): void => undefined;

export function useStudio(): Studio {
  const studio = use(StudioContext);
  if (!studio) throw new Error('This component is outside any studio.');
  return studio;
}

/** The workspace is mounted afresh for each project, so within it this never changes. */
export function useProject(): Project {
  const project = use(ProjectContext);
  if (!project) throw new Error('No project is open.');
  return project;
}

export function useSummary<T>(selector: (summary: Summary) => T): T {
  return useStore(useProject().story, selector);
}

export function useSelection<T>(selector: (state: SelectionState) => T): T {
  return useStore(useProject().selection, selector);
}

export function useTheme(): Theme {
  const { workspace } = useStudio();
  return useSyncExternalStore(
    (listener) => onAppearanceChange(workspace, listener),
    () => currentTheme(workspace),
  );
}

/** Whether the open project, if there is one, was opened with a comment link. */
export function useIsReadOnly(): boolean {
  const project = use(ProjectContext);
  return useSyncExternalStore(project?.team.subscribe ?? neverChanges, () => project?.edits.isReadOnly() ?? false);
}
