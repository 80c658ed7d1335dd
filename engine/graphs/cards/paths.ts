import type { Site } from '../../compiler/program/ids';
import type { Playing } from '../../playtest/replayer';
import { sitesOf } from '../../playtest/run';
import { Board } from '../board';
import type { InPlay, Mark, ViewMarking } from '../marks';

/** What the last turn did with each line. */
export interface TurnTrace {
  readonly turn: number;
  readonly ran: ReadonlySet<Site>;
  readonly refused: ReadonlySet<Site>;
  readonly skipped: ReadonlySet<Site>;
}

export type WasTaken = (trace: TurnTrace) => boolean;

/** How a card or wire stands to a turn. */
export interface PathItem {
  /** Whether its rule was tried at all. */
  readonly wasTried: WasTaken;
  readonly wasTaken: WasTaken;
  /** A condition's answer. */
  readonly answer?: (trace: TurnTrace) => string | undefined;
}

/** A board with flows on it, and how each of their cards and wires stands to a turn. */
export class FlowBoard extends Board {
  readonly paths = new Map<string, PathItem>();
  /** The row of each award that tells of the rank that it brought. */
  readonly awardRows = new Map<string, Site>();
}

/** Lights the way that the last turn took, with each condition's answer, and fades the ways that it passed by. */
export function pathOfLastTurn(
  { paths, awardRows }: FlowBoard,
  { run, seat }: Playing,
): Required<Pick<ViewMarking, 'path' | 'inPlay'>> {
  const turn = run.turns.findLast((candidate) => candidate.seat === seat);
  const events = turn && turn.step > 0 ? turn.events : [];
  const sitesThat = (wanted: string): Set<Site> =>
    new Set(events.flatMap((event) => (event.kind === 'why' && event.outcome === wanted ? event.site : [])));
  const trace = {
    turn: turn?.status.turn ?? 0,
    ran: new Set(sitesOf(events)),
    refused: sitesThat('refused'),
    skipped: sitesThat('skipped'),
  };
  const [path, inPlay] = [new Map<string, Mark | undefined>(), new Map<string, InPlay>()];
  for (const [id, { wasTried, wasTaken, answer }] of paths) {
    const mark = wasTaken(trace) ? 'lit' : 'untaken';
    path.set(id, wasTried(trace) ? mark : undefined);
    const note = path.get(id) === 'lit' ? answer?.(trace) : undefined;
    if (note) inPlay.set(id, { note });
  }
  const rank = events.findLast((event) => event.kind === 'rank');
  const granted = new Set(events.flatMap((event) => (event.kind === 'award' && event.granted ? event.site : [])));
  for (const [id, site] of awardRows)
    if (rank?.kind === 'rank' && granted.has(site)) inPlay.set(id, { text: `crosses into ${rank.name}` });
  return { path, inPlay };
}
