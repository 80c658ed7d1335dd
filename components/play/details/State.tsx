import { Pencil } from 'lucide-react';
import { type JSX, useState } from 'react';
import type { StateRow } from '../../../engine/playtest/details/state';
import { settingLine } from '../../../engine/playtest/setting-lines';
import { useProject } from '../../studio/context';
import { useQuery } from '../../studio/query';
import { Chip, IconButton } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { Entries, type Entry } from './Entries';
import { type EditedFact, FactForm } from './FactForm';

export default function State(): JSX.Element {
  const { play } = useProject();
  const [filter, setFilter] = useState('');
  const [around, setAround] = useState(0);
  const [editing, setEditing] = useState<EditedFact & { readonly opener: HTMLElement }>();
  /** Setting a fact moves its row to the top, so the keyboard goes back to the filter and not to the row. */
  const [hasJustSet, setJustSet] = useState(false);
  /** A new list starts at its top, where that row is. */
  const [timesSet, setTimesSet] = useState(0);
  const list = useQuery('playState', { filter, around });

  function entryOf({ name, value, before, fact }: StateRow): Entry {
    const aside = (
      <>
        {before === undefined ? value : <Chip tone="score">{`${before} → ${value}`}</Chip>}
        {fact !== undefined && (
          <IconButton
            icon={Pencil}
            label={`Set ${name}`}
            onClick={({ currentTarget: opener }) => setEditing({ fact, name, value, opener })}
          />
        )}
      </>
    );
    return { text: name, aside };
  }

  function close(isSet: boolean): void {
    if (!isSet) editing?.opener.focus();
    else setTimesSet(timesSet + 1);
    setJustSet(isSet);
    setEditing(undefined);
  }

  return (
    <>
      {editing ? (
        <FactForm
          key={editing.fact}
          edited={editing}
          onSet={(value) => {
            if (value !== editing.value) play.send(settingLine(editing.fact, value));
            close(value !== editing.value);
          }}
          onCancel={() => close(false)}
        />
      ) : (
        <TextField
          isPersonal
          live
          bare
          autoFocus={hasJustSet}
          label="Filter the state"
          placeholder="Filter"
          value={filter}
          onCommit={setFilter}
        />
      )}
      {list && <Entries key={timesSet} label="State" list={list} entry={entryOf} onMissing={setAround} />}
    </>
  );
}
