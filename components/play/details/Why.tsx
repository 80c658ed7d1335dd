import { type JSX, useState } from 'react';
import type { WhyRow } from '../../../engine/playtest/details/why';
import { useQuery } from '../../studio/query';
import { Chip } from '../../ui/parts';
import { Entries, type Entry } from './Entries';

const TONES = {
  ran: 'success',
  succeeded: 'success',
  refused: 'danger',
  skipped: 'neutral',
  spent: 'neutral',
} as const;

function entryOf({ owner, text, command, message, within, failed, outcome, note }: WhyRow): Entry {
  return {
    text: (
      <>
        {owner && <span className="muted">{owner}: </span>}
        {text}{' '}
        {command && (
          <>
            <strong>{command.action}</strong> {command.parts}
          </>
        )}
        {message && <span className="mono">{message}</span>}
        {within && (
          <span className="muted" style={{ display: 'block' }}>
            under: {within}
          </span>
        )}
        {failed !== undefined && (
          <span className="toned tone-danger" style={{ display: 'block' }}>
            false: {failed}
          </span>
        )}
      </>
    ),
    aside: outcome ? <Chip tone={TONES[outcome]}>{outcome}</Chip> : note,
  };
}

export default function Why(): JSX.Element | null {
  const [around, setAround] = useState(0);
  const list = useQuery('playWhy', { around });
  return list ? <Entries label="Why" list={list} entry={entryOf} onMissing={setAround} /> : null;
}
