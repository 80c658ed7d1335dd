import { type JSX, useRef } from 'react';
import { toKey } from '../../../engine/compiler/text/names';
import { LINE_GONE } from '../../../engine/editing/refusals';
import type { Field } from '../../../engine/graphs/board';
import type { NodeRef } from '../../../engine/service/references';
import type { Intent } from '../../../engine/service/protocol';
import { rewordIdea } from '../../../src/studio/chart-plan';
import { useDraft } from '../../ui/draft';
import { isCommitKey } from '../../ui/line-input';
import { useCanvas } from '../canvas/context';
import { drawn, restoreFocus } from './focus';

function intentFor({ edit, text: old }: Field, node: NodeRef | undefined, typed: string): Intent | undefined {
  if (edit.by === 'name')
    return { gesture: 'rename', symbol: { ref: 'symbol', key: edit.key, kind: edit.kind, name: old }, name: typed };
  if (node && edit.by === 'setting') return { gesture: 'setTermSetting', term: node, key: edit.key, text: typed };
  if (!node || edit.by !== 'hole') return undefined;
  const tidied = (text: string): string => (edit.isKey ? toKey(text) : text.trim());
  const value = edit.isList ? typed.split(',').map(tidied).filter(Boolean) : tidied(typed);
  const whole = edit.around ? [...edit.around[0], ...[value].flat(), ...edit.around[1]] : value;
  return { gesture: 'editLine', node, values: { [edit.hole]: whole } };
}

interface Props {
  readonly field: Field;
  readonly onDone: () => void;
}

/** A name or a number, being retyped where it stands. */
export default function TypedField({ field, onDone }: Props): JSX.Element {
  const canvas = useCanvas();
  const isChanged = useRef(false);
  const finish = (): void => {
    onDone();
    void drawn(canvas).then(() => restoreFocus(canvas));
  };
  const draft = useDraft({
    label: field.label,
    value: field.text,
    async onCommit(typed) {
      if (field.edit.by === 'idea') {
        rewordIdea(canvas.project, field.edit.id, typed.trim());
        return void finish();
      }
      const intent = intentFor(field, canvas.now.board.lineOf(field.line), typed);
      const outcome = intent
        ? await canvas.project.story.attempt(intent, { keepSelection: true })
        : { refused: LINE_GONE };
      if (!('refused' in outcome)) void canvas.project.story.settled().then(finish);
      return outcome;
    },
  });
  const leave = (): void => (isChanged.current ? draft.commit() : finish());
  return (
    <span className="typed-field nodrag nopan nokey" data-text={draft.text}>
      <input
        autoFocus
        aria-label={field.label}
        aria-invalid={draft.problem !== undefined}
        data-unsaved={draft.isUnsaved || undefined}
        spellCheck={false}
        size={1}
        value={draft.text}
        onFocus={({ target }) => isChanged.current || target.select()}
        onClick={(event) => event.stopPropagation()}
        onChange={({ target }) => {
          isChanged.current = true;
          draft.type(target.value);
        }}
        onBlur={leave}
        onKeyDown={(event) => {
          if (isCommitKey(event)) leave();
          if (event.key !== 'Escape') return;
          draft.drop();
          finish();
        }}
      />
      {draft.problem && (
        <span className="problem" role="alert">
          {draft.problem}
        </span>
      )}
    </span>
  );
}
