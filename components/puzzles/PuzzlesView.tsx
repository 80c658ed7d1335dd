import './puzzles.css';
import { type JSX, useEffect } from 'react';
import { useStore } from 'zustand';
import type { OrderVerdict } from '../../engine/audit/report';
import type { Point } from '../../engine/graphs/world/layout/frames';
import { planOf } from '../../src/studio/chart-plan';
import { playTo } from '../../src/studio/play-to';
import { AddButton, AddButtons, additionPrompt } from '../graphs/canvas/AddButtons';
import { useBoard } from '../graphs/canvas/board';
import { Canvas } from '../graphs/canvas/Canvas';
import type { CanvasHandle, Prompt } from '../graphs/canvas/context';
import { useProject, useSummary } from '../studio/context';
import type { MenuItem } from '../ui/Menu';
import { Empty } from '../ui/parts';
import { ChartPanel } from './ChartPanel';

const ADDITIONS = ['get', 'reach', 'do', 'learn', 'ending'];
const SPARE_ADDITIONS = ['idea', 'chapter'];

/** The audit's word on the promises. One that it is still working on has none. */
function useOrder(): readonly OrderVerdict[] {
  const { audit } = useProject();
  const { isRunning } = useStore(audit);
  const report = audit.reportOn(useSummary(({ validRevision }) => validRevision));
  return report?.order.filter(({ verdict }) => !isRunning || verdict !== 'unknown') ?? [];
}

function menuFor(id: string, canvas: CanvasHandle, at: Point): MenuItem[] {
  const card = canvas.now.drawing.cards.find((one) => one.id === id);
  if (!card?.cut) return [];
  // The menu gives the focus back as it closes.
  const asking = (prompt: Prompt) => () => setTimeout(() => canvas.store.setState({ search: { prompt, at } }));
  const isSeveral = canvas.project.selection.getState().multiSelection.length > 1;
  const chapter = isSeveral
    ? { label: 'Make these a chapter…', run: asking(additionPrompt(canvas, 'chapter')) }
    : { label: 'Put it in a chapter…', run: asking({ control: 'chapterOf', id }) };
  return [{ label: 'Play to here', run: () => void playTo(canvas.project, id) }, ...(card.out ? [chapter] : [])];
}

export default function PuzzlesView(): JSX.Element {
  const { audit, document } = useProject();
  const plan = planOf(useStore(document, ({ sidecar }) => sidecar.settings));
  const [order, hasPromises] = [useOrder(), plan.some(({ kind }) => kind === 'promise')];
  useEffect(() => (hasPromises ? audit.watch() : undefined), [audit, hasPromises]);
  const request = { view: 'puzzles', plan, order } as const;
  const isBroken = useSummary(({ validRevision }) => validRevision === undefined);
  return (
    <div className="puzzles">
      <Canvas
        request={request}
        board={useBoard(request)}
        toolbar={<AddButtons names={ADDITIONS} spare={SPARE_ADDITIONS} />}
        menuFor={menuFor}
        beneath={<ChartPanel plan={plan} order={order} />}
        empty={
          isBroken ? (
            <Empty title="Nothing to chart yet">The chart is drawn once the story has no errors.</Empty>
          ) : (
            <Empty title="Plan your game here" action={<AddButton isFirst name="milestone" />}>
              Each card is something that the player achieves, and a wire says “not before”. Both are built into the
              story as you draw them. Many designers start with the ending.
            </Empty>
          )
        }
      />
    </div>
  );
}
