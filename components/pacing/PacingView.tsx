import './pacing.css';
import './charts.css';
import './findings.css';
import { type JSX, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { type Curve, lastGainOf, totalAt } from '../../engine/pacing/curves';
import type { Answer } from '../../engine/service/protocol';
import { pacingFor, type PacingResult } from '../../src/studio/pacing';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { Button, Empty } from '../ui/parts';
import { axesFor } from './axes';
import { Clock } from './Clock';
import { Players } from './Players';
import { Progress } from './Progress';
import { RealPlayers } from './RealPlayers';
import { bestRunIn, type ChartRun, useChartRuns } from './runs';
import { CHAPTER_ROW, Legend, ScoreChart } from './ScoreChart';
import { proposalFor, respacing } from './spacing';
import { WorthALook } from './WorthALook';

type Frame = NonNullable<Answer<'pacingFrame'>>;

const AXIS = 28;

function useSize(): [DOMRectReadOnly | undefined, (element: HTMLElement | null) => void] {
  const [size, setSize] = useState<DOMRectReadOnly>();
  const [element, setElement] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return [size, setElement];
}

/** The axis runs a little past the last thing that happens, so that a long flat end does not squeeze the rest. */
function turnsShown(
  { clock }: Frame,
  runs: readonly ChartRun[],
  result: PacingResult | undefined,
  ghost: Curve | undefined,
  most: number,
): number {
  const simulated = [...Object.values(result?.band ?? {}), ghost ?? []].flat().map(lastGainOf);
  const moments = clock.flatMap(({ marks }) =>
    marks.flatMap(({ turn, to }, at) => (to === undefined || at < 2 ? Math.min(to ?? turn, most) : [])),
  );
  const played = runs.flatMap(({ kind, curve }) => (kind === 'simulated' ? [] : curve.turns));
  return Math.max(Math.min(most, 1.04 * Math.max(0, ...simulated, ...moments)), ...played);
}

export default function PacingView({ tabs }: { readonly tabs: JSX.Element }): JSX.Element {
  const project = useProject();
  const [{ audit, story, notices, history }, pacing] = [project, pacingFor(project)];
  const { result, ghost, settings } = useStore(pacing);
  const known = bestRunIn(useStore(audit, ({ report }) => report));
  useEffect(() => pacing.watch(), [pacing]);
  // The audit would take a core from the simulation, so it waits for the first result.
  const hasResult = useStore(pacing, (state) => state.result !== undefined || state.done === undefined);
  useEffect(() => (hasResult ? audit.watch() : undefined), [audit, hasResult]);
  const asked = { best: known, turns: settings.turns };
  const frame = useQuery('pacingFrame', asked);
  const runs = useChartRuns(result, known && frame?.best && { ...known, curve: frame.best });
  const [size, measure] = useSize();
  const [proposal, setProposal] = useState<{ readonly revision: number; readonly thresholds: number[] }>();
  const { revision, validRevision } = useSummary((summary) => summary);
  const proposed = proposal?.revision === revision ? proposal.thresholds : undefined;
  const { ranks = [], maxScore = 0 } = frame ?? {};

  function propose(): void {
    const thresholds = proposalFor(ranks, result?.richest, frame?.best);
    if (!thresholds)
      notices.toast(
        'No known run earns points often enough to give each rank a turn of its own. Add scores, or have fewer ranks.',
        { tone: 'warning' },
      );
    else if (thresholds.every((at, index) => at === ranks[index]?.at))
      notices.toast('The ranks are as evenly spaced as the scores allow.');
    else setProposal({ revision, thresholds });
  }

  async function apply(thresholds: readonly number[]): Promise<void> {
    if (await story.perform(respacing(ranks, thresholds), { keepSelection: true }))
      history.toast('The ranks were spaced.', 'success');
  }

  const top = 26 + (result?.chapters.length ?? 0) * CHAPTER_ROW;
  const highest = Math.max(
    maxScore,
    ranks.at(-1)?.at ?? 0,
    ...runs.map(({ curve }) => totalAt(curve, Infinity)),
    ghost ? totalAt(ghost, Infinity) : 0,
  );
  const axes =
    frame &&
    size &&
    axesFor(
      size.width,
      turnsShown(frame, runs, result, ghost, settings.turns),
      highest,
      top,
      size.height - AXIS,
      frame.firstTurn,
      frame.best?.turns,
    );
  return (
    <div className="pacing nokey" role="region" aria-label="Pacing">
      <div className="pacing-tools row wrap">
        {tabs}
        {proposed ? (
          <>
            <Button look="primary" onClick={() => void apply(proposed)}>
              Use these ranks
            </Button>
            <Button onClick={() => setProposal(undefined)}>Cancel</Button>
          </>
        ) : (
          ranks.some(({ at, line }) => at > 0 && line) && <Button onClick={propose}>Space the ranks</Button>
        )}
        <Progress />
      </div>
      {validRevision === undefined ? (
        <Empty title="Nothing to play yet">Simulated players play the story, once it has no errors.</Empty>
      ) : (
        <div className="pacing-body">
          <div className="pacing-charts">
            <figure>
              <div className="plot-area" ref={measure}>
                {axes && (
                  <ScoreChart
                    axes={axes}
                    height={size.height}
                    runs={runs}
                    report={result}
                    ghost={ghost}
                    ranks={ranks}
                    proposed={proposed}
                  />
                )}
                {frame && maxScore === 0 && (
                  <p className="no-scores muted">This story has no scores yet, so every line is flat.</p>
                )}
              </div>
              <Legend runs={runs} ghost={ghost} isUneven={axes?.isUneven} />
            </figure>
            {axes && <Clock axes={axes} frame={frame} asked={asked} />}
          </div>
          <div className="pacing-findings">
            <Players firstTurn={frame?.firstTurn ?? 0} />
            {result && <WorthALook result={result} best={known} onSpace={propose} />}
          </div>
          <RealPlayers firstTurn={frame?.firstTurn ?? 0} />
        </div>
      )}
    </div>
  );
}
