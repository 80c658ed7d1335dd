import type { ChangeEvent, KeyboardEvent } from 'react';
import type { Draft, FieldProps } from './draft';

export interface LineProps extends FieldProps {
  readonly numeric?: boolean;
}

interface LineInputProps {
  readonly id: string;
  readonly className: string;
  readonly value: string;
  readonly placeholder: string | undefined;
  readonly autoFocus: boolean | undefined;
  readonly readOnly: boolean;
  readonly autoComplete: 'off';
  readonly spellCheck: false;
  readonly inputMode: 'numeric' | undefined;
  readonly 'aria-invalid': boolean;
  /** Undo is the story's while the field holds nothing of its own. */
  readonly 'data-story-text': true | undefined;
  /** Even an empty field may hold something of its own: that it was emptied. */
  readonly 'data-unsaved': true | undefined;
  readonly onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  readonly onBlur: () => void;
}

/** In an input method, Enter only settles the word that is being composed. */
export function isCommitKey({ key, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing;
}

export function isUndoKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey;
}

/** What a plain field and a picker share. */
export function lineInputProps(id: string, props: LineProps, draft: Draft): LineInputProps {
  return {
    id,
    className: 'input',
    value: draft.text,
    placeholder: props.placeholder,
    autoFocus: props.autoFocus,
    readOnly: draft.isReadOnly,
    autoComplete: 'off',
    spellCheck: false,
    inputMode: props.numeric ? 'numeric' : undefined,
    'aria-invalid': !!draft.problem,
    'data-story-text': props.live || draft.isUnsaved ? undefined : true,
    'data-unsaved': draft.isUnsaved || undefined,
    onChange: (event) => draft.type(event.target.value),
    onBlur: () => (props.entry && !draft.text.trim() ? draft.drop() : draft.commit()),
  };
}
