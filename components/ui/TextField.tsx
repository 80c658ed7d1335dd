import { type JSX, useId } from 'react';
import { useDraft } from './draft';
import { Labelled } from './fields';
import { isCommitKey, isUndoKey, lineInputProps, type LineProps } from './line-input';
import { Picker, type PickerProps } from './Picker';

function PlainField(props: LineProps): JSX.Element {
  const draft = useDraft(props);
  const id = useId();
  return (
    <Labelled id={id} {...props} problem={draft.problem}>
      <input
        {...lineInputProps(id, props, draft)}
        onKeyDown={(event) => {
          if (props.live) return;
          if (event.key === 'Escape') draft.drop();
          const act = isCommitKey(event) ? draft.commit : isUndoKey(event) && draft.drop;
          if (!act) return;
          event.preventDefault();
          act();
        }}
      />
    </Labelled>
  );
}

/** A line of text, with a list to pick from where `options` are given. */
export function TextField({ options, ...props }: LineProps & Partial<PickerProps>): JSX.Element {
  return options ? <Picker {...props} options={options} /> : <PlainField {...props} />;
}
