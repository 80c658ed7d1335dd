import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import { useBoard } from '../graphs/canvas/board';
import { Canvas } from '../graphs/canvas/Canvas';
import { useProject } from '../studio/context';
import { Chip, Empty } from '../ui/parts';

export default function PuzzlesView(): JSX.Element {
  const { audit, play } = useProject();
  const { report, revision, isRunning } = useStore(audit);
  useEffect(() => audit.watch(), [audit]);
  const search = report && {
    puzzles: report.puzzles,
    stuck: report.stuck,
    routes: report.routes,
    routesComplete: report.routesComplete,
    revision,
  };
  const request = { view: 'puzzles', search } as const;
  const source = report?.searched.finished ? 'From a finished search' : 'From the ways found so far';
  return (
    <Canvas
      request={request}
      board={useBoard(request)}
      toolbar={<Chip tone="neutral">{isRunning ? 'Searching…' : source}</Chip>}
      onPress={({ plays }) => plays && report && play.playThrough(plays, report.seed)}
      empty={
        <Empty title={isRunning ? 'Searching…' : 'No puzzles yet'}>
          The audit plays your story and draws what depends on what. Add a lock, a state or a score, and it appears
          here.
        </Empty>
      }
    />
  );
}
