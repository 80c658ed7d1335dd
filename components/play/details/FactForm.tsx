import { type JSX, useId, useState } from 'react';
import { useQuery } from '../../studio/query';
import { Button } from '../../ui/parts';

export interface EditedFact {
  readonly fact: string;
  readonly name: string;
  readonly value: string;
}

interface Props {
  readonly edited: EditedFact;
  readonly onSet: (value: string) => void;
  readonly onCancel: () => void;
}

/** Nothing is set until it is submitted, since the arrow keys change a list's value at every step. */
export function FactForm({ edited: { fact, name, value: first }, onSet, onCancel }: Props): JSX.Element {
  const choices = useQuery('factChoices', { fact });
  const [value, setValue] = useState(first);
  const field = { id: useId(), className: 'input grow', autoFocus: true, required: true, value };
  return (
    <form
      className="row fact-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSet(value);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        onCancel();
      }}
    >
      <label htmlFor={field.id} className="truncate" title={name}>
        {name}
      </label>
      {choices && 'values' in choices && (
        <select {...field} onChange={(event) => setValue(event.target.value)}>
          {[...new Set([...choices.values, first])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
      {choices && 'min' in choices && (
        <input
          {...field}
          {...choices}
          type="number"
          onFocus={(event) => event.target.select()}
          onChange={(event) => setValue(event.target.value)}
        />
      )}
      <Button look="primary small" type="submit" disabled={!choices}>
        Set
      </Button>
      <Button look="small" onClick={onCancel}>
        Cancel
      </Button>
    </form>
  );
}
