import { type JSX, useDeferredValue, useMemo, useState } from 'react';
import { canHold, moveLine } from '../../engine/editing/lines';
import { withMarker, writeText } from '../../engine/editing/prose';
import { phrasesBoard } from '../../engine/graphs/phrases/board';
import { nextVariants } from '../../engine/playtest/previews';
import { childOf, holeText } from '../../engine/compiler/syntax/tree';
import { useStory } from '../../src/studio/document';
import { performSoon } from '../../src/studio/edit';
import { usePlay, worldOf } from '../../src/studio/play';
import { ADDITIONS } from '../forms/additions';
import { Button, Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { Canvas } from './canvas/Canvas';

export default function PhrasesView(): JSX.Element {
  const [story, play] = [useStory(), usePlay()];
  const [typed, setTyped] = useState('');
  const filter = useDeferredValue(typed);
  const board = useMemo(
    () => phrasesBoard(story, filter, play.story === story && play.run ? nextVariants(worldOf(play)!) : undefined),
    [story, filter, play],
  );

  /** A wire from some text to a phrase puts that phrase's marker at the end of it. */
  const join = (fromId: string, toId: string | undefined): void => {
    const [holder, phrase] = [board.nodes.get(fromId), story.model.symbols.get(toId ?? '')];
    const text = holeText(childOf(holder, 'prose'), 'text');
    if (holder && text && phrase?.kind === 'phrase')
      performSoon(writeText, { holder, text: withMarker(text, phrase.name) });
    else if (!toId) ADDITIONS.phrase();
  };
  const drop = (id: string, targetId: string | undefined): boolean => {
    const [node, target] = [board.nodes.get(id), board.nodes.get(targetId ?? '')];
    if (!node || !target || node === target) return false;
    const parent = target.form === 'prose' ? target.parent! : target;
    const at = parent.children.indexOf(target);
    return (
      canHold(parent, node.form) &&
      performSoon(moveLine, {
        node,
        parent,
        index: at < 0 ? undefined : at + (node.parent === parent && node.head.start < target.head.start ? 1 : 0),
      })
    );
  };
  const toolbar = (
    <>
      <AddButtons names={['phrase', 'phrasebook', 'stock message']} />
      <input
        className="input"
        style={{ width: 120 }}
        aria-label="Search phrases"
        placeholder="Search"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </>
  );
  return (
    <Canvas
      view="phrases"
      subject={filter}
      board={board}
      toolbar={toolbar}
      onJoin={join}
      onDrop={drop}
      empty={
        <Empty
          title={filter ? 'No phrase matches' : 'No phrases yet'}
          action={
            <Button look="primary" onClick={ADDITIONS.phrase}>
              Add a first phrase
            </Button>
          }
        >
          A phrase is named text that rules say. Give it variants, and it will not repeat itself.
        </Empty>
      }
    />
  );
}
