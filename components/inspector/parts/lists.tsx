import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import { type JSX, type ReactNode, useState } from 'react';
import type { HoleValues } from '../../../engine/compiler/syntax/print';
import { grouped } from '../../../engine/compiler/text/wording';
import type { Neighbours } from '../../../engine/inspector/line-body';
import type { LineGroup, Link } from '../../../engine/inspector/parts';
import type { NodeRef, Plain, TextRef } from '../../../engine/service/references';
import { compose } from '../../forms/compose';
import { deleteLines } from '../../shell/editing';
import { useIsReadOnly, useProject } from '../../studio/context';
import { Button, IconButton, Section } from '../../ui/parts';
import { useReveal } from './reveal';

/** Lists of lines, each of which leads to its own inspector. */

export function AddButton({
  label,
  onClick,
}: {
  readonly label: string;
  readonly onClick: () => void;
}): JSX.Element | null {
  return useIsReadOnly() ? null : <IconButton icon={Plus} label={label} onClick={onClick} />;
}

interface Movable extends Plain<Neighbours> {
  readonly node: NodeRef;
}

export function Movers({ node, previous, next }: Movable): JSX.Element | null {
  const { story } = useProject();
  if (useIsReadOnly()) return null;
  const move = (side: 'before' | 'after', sibling: NodeRef): void =>
    void story.perform({ gesture: 'moveBeside', node, side, sibling }, { keepSelection: true });
  return (
    <>
      {previous && <IconButton icon={ArrowUp} label="Move up" onClick={() => move('before', previous)} />}
      {next && <IconButton icon={ArrowDown} label="Move down" onClick={() => move('after', next)} />}
    </>
  );
}

interface ItemProps extends Movable {
  /** What a click selects, if not the whole line. */
  readonly opens?: TextRef;
  readonly children: ReactNode;
}

export function Item({ opens, children, ...line }: ItemProps): JSX.Element {
  const [project, reveal] = [useProject(), useReveal()];
  return (
    <div className="item">
      <button type="button" className="grow row" onClick={() => reveal(opens ?? line.node)}>
        {children}
      </button>
      <span className="on-hover">
        <Movers {...line} />
        <IconButton icon={X} label="Remove" onClick={() => void deleteLines(project, [line.node])} />
      </span>
    </div>
  );
}

interface SectionProps {
  readonly title: string;
  /** What the button for another line is called. */
  readonly add: string;
}

interface LinesProps extends SectionProps {
  readonly lines: readonly (Plain<Link> & Movable)[];
  readonly onAdd: () => void;
}

/** More than this would slow every edit, so they are drawn only when asked for. */
const MOST_LINES = 100;

export function Lines({ title, lines, add, onAdd }: LinesProps): JSX.Element {
  const [most, setMost] = useState(MOST_LINES);
  return (
    <Section title={title} action={<AddButton label={add} onClick={onAdd} />}>
      {lines.slice(0, most).map(({ text, ...line }, at) => (
        <Item key={at} {...line}>
          <span className="truncate" title={text}>
            {text}
          </span>
        </Item>
      ))}
      {lines.length > most && (
        <div>
          <Button look="small quiet" onClick={() => setMost(Infinity)}>
            Show all {grouped(lines.length)}
          </Button>
        </div>
      )}
    </Section>
  );
}

interface GroupProps extends SectionProps {
  readonly parent: NodeRef;
  readonly group: Plain<LineGroup>;
  /** What a new line begins with. */
  readonly holes?: HoleValues;
}

export function Group({ parent, group, holes, ...section }: GroupProps): JSX.Element {
  const project = useProject();
  const add = (): void => compose(project, { parent, forms: group.addable, holes });
  return <Lines {...section} lines={group.lines} onAdd={add} />;
}
