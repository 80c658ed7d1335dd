import { type JSX, useState } from 'react';
import type { StateRow } from '../../../engine/playtest/details/state';
import { useQuery } from '../../studio/query';
import { Chip } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { Entries, type Entry } from './Entries';

function entryOf({ name, value, before }: StateRow): Entry {
  return { text: name, aside: before === undefined ? value : <Chip tone="score">{`${before} → ${value}`}</Chip> };
}

export default function State(): JSX.Element {
  const [filter, setFilter] = useState('');
  const [around, setAround] = useState(0);
  const list = useQuery('playState', { filter, around });
  return (
    <>
      <TextField live bare label="Filter the state" placeholder="Filter" value={filter} onCommit={setFilter} />
      {list && <Entries label="State" list={list} entry={entryOf} onMissing={setAround} />}
    </>
  );
}
