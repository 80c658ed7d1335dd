import { type JSX, useState } from 'react';
import { describeSlot } from '../../../engine/runtime/status';
import { worldOf } from '../../../src/studio/play';
import { TextField } from '../../ui/TextField';
import { Chip } from '../../ui/parts';

import { type DetailProps, Entries, type Entry, lastTurn } from './Entries';

export default function State({ play }: DetailProps): JSX.Element {
  const [filter, setFilter] = useState('');
  const world = worldOf(play)!;
  const changes = lastTurn(play)?.changes ?? new Map<number, number>();
  const slots = world.game.slots.descriptors
    .map((descriptor, slot) => ({ ...descriptor, slot }))
    .filter(
      ({ role, name, kind, slot, entity }) =>
        role === 'world' &&
        name.toLowerCase().includes(filter.toLowerCase()) &&
        (kind !== 'place' || !['room', 'region', 'door'].includes(world.game.things[entity ?? slot]!.kind)),
    );
  const isChanged = (slot: number): boolean => changes.has(slot) && changes.get(slot) !== world.get(slot);
  slots.sort((a, b) => Number(isChanged(b.slot)) - Number(isChanged(a.slot)));
  const entry = ({ name, slot, site, entity }: (typeof slots)[number]): Entry => {
    const now = describeSlot(world, slot, world.get(slot));
    return {
      site: site ?? world.game.things[entity ?? -1]?.entity.site,
      text: name.replace('.', ' · '),
      aside: isChanged(slot) ? (
        <Chip tone="score">
          {describeSlot(world, slot, changes.get(slot)!)} → {now}
        </Chip>
      ) : (
        now
      ),
    };
  };
  return (
    <>
      <TextField live bare label="Filter the state" placeholder="Filter" value={filter} onCommit={setFilter} />
      <Entries label="State" items={slots} entry={entry} />
    </>
  );
}
