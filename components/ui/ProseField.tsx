import { type JSX, useId, useRef } from 'react';
import { Marked } from './parts';
import { type FieldProps, useDraft } from './draft';
import { Labelled } from './fields';

/** Prose is written into the story this often while it is typed, which keeps it within a second of being saved. */
const PROSE_INTERVAL_MS = 500;

export function ProseField(props: FieldProps): JSX.Element {
  const { text, problem, type, commit } = useDraft(props);
  const id = useId();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const onType = (typed: string): void => {
    type(typed);

    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      // Half a marker would be written as text, and an empty field would take its line away.
      const now = (document.getElementById(id) as HTMLTextAreaElement | null)?.value ?? '';
      if (now.trim() === '' || /\{[^}]*$/.test(now)) return;
      commit(undefined, true);
    }, PROSE_INTERVAL_MS);
  };
  return (
    <Labelled id={id} {...props} problem={problem}>
      <div className="prose-field">
        <div className="input" aria-hidden>
          <Marked text={`${text} `} />
        </div>
        <textarea
          id={id}
          className="input"
          value={text}
          placeholder={props.placeholder}
          aria-invalid={!!problem}
          onChange={(event) => onType(event.target.value)}
          onBlur={() => commit()}
        />
      </div>
    </Labelled>
  );
}
