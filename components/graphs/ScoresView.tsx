import { type JSX, useCallback } from 'react';
import { symbolOf } from '../../engine/compiler/analysis/symbols';
import { canHold, editLine } from '../../engine/editing/lines';
import { awardScore, moveScore } from '../../engine/editing/scores';
import { ladderScale, scoresBoard, TOTAL } from '../../engine/graphs/scores/board';
import type { Point } from '../../engine/graphs/world/layout/frames';

import { childOf, holeText } from '../../engine/compiler/syntax/tree';
import { useStory } from '../../src/studio/document';
import { performSoon } from '../../src/studio/edit';
import { usePlay, worldOf } from '../../src/studio/play';
import { select } from '../../src/studio/selection';
import { ADDITIONS } from '../forms/additions';
import { compose } from '../forms/compose';
import { Button, Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { useBoard } from './boards';
import { Canvas } from './canvas/Canvas';

export default function ScoresView(): JSX.Element {
  const story = useStory();
  const earned = usePlay((play) =>
    JSON.stringify(
      play.run?.game.program.scores
        .filter((_, at) => worldOf(play)!.is(play.run!.game.earned[at]!))
        .map(({ id }) => id) ?? [],
    ),
  );
  const board = useBoard(useCallback((next) => scoresBoard(next, new Set(JSON.parse(earned))), [earned]));
  const ladder = childOf(story.model.header, 'use-scoring');

  const join = (fromId: string, toId: string | undefined): void => {
    const [rule, score] = [board.nodes.get(fromId), story.model.symbols.get(toId ?? '')];
    if (!rule || !canHold(rule, 'award')) return;
    if (score?.kind === 'score') performSoon(awardScore, { rule, score });
    else if (!toId) compose({ parent: rule, forms: ['award'] });
  };
  const drop = (id: string, targetId: string | undefined, { y }: Point): boolean => {
    const [node, target] = [board.nodes.get(id), board.nodes.get(targetId ?? '')];
    if (node?.form === 'rank') {
      const at = Math.max(
        0,
        Number(holeText(node, 'at')) +
          Math.round((board.cards.find((card) => card.id === id)!.y - y) / ladderScale(story)),
      );
      return performSoon(editLine, { node, values: { at } });
    }
    const ownerCard = targetId?.startsWith('owner:') ? target : undefined;
    const owner = target?.form === 'score' ? target.parent : ownerCard;
    return (
      node?.form === 'score' &&
      owner !== undefined &&
      performSoon(moveScore, { score: symbolOf(story.model, node)!, owner })
    );
  };
  const toolbar = (
    <>
      <AddButtons names={['score', 'rank']} />
      {ladder && <Button onClick={() => select(ladder, 'toolbar')}>Announcing and rewards</Button>}
    </>
  );
  return (
    <Canvas
      view="scores"
      pinned
      board={board}
      toolbar={toolbar}
      onJoin={join}
      onDrop={drop}
      onPress={(id) => {
        if (!id.startsWith(TOTAL)) return false;
        ADDITIONS.rank();
        return true;
      }}
      empty={
        <Empty
          title="No scores yet"
          action={
            <Button look="primary" onClick={ADDITIONS.score}>
              Add a first score
            </Button>
          }
        >
          A score is points that a rule awards once. Ranks give the total a name.
        </Empty>
      }
    />
  );
}
