import type { Site } from '../compiler/program/ids';
import { createNarrator, type TurnEvent } from '../runtime/events';
import type { BoundArc, RemoteSeats, World } from '../runtime/game';
import { moveOn, settleArcs } from '../runtime/schedule/arcs';
import { arcsOf } from '../runtime/status';
import { begin, finish } from '../runtime/turn';
import { MOST_SEATS, type Step } from '../steps/kinds';
import { type Fact, Steps } from '../steps/steps';
import { partyNote } from './party-notes';

/** How far an arc has come: its open chapter, and a bit for each of that one's steps that has ticked. */
export interface Progress {
  readonly chapter: number;
  readonly ticked: number;
}

/** All that a seat tells the others of one arc. */
export interface ArcShare extends Progress {
  readonly shares: readonly number[];
  /** From the host alone: its count on each `world` step that shows one. */
  readonly counts: readonly number[];
}

export interface Peer {
  /** From 1. */
  readonly seat: number;
  readonly name: string;
  readonly arcs: readonly ArcShare[];
}

export interface Company {
  readonly seat: number;
  /** Everyone who is present, this seat too. With nobody, it is cut off, and ticks nothing even as the host. */
  readonly peers: readonly Peer[];
}

/** Tables in which this machine may be any seat, and only the host's tick. */
class SeatTables extends Steps {
  constructor(
    { steps }: BoundArc,
    private readonly index: number,
    private readonly party: RemoteParty,
  ) {
    super(steps.kinds, { ...steps.port, party: () => true, present: (seat) => party.seats[seat] !== undefined });
    for (let chapter = 0; chapter < steps.count; chapter++) {
      this.addChapter();
      for (const step of steps.stepsIn(chapter)) this.add(step);
    }
  }

  override check(): boolean {
    return this.party.isHosting && super.check();
  }

  override shareOf(seat: number, index: number): number {
    return seat === this.party.seat - 1 ? super.shareOf(0, index) : (this.heardFrom(seat)?.shares[index] ?? 0);
  }

  override got(step: Step): number {
    if (this.party.seat === 1 || this.pool(step.kind) !== 'world') return super.got(step);
    return this.heardFrom(0)?.counts[this.stepsIn(this.current).indexOf(step)] ?? 0;
  }

  /** A share about another chapter is ignored. */
  private heardFrom(seat: number): ArcShare | undefined {
    const share = this.party.seats[seat]?.arcs[this.index];
    return share?.chapter === this.current ? share : undefined;
  }
}

/** Takes a world one chapter nearer to the host's word, and never back. Says whether it moved. */
function stepTowards(world: World, bound: BoundArc, word: Progress | undefined): boolean {
  const [chapter, ticked] = [world.get(bound.chapter), world.get(bound.ticked)];
  const steps = bound.arc.chapters[chapter]?.steps;
  if (!steps || !word || word.chapter < chapter) return false;
  const isOver = word.chapter > chapter;
  const fresh = [...steps.keys()].filter((step) => (isOver || word.ticked & (1 << step)) && !(ticked & (1 << step)));
  const facts = fresh.map((step): Fact => ({ what: 'met', chapter, step }));
  if (isOver) moveOn(world, bound, chapter + 1, 0, [...facts, { what: 'chapter', chapter }]);
  else
    moveOn(
      world,
      bound,
      chapter,
      fresh.reduce((mask, step) => mask | (1 << step), ticked),
      facts,
    );
  return isOver;
}

/** One seat's view of a party whose other worlds are on other machines. Make it before the story opens. */
export class RemoteParty implements RemoteSeats {
  seat = 1;
  seats: readonly (Peer | undefined)[] = [{ seat: 1, name: '', arcs: [] }];
  isHosting = false;
  private readonly tables: ReadonlyMap<BoundArc, Steps>;

  constructor(private readonly world: World) {
    this.tables = new Map(world.game.arcs.map((bound, index) => [bound, new SeatTables(bound, index, this)]));
    world.remote = this;
    world.afterGoal = (site) => {
      const note = this.noteOn({ site });
      return note ? `, ${note}` : '';
    };
  }

  tablesOf(arc: BoundArc): Steps {
    return this.tables.get(arc) ?? arc.steps;
  }

  readonly noteOn = ({ site }: { readonly site: Site }): string | undefined => {
    const named = (seats: readonly number[]): string =>
      seats.map((seat) => this.seats[seat - 1]?.name || `seat ${seat}`).join(', ');
    for (const { chapter, steps } of arcsOf(this.world))
      for (const [at, step] of steps.entries())
        if (step.site === site) return partyNote(step, chapter?.steps[at]?.pool, named);
    return undefined;
  };

  get progress(): Progress[] {
    const { world } = this;
    return world.game.arcs.map(({ chapter, ticked }) => ({ chapter: world.get(chapter), ticked: world.get(ticked) }));
  }

  /** What this seat has to tell the others. */
  shares(): ArcShare[] {
    const { progress, seat } = this;
    return arcsOf(this.world).map(({ index, chapter, steps }, arc) => ({
      chapter: index,
      ticked: progress[arc]?.ticked ?? 0,
      shares: steps.map(({ shares }) => shares[seat - 1] ?? 0),
      counts: seat === 1 ? steps.map(({ got }, at) => (chapter?.steps[at]?.pool === 'world' ? (got ?? 0) : 0)) : [],
    }));
  }

  /** Takes in who is there, catches up with the host and with what a host has `recorded`, and gives what the player reads of it. */
  hear({ seat, peers }: Company, recorded: readonly Progress[] = []): readonly TurnEvent[] {
    const { world } = this;
    const seats = Array.from({ length: MOST_SEATS }, (_, at) => peers.find((peer) => peer.seat === at + 1));
    this.isHosting = seat === 1 && seats[0] !== undefined;
    this.seat = seat;
    this.seats = seats.with(seat - 1, seats[seat - 1] ?? { seat, name: '', arcs: [] });
    const narrator = createNarrator();
    begin(world, narrator);
    for (const word of [recorded, (seat > 1 && seats[0]?.arcs) || []])
      while (world.game.arcs.filter((bound, at) => stepTowards(world, bound, word[at])).length > 0);
    settleArcs(world);
    finish(world);
    return narrator.events;
  }
}
