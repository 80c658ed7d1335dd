import { create } from 'zustand';

/** The folder that the open project saves to, and whether it holds the latest work. */
export const useFolder = create<{ readonly name: string | undefined; readonly isCurrent: boolean }>(() => ({
  name: undefined,
  isCurrent: false,
}));

export function canUseFolders(): boolean {
  return 'showDirectoryPicker' in window;
}
