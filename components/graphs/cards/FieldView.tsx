import { type JSX, type MouseEvent, Suspense, useState } from 'react';
import type { Field } from '../../../engine/graphs/board';
import { mayEdit } from '../../../src/studio/read-only';
import { lazyComponent } from '../../ui/lazy';
import { choose, openSearch, useCanvas } from '../canvas/context';
import { withEditor } from '../editing/lazy';

const TypedField = lazyComponent(() => import('../editing/TypedField'));

interface Props {
  readonly field: Field;
  /** The card, row or frame that is chosen along with it. */
  readonly item: string;
  /** For a name, which is also what its item is picked up by: the first click only chooses. */
  readonly waits?: boolean;
}

/** A part of a sentence. A click changes it where it stands. */
export function FieldView({ field, item, waits }: Props): JSX.Element {
  const canvas = useCanvas();
  const [isTyping, setTyping] = useState(false);
  const { text, label, tone, role, edit, line } = field;

  function onClick(event: MouseEvent<HTMLElement>): void {
    // A key or a gesture sends a click of no count.
    if (event.shiftKey || (waits && event.detail === 1)) return;
    event.stopPropagation();
    const opener = event.currentTarget;
    const isLink = edit.by === 'press' && edit.control.control === 'open';
    if (!isLink && !opener.closest('.detail, .chosen[data-item]')) choose(canvas, item);
    if (!isLink && !mayEdit(canvas.project)) return;
    if (!('control' in edit)) return setTyping(true);
    const prompt = { ...edit.control, node: canvas.now.board.lineOf(line) };
    if (edit.by === 'pick') openSearch(canvas, prompt, opener);
    else void withEditor(canvas.project, ({ press }) => press(canvas, prompt, opener));
  }

  if (isTyping)
    return (
      <Suspense>
        <TypedField field={field} onDone={() => setTyping(false)} />
      </Suspense>
    );
  const look = 'control' in edit ? 'action' : 'name';
  return (
    <button
      type="button"
      className={`field nokey ${tone ? `tone-${tone} filled` : look}${waits === undefined ? ' nodrag' : ''}`}
      data-field={label}
      data-role={role}
      aria-label={'control' in edit && !tone ? label : `${label}: ${text}`}
      title={role === 'remover' ? label : undefined}
      onClick={onClick}
    >
      {text || '…'}
    </button>
  );
}
