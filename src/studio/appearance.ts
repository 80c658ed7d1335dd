import type { Theme, Workspace } from './workspace';

const DARK = '(prefers-color-scheme: dark)';
const STILL = '(prefers-reduced-motion: reduce)';

export function currentTheme({ themeChoice }: Workspace): Theme {
  const choice = themeChoice.get();
  if (choice !== 'system') return choice;
  return matchMedia(DARK).matches ? 'dark' : 'light';
}

/** Ask before animating from code. Style sheets obey by themselves. */
export function motionIsReduced({ lessMotion }: Workspace): boolean {
  return lessMotion.get() || matchMedia(STILL).matches;
}

export function onAppearanceChange({ themeChoice, lessMotion }: Workspace, listener: () => void): () => void {
  const queries = [matchMedia(DARK), matchMedia(STILL)];
  const stops = [themeChoice.subscribe(listener), lessMotion.subscribe(listener)];
  for (const query of queries) query.addEventListener('change', listener);
  return () => {
    for (const stop of stops) stop();
    for (const query of queries) query.removeEventListener('change', listener);
  };
}
