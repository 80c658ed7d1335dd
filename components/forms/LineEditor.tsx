import { type JSX, useState } from 'react';
import type { HoleValues } from '../../engine/compiler/syntax/print';
import { isRefusal } from '../../engine/editing/gesture';
import type { EditableLine } from '../../engine/inspector/parts';
import type { Plain } from '../../engine/service/references';
import { useProject } from '../studio/context';
import { HoleFields } from './HoleFields';

/** Holes that the designer has changed, and that the line on screen does not have. */
interface Unapplied {
  readonly values: HoleValues;
  /** The revision of the text once the story had taken or refused them. */
  readonly judgedAt?: number;
  readonly problem?: string;
}

/** An intent is JSON, which cannot say `undefined`. */
function spelledOut(values: HoleValues): HoleValues {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? '']));
}

/** Each change builds on the last, though the story may not have answered. Refused ones wait until the line changes. */
function useUnapplied({ node, text }: Plain<EditableLine>): [Unapplied | undefined, (changed: HoleValues) => void] {
  const { story, revisions } = useProject();
  const [unapplied, setUnapplied] = useState<Unapplied>();
  const [lastText, setLastText] = useState(text);
  const { judgedAt = Infinity, problem } = unapplied ?? {};
  const isOver = problem === undefined ? node.revision >= judgedAt : node.revision > judgedAt && text !== lastText;
  if (isOver) setUnapplied(undefined);
  if (text !== lastText) setLastText(text);

  async function change(changed: HoleValues): Promise<void> {
    const values = { ...unapplied?.values, ...changed };
    setUnapplied({ values, problem });
    const outcome = await story.attempt(
      { gesture: 'editLine', node, values: spelledOut(values) },
      { keepSelection: true },
    );
    const judged = { values, judgedAt: revisions.current(), problem: isRefusal(outcome) ? outcome.refused : undefined };
    setUnapplied((latest) => (latest?.values === values ? judged : latest));
  }
  return [unapplied, (changed) => void change(changed)];
}

interface Props {
  readonly line: Plain<EditableLine>;
  readonly hidden?: readonly string[];
}

/** A line's holes. A change that does not yet make a whole line waits here until one that does. */
export function LineEditor({ line, hidden }: Props): JSX.Element {
  const [unapplied, change] = useUnapplied(line);
  const { node, holes, isBroken } = line;
  if (isBroken) return <p className="problem">This line has a mistake. See Problems.</p>;
  return (
    <div className="stack" style={{ gap: 9 }}>
      <HoleFields
        at={node}
        hidden={hidden}
        spec={{ form: node.form, holes: { ...holes, ...unapplied?.values } }}
        onChange={change}
      />
      {unapplied?.problem !== undefined && (
        <p className="problem" role="status">
          Not applied yet. {unapplied.problem}
        </p>
      )}
    </div>
  );
}
