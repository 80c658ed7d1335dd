import { useSyncExternalStore } from 'react';
import { boolean, picklist } from 'valibot';
import { definePreference, type Preference } from './preferences';

export type Theme = 'light' | 'dark';

export const themeChoice: Preference<Theme | 'system'> = definePreference(
  'theme',
  picklist(['system', 'light', 'dark']),
  'system',
);
/** Reduces motion even where the system does not ask for that. */
export const lessMotion: Preference<boolean> = definePreference('less-motion', boolean(), false);

const DARK = matchMedia('(prefers-color-scheme: dark)');
const STILL = matchMedia('(prefers-reduced-motion: reduce)');

export function currentTheme(): Theme {
  const choice = themeChoice.get();
  if (choice !== 'system') return choice;
  return DARK.matches ? 'dark' : 'light';
}

/** Ask before animating from code. Style sheets obey by themselves. */
export function motionIsReduced(): boolean {
  return lessMotion.get() || STILL.matches;
}

export function onAppearanceChange(listener: () => void): () => void {
  const queries = [DARK, STILL];
  const stops = [themeChoice.subscribe(listener), lessMotion.subscribe(listener)];
  for (const query of queries) query.addEventListener('change', listener);
  return () => {
    for (const stop of stops) stop();
    for (const query of queries) query.removeEventListener('change', listener);
  };
}

export function useTheme(): Theme {
  return useSyncExternalStore(onAppearanceChange, currentTheme);
}
