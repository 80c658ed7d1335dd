import { type JSX, useEffect, useMemo } from 'react';
import { puzzlesBoard } from '../../engine/graphs/puzzles/board';
import { watchAudit } from '../../src/studio/audit';
import { useAudit } from '../../src/studio/audit-state';
import { useStory } from '../../src/studio/document';
import { playThrough } from '../../src/studio/play';
import { Canvas } from '../graphs/canvas/Canvas';
import { Chip, Empty } from '../ui/parts';

export default function PuzzlesView(): JSX.Element {
  const [{ report, story, isRunning }, current] = [useAudit(), useStory()];
  useEffect(watchAudit, []);
  const [board, plays] = useMemo(() => {
    const buttons = new Map<string, readonly string[]>();
    // Lines of an older text cannot be selected in this one.
    return [
      puzzlesBoard(story === current ? story.model : { ...current.model, sites: [] }, report, buttons),
      buttons,
    ] as const;
  }, [story, current, report]);
  const source = report?.searched.finished ? 'From a finished search' : 'From the ways found so far';
  const note = isRunning ? 'Searching…' : source;
  return (
    <Canvas
      view="puzzles"
      pinned
      subject={String(board.cards.length)}
      board={board}
      toolbar={<Chip tone="neutral">{note}</Chip>}
      onPress={(id) => {
        playThrough(plays.get(id)!, report!.seed);
        return true;
      }}
      empty={
        <Empty title={isRunning ? 'Searching…' : 'No puzzles yet'}>
          The audit plays your story and draws what depends on what. Add a lock, a state or a score, and it appears
          here.
        </Empty>
      }
    />
  );
}
