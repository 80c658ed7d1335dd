import { type JSX, useState } from 'react';
import type { Compilation } from '../../engine/compiler/compilation';
import { isRefusal, type Outcome } from '../../engine/editing/gesture';
import { settledText } from '../../engine/editing/prose';
import { childrenOf, holeText } from '../../engine/compiler/syntax/tree';
import { rehearseProse, typeProse } from '../../src/studio/typing';
import type { InspectorProps } from '../shell/contributions';
import { ProseField } from '../ui/ProseField';

interface Props extends InspectorProps {
  readonly label: string;
  /** Which of the node's texts. */
  readonly index?: number;
  readonly bare?: boolean;
}

/** A field for the text under a node. */
export function TextOf({ node, story, label, index = 0, bare }: Props): JSX.Element {
  // A large story compiles some time after the text is written, and until then still holds the old one.
  const [written, setWritten] = useState<{ readonly over: WeakRef<Compilation>; readonly text: string }>();
  const prose = childrenOf(node, 'prose')[index];
  const write = (text: string): Outcome => {
    const outcome = typeProse(story, node, index, text);
    if (!isRefusal(outcome)) setWritten({ over: new WeakRef(story), text: settledText({ holder: node, text }) });
    return outcome;
  };
  return (
    <ProseField
      label={label}
      bare={bare}
      value={written?.over.deref() === story ? written.text : (holeText(prose, 'text') ?? '')}
      placeholder="What the player reads. {a-marker} inserts a phrase."
      onCommit={write}
      rehearse={(text) => rehearseProse(story, node, index, text)}
    />
  );
}
