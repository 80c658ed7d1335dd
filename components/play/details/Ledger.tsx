import { type JSX, useState } from 'react';
import { counted } from '../../../engine/compiler/text/wording';
import type { LedgerRow } from '../../../engine/playtest/details/ledger';
import { useQuery } from '../../studio/query';
import { Chip } from '../../ui/parts';
import { Entries, type Entry } from './Entries';

function entryOf({ kind, name, owner, worth, turn, rule }: LedgerRow): Entry {
  const isNamedFor = `${name} `.toLowerCase().startsWith(`${owner?.toLowerCase()} `);
  const named = (
    <>
      {owner && !isNamedFor && `${owner}: `}
      <strong>{name}</strong>
    </>
  );
  switch (kind) {
    case 'rank':
      return { text: <Chip tone="score">Rank: {name}</Chip>, aside: `turn ${turn}` };
    case 'open':
      return { text: <span className="muted">○ {named}</span>, aside: counted(worth ?? 0, 'point') };
    case 'repeat':
      return { text: <span className="muted">↻ {named} again: nothing granted</span>, aside: `turn ${turn}` };
    case 'earned':
      return {
        text: (
          <>
            ✓ {named} <span className="muted">{rule}</span>
          </>
        ),
        aside: (
          <>
            turn {turn}
            <strong className="worth">{worth}</strong>
          </>
        ),
      };
  }
}

export function Ledger(): JSX.Element | null {
  const [around, setAround] = useState(0);
  const list = useQuery('playLedger', { around });
  if (!list) return null;
  if (list.total === 0) return <p className="muted">This story has no scores. Add them in the Scores view.</p>;
  return <Entries label="Ledger" list={list} entry={entryOf} onMissing={setAround} />;
}
