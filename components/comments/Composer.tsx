import { type JSX, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { commentsOf, type Draft } from '../../src/studio/comments';
import { useProject } from '../studio/context';
import { useIsShared } from '../studio/together';
import { Button } from '../ui/parts';
import { useComments } from './use-comments';

interface Props {
  /** The draft's id, and what it is for. */
  readonly id: string;
  readonly about: Omit<Draft, 'text'>;
  readonly verb: 'Comment' | 'Reply' | 'Save';
  readonly onPost: (text: string) => void;
}

const LABELS = { Comment: 'Your comment', Reply: 'Your reply', Save: 'Your comment, to edit' };
const HINTS = { Comment: 'Write a comment…', Reply: 'Reply…', Save: '' };

export function Composer({ id, about, verb, onPost }: Props): JSX.Element {
  const project = useProject();
  const [comments, { authorName }] = [commentsOf(project), project.workspace];
  const [text, wantsFocus] = [
    useComments(({ drafts }) => drafts[id]?.text ?? ''),
    useComments((all) => all.wantsFocus),
  ];
  const [name, setName] = useState('');
  const asksName = authorName.use().trim() === '' && verb !== 'Save';
  const needsName = useIsShared();
  const [hasTried, setHasTried] = useState(false);
  const isNameless = asksName && needsName && name.trim() === '';
  const lacksName = hasTried && isNameless;
  const field = useRef<HTMLTextAreaElement>(null);
  const nameField = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (!wantsFocus) return;
    // A menu that is closing hands the focus back first.
    const frame = requestAnimationFrame(() => {
      comments.setState({ wantsFocus: false });
      field.current?.focus();
      field.current?.setSelectionRange(field.current.value.length, field.current.value.length);
    });
    return () => cancelAnimationFrame(frame);
  }, [comments, wantsFocus]);

  // The field grows, and a reply pushes it down.
  useEffect(() => {
    if (field.current === document.activeElement) field.current?.form?.scrollIntoView({ block: 'nearest' });
  }, [text]);

  function post(): void {
    if (text.trim() === '') return;
    setHasTried(isNameless);
    if (isNameless) return nameField.current?.focus();
    if (asksName) authorName.set(name.trim());
    onPost(text.trim());
    comments.keep(id, undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    // Safari ends a composition before its Enter arrives, which then has this code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    if (event.key === 'Escape' && text === '') comments.keep(id, undefined);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  return (
    <form
      className="comment-composer"
      onSubmit={(event) => {
        event.preventDefault();
        post();
      }}
    >
      <textarea
        ref={field}
        className="input"
        dir="auto"
        rows={1}
        aria-label={LABELS[verb]}
        placeholder={HINTS[verb]}
        value={text}
        onChange={({ target }) => comments.keep(id, { ...about, text: target.value })}
        onKeyDown={onKeyDown}
      />
      {(verb !== 'Reply' || text !== '') && (
        <div className="row">
          {asksName && (
            <input
              className="input"
              aria-label="Your name"
              placeholder={needsName ? 'Your name' : 'Your name (optional)'}
              ref={nameField}
              aria-required={needsName}
              aria-invalid={lacksName}
              maxLength={60}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
          <span className="grow" />
          <Button look="quiet small" onClick={() => comments.keep(id, undefined)}>
            Discard
          </Button>
          <Button look="primary small" type="submit" disabled={text.trim() === ''}>
            {verb}
          </Button>
        </div>
      )}
      {lacksName && (
        <p className="problem" role="alert">
          Add your name, so that the team knows who wrote this.
        </p>
      )}
    </form>
  );
}
