import { type JSX, useId } from 'react';
import { settledText } from '../../../engine/editing/settled-text';
import type { EditableText } from '../../../engine/inspector/parts';
import { withoutPlaceholder } from '../../../engine/language/placeholder';
import type { Plain } from '../../../engine/service/references';
import { useProject } from '../../studio/context';
import { ProseField } from '../../ui/ProseField';

interface Props {
  readonly text: Plain<EditableText>;
  readonly label: string;
  readonly bare?: boolean;
  /** The hint that it shows while nothing is written. */
  readonly placeholder?: string;
}

/** A field for one of the texts under a line. */
export function TextOf({ text: { holder, index, text: value, isVerbatim }, ...looks }: Props): JSX.Element {
  const { story } = useProject();
  const merge = useId();
  return (
    <ProseField
      {...looks}
      value={withoutPlaceholder(value)}
      revision={holder.revision}
      placeholder={looks.placeholder ?? 'What the player reads. {a-marker} inserts a phrase.'}
      settle={(typed) => withoutPlaceholder(settledText(typed, isVerbatim))}
      onWrite={(text, base, addsPhrases) =>
        story.attempt({ gesture: 'writeText', holder, index, text, base, addsPhrases }, { merge, keepSelection: true })
      }
    />
  );
}
