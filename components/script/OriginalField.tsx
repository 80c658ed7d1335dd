import { type JSX, useId } from 'react';
import { MARKER } from '../../engine/compiler/program/text';
import { quote } from '../../engine/compiler/text/wording';
import { isRefusal } from '../../engine/editing/gesture';
import { PLACEHOLDER_TEXT, withoutPlaceholder } from '../../engine/language/placeholder';
import type { KeyedRow } from '../../engine/script/listed-row';
import { settledCorrection } from '../../engine/script/settling';
import { isSideRow } from '../../engine/script/side-rows';
import type { PlainOutcome } from '../../engine/service/protocol';
import { settledSideText, typeInRow, WRITTEN } from '../../src/studio/script';
import { useProject } from '../studio/context';
import { type FieldProps, useDraft } from '../ui/draft';
import { Labelled } from '../ui/fields';
import { isCommitKey, isUndoKey, lineInputProps } from '../ui/line-input';
import { Marked } from '../ui/parts';
import { ProseField } from '../ui/ProseField';

interface Props {
  readonly row: KeyedRow;
  readonly label: string;
  readonly revision: number;
}

/** A name or a topic, which other lines go by. It is written on Enter or on leaving. */
function WholeField({ row, label }: Props): JSX.Element {
  const project = useProject();
  const id = useId();
  const props: FieldProps = {
    label,
    value: row.text,
    async onCommit(text) {
      const outcome = await typeInRow(project, { id: row.id, text, base: row.text });
      if (isRefusal(outcome) && !document.getElementById(id))
        project.notices.toast(`${quote(text)} was not saved. ${outcome.refused}`, { tone: 'danger' });
      return outcome;
    },
  };
  const draft = useDraft(props);
  return (
    <Labelled id={id} label={label} bare problem={draft.problem}>
      <input
        {...lineInputProps(id, props, draft)}
        lang="en"
        spellCheck
        onKeyDown={(event) => {
          if (isCommitKey(event)) draft.commit();
          if (!draft.isUnsaved || (event.key !== 'Escape' && !isUndoKey(event))) return;
          event.preventDefault();
          draft.drop();
        }}
      />
    </Labelled>
  );
}

function TypedField({ row, label, revision }: Props): JSX.Element {
  const project = useProject();
  const isSide = isSideRow(row.id);
  const isPlaceholder = row.text === PLACEHOLDER_TEXT;
  async function write(text: string, base: string): Promise<PlainOutcome> {
    if (text.trim() !== '')
      return typeInRow(project, { id: row.id, text, base: base || row.text }, `script ${row.key}`);
    if (!isPlaceholder) project.notices.toast('A text cannot be empty, so it stays as it was.');
    return WRITTEN;
  }
  return (
    <ProseField
      bare
      label={label}
      lang="en"
      value={withoutPlaceholder(row.text)}
      placeholder={isPlaceholder ? 'Not written yet' : undefined}
      // A side row is read straight from the document, and so is never behind.
      revision={isSide ? Infinity : revision}
      settle={(typed) => (isSide ? settledSideText(typed) : settledCorrection(typed, row.isVerbatim === true))}
      // A text of markers alone has no row.
      isUnfinished={(typed) => typed.replace(MARKER, '').trim() === ''}
      onWrite={write}
    />
  );
}

/** A row's own text. */
export function OriginalField(props: Props): JSX.Element {
  const { text, fixed, isReferredTo } = props.row;
  if (fixed === undefined) return isReferredTo ? <WholeField {...props} /> : <TypedField {...props} />;
  return (
    <>
      <p className="script-fixed">
        <Marked text={text} />
      </p>
      <p className="script-remark muted">{fixed}</p>
    </>
  );
}
