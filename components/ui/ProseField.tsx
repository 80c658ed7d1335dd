import { type JSX, useId, useRef } from 'react';
import { Marked } from './parts';
import { type FieldProps, useDraft } from './draft';
import { Labelled } from './fields';

/** Prose is written into the story this often while it is typed, which keeps it within a second of being saved. */
const PROSE_INTERVAL_MS = 500;

/** Half a marker would be written as text, and an empty field would take its line away. */
const canBeWritten = (text: string): boolean => text.trim() !== '' && !/\{[^}]*$/.test(text);

export function ProseField(props: FieldProps): JSX.Element {
  const { text, problem, type, commit, commitSoon } = useDraft(props);
  const id = useId();
  const isWriting = useRef(false);
  const keepWriting = async (): Promise<void> => {
    let now: string;
    do {
      await new Promise((done) => setTimeout(done, PROSE_INTERVAL_MS));
      now = (document.getElementById(id) as HTMLTextAreaElement | null)?.value ?? '';
    } while (canBeWritten(now) && (await commitSoon()));
  };
  const onType = (typed: string): void => {
    type(typed);
    if (isWriting.current) return;
    isWriting.current = true;
    void keepWriting().finally(() => (isWriting.current = false));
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
