import { type ComponentProps, type ComponentType, type JSX, useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import type { Studio } from '../../src/studio/studio';
import type * as Screens from '../team/together';
import { useProject } from './context';

// The places for a team's screens. These are fetched only for a shared project, or when Share is asked for.

type Parts = typeof Screens.PARTS;

const loaded = createStore<{ parts?: Parts; hasFailed?: boolean }>(() => ({}));

async function loadTogether(): Promise<typeof Screens> {
  try {
    const screens = await import('../team/together');
    loaded.setState({ parts: screens.PARTS, hasFailed: false });
    return screens;
  } catch {
    loaded.setState({ hasFailed: true });
    throw new Error('The part of Fretboard for teams could not be fetched. Reload the page once you are online.');
  }
}

export function withTogether(studio: Studio, run: (screens: typeof Screens) => unknown): Promise<unknown> {
  return loadTogether().then(run, ({ message }: Error) => studio.notices.toast(message, { tone: 'danger' }));
}

export function useIsShared(): boolean {
  return useStore(useProject().team, ({ membership }) => membership !== undefined);
}

/** Draws one of the team's parts if the project is shared, and otherwise nothing. */
export function Together<Name extends keyof Parts>({
  part,
  ...props
}: { readonly part: Name } & ComponentProps<Parts[Name]>): JSX.Element | null {
  const [isShared, { parts, hasFailed }] = [useIsShared(), useStore(loaded)];
  useEffect(() => void (isShared && !parts && loadTogether().catch(() => undefined)), [isShared, parts]);
  if (!isShared) return null;
  if (!parts) return hasFailed && part === 'status' ? <span className="problem">Reload to see the team</span> : null;
  const Part = parts[part] as ComponentType<object>;
  return <Part {...props} />;
}
