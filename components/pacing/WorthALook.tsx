import type { JSX } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import type { KnownRun } from '../../engine/pacing/clock';
import type { Drought } from '../../engine/pacing/summary';
import { pacingFor, type PacingResult } from '../../src/studio/pacing';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';
import { Button, Chip } from '../ui/parts';
import { scoreName } from './Players';

const [MOST_RANKS, LEAST_DROUGHT] = [5, 10];

/** `onSpace` proposes other ranks. */
export function WorthALook({
  result,
  best,
  onSpace,
}: {
  readonly result: PacingResult;
  readonly best: KnownRun | undefined;
  readonly onSpace: () => void;
}): JSX.Element | null {
  const project = useProject();
  const {
    summary: { drought, unheld },
    droughtRoom,
    droughtRun,
  } = result;
  const stall = useQuery('stall', { best, run: droughtRun });
  const watch = async ({ seed, from, turns }: Drought): Promise<void> => {
    const commands = await project.notices.reportErrors(() => pacingFor(project).commandsOf(seed));
    if (commands) project.play.playGhost(commands.slice(0, from + turns), seed, from);
  };
  const isDry = drought !== null && drought.turns >= LEAST_DROUGHT;
  if (!isDry && unheld.length === 0) return null;
  const score = (id: string): JSX.Element => <Chip tone="score">{scoreName(id)}</Chip>;
  return (
    <section className="finding tone-warning" aria-label="Worth a look">
      <h3>Worth a look</h3>
      {isDry && (
        <p>
          One middling player earns nothing for {counted(drought.turns, 'turn')} after{' '}
          {drought.after ? score(drought.after) : 'the start'}
          {drought.until && <>, until {score(drought.until)}</>}.{' '}
          {stall && (
            <>
              {stall.turns === undefined
                ? `They never get as far as ${stall.milestone}`
                : `They take ${counted(stall.turns, 'turn')} to get as far as ${stall.milestone}`}
              : the best run types <span className="mono">{stall.command}</span>.{' '}
            </>
          )}
          {droughtRoom && (
            <>
              More turns are spent in <Chip tone="world">{droughtRoom}</Chip> than in any other room.{' '}
            </>
          )}
          <Button look="small" onClick={() => void watch(drought)}>
            Watch one
          </Button>
        </p>
      )}
      {unheld.slice(0, MOST_RANKS).map(({ name, passedBy }) => (
        <p key={name}>
          {passedBy ? (
            <>{score(passedBy)} crosses two ranks at once, so </>
          ) : (
            'None of these players gets that far, so '
          )}
          <Chip tone="score">{name}</Chip> is never held.{' '}
          {passedBy && (
            <Button look="small" onClick={onSpace}>
              Space the ranks
            </Button>
          )}
        </p>
      ))}
      {unheld.length > MOST_RANKS && (
        <p className="muted">{counted(unheld.length - MOST_RANKS, 'more rank')} never held.</p>
      )}
    </section>
  );
}
