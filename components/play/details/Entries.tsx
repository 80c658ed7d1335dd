import type { JSX, ReactNode } from 'react';
import type { Turn } from '../../../engine/playtest/run';
import type { SoundPlay } from '../../../src/studio/play';
import { LongList } from '../../ui/LongList';
import { revealSite } from '../Transcript';

export interface DetailProps {
  readonly play: SoundPlay;
}

export interface Entry {
  readonly site?: number;
  readonly text: ReactNode;
  readonly aside?: ReactNode;
}

export function lastTurn({ turns, seat }: SoundPlay): Turn | undefined {
  return turns.findLast((turn) => turn.seat === seat);
}

interface Props<T> {
  readonly label: string;
  readonly items: readonly T[];
  /** Asked only for the rows in sight. */
  readonly entry: (item: T) => Entry;
}

/** Rows that each lead to a line of the story. */
export function Entries<T>({ label, items, entry }: Props<T>): JSX.Element {
  return (
    <LongList label={label} items={items}>
      {(item) => {
        const { site, text, aside } = entry(item);
        return (
          <>
            <button type="button" className="grow" onClick={() => revealSite(site)}>
              {text}
            </button>
            <span className="muted row" style={{ flex: 'none' }}>
              {aside}
            </span>
          </>
        );
      }}
    </LongList>
  );
}
