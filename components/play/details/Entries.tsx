import { type JSX, type ReactNode, useEffect } from 'react';
import type { Rows, SitedRow } from '../../../engine/playtest/details/rows';
import { LongList } from '../../ui/LongList';
import { useReveal } from '../reveal';

export interface Entry {
  readonly text: ReactNode;
  readonly aside?: ReactNode;
}

interface Props<Row extends SitedRow> {
  readonly label: string;
  readonly list: Rows<Row>;
  readonly entry: (row: Row) => Entry;
  /** A row has been scrolled to that `list` lacks. */
  readonly onMissing: (index: number) => void;
}

function Missing({
  index,
  onMissing,
}: {
  readonly index: number;
  readonly onMissing: (index: number) => void;
}): string {
  useEffect(() => onMissing(index), [index, onMissing]);
  return '…';
}

/** Rows that each lead to a line of the story. */
export function Entries<Row extends SitedRow>({ label, list, entry, onMissing }: Props<Row>): JSX.Element {
  const { revision, total, from, rows } = list;
  const reveal = useReveal(revision);
  return (
    <LongList label={label} items={Array.from({ length: total }, (_, index) => index)}>
      {(index) => {
        const row = rows[index - from];
        if (!row) return <Missing index={index} onMissing={onMissing} />;
        const { text, aside } = entry(row);
        return (
          <>
            <button type="button" className="grow" onClick={() => reveal(row.site)}>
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
