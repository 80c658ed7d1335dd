import { type JSX, useMemo } from 'react';
import { moveLine } from '../../engine/editing/lines';
import { arcsBoard } from '../../engine/graphs/arcs/board';
import { arcsOf } from '../../engine/runtime/status';
import { useStory } from '../../src/studio/document';
import { performSoon } from '../../src/studio/edit';
import { usePlay } from '../../src/studio/play';
import { ADDITIONS } from '../forms/additions';
import { compose } from '../forms/compose';
import { Button, Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { Canvas } from './canvas/Canvas';

export default function ArcsView(): JSX.Element {
  const [story, play] = [useStory(), usePlay()];
  const board = useMemo(
    () => arcsBoard(story, play.story === story && play.run ? arcsOf(play.run.party.host.world) : []),
    [story, play],
  );

  const join = (fromId: string, toId: string | undefined): void => {
    const [from, to] = [board.nodes.get(fromId), board.nodes.get(toId ?? '')];
    if (from?.form !== 'chapter') return;
    const place = { parent: from.parent!, index: from.parent!.children.indexOf(from) + 1 };
    if (to?.form === 'chapter') performSoon(moveLine, { node: to, ...place });
    else if (!to) compose({ ...place, forms: ['chapter'] });
  };
  const drop = (id: string, targetId: string | undefined): boolean => {
    const [node, target] = [board.nodes.get(id), board.nodes.get(targetId ?? '')];
    if (!node || !target || node === target || !['step', 'chapter'].includes(node.form)) return false;
    if (target.form !== node.form)
      return performSoon(moveLine, { node, parent: target.form === 'completion' ? target.parent! : target });
    return performSoon(moveLine, {
      node,
      parent: target.parent!,
      index:
        target.parent!.children.indexOf(target) +
        (node.parent === target.parent && node.head.start < target.head.start ? 1 : 0),
    });
  };
  return (
    <Canvas
      view="arcs"
      pinned
      subject={String(story.model.draft.arcs.flatMap(({ chapters }) => chapters).length)}
      board={board}
      toolbar={<AddButtons names={['arc', 'chapter', 'step']} />}
      onJoin={join}
      onDrop={drop}
      onPress={(id) => {
        compose({ parent: board.nodes.get(id), forms: ['step'] });
        return true;
      }}
      empty={
        <Empty
          title="No arc yet"
          action={
            <Button look="primary" onClick={ADDITIONS.arc}>
              Add a first arc
            </Button>
          }
        >
          An arc is chapters of goals. Each step ticks when the world comes to meet it, for one player or a party.
        </Empty>
      }
    />
  );
}
