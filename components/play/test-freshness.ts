import { useStore } from 'zustand';
import { useProject, useSummary } from '../studio/context';

/** Whether the tests' results are for the text as it is, and why not. */
export function useTestFreshness(): 'current' | 'running' | 'has errors' {
  const tested = useStore(useProject().tests, ({ revision }) => revision);
  return useSummary(({ errors, validRevision }) => {
    if (errors > 0) return 'has errors';
    return validRevision === tested ? 'current' : 'running';
  });
}
