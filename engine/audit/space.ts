import { byId, type Site } from '../compiler/program/ids';
import { SILENT } from '../runtime/events';
import { type Game, World } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import { CELL_PARTS } from '../runtime/transport/fleet';
import { transportOf } from '../runtime/transport/transport';
import { open, perform } from '../runtime/turn';
import { doomedBeside, tryLists, type Turn } from './lists';
import type { MoveSource } from './moves';
import { Numbers } from './numbers';
import type { Slice } from './slice';
import { type Field, StateTable } from './states';
import type { Tier } from './stock-moves';
import { testsAskedIn } from './tests-asked';

export interface SpaceOptions {
  readonly seed: number;
  readonly moves: MoveSource;
  /** `rolled` follows the seed, so its paths can be replayed. `both` takes every outcome, so its silence is proof. */
  readonly dice: 'rolled' | 'both';
  /** Deadlines never come, for telling dead ends from lateness. */
  readonly timeless?: boolean;
  readonly keepsEdges?: boolean;
  /** A turn may do one thing to several nouns, which matters where time does. */
  readonly triesLists?: boolean;
  /** Runs after the opening and after each turn, and may end the story. */
  readonly afterTurn?: (world: World) => void;
  /** The size of its tables, in 32-bit words. */
  readonly mostWords: number;
}

const MOST_OUTCOMES = 4096;
/** Stands for a turn that is only played to compare others with, as one that does nothing is. */
const IDLE = -1;

function bitsFor({ slots, things }: Game, slot: Slot): number {
  const { holds, kind } = slots.describe(slot);
  const sized = (values: number): number => Math.ceil(Math.log2(values + 2));
  if (holds === 'flag') return 2;
  if (holds === 'entity') return sized(things.length);
  if (typeof holds === 'object') return sized(holds.length);
  return kind === 'fired' || kind === 'ticked' ? 8 : 32;
}

function fieldsOf(
  { game, relevant, deadlines, lastTimedTurn }: Slice,
  { dice, timeless }: SpaceOptions,
): [key: Field[], carried: Field[]] {
  const field = (slot: Slot): Field => {
    const { holds, kind, initial } = game.slots.describe(slot);
    const bound =
      kind === 'counter' || (kind === 'field' && holds === 'number')
        ? (relevant.bounds.get(slot) ?? Infinity)
        : Infinity;
    return { slot, bits: bitsFor(game, slot), most: Math.max(initial, bound + 1) };
  };
  const clocks = deadlines.flatMap(({ slots }) => slots);
  const rolls =
    dice === 'rolled'
      ? game.slots.descriptors.flatMap(({ kind, site }, slot) =>
          kind === 'rolls' && site !== undefined && relevant.rolls.has(site) ? [slot] : [],
        )
      : [];
  // A ship under sail can lie anywhere, so its places are told apart only by half cells. Every step crosses one.
  const underSail = [...(transportOf(game)?.positions ?? [])].flatMap(([{ entity }, slots]) =>
    entity.vehicle?.sailing ? slots : [],
  );
  const key = [
    ...[...relevant.slots].filter((slot) => slot >= 0 && !clocks.includes(slot)),
    game.endingSite,
    ...rolls,
  ].map((slot) => ({ ...field(slot), grain: underSail.includes(slot) ? CELL_PARTS / 2 : undefined }));
  const carried = [...(timeless || deadlines.length === 0 ? [] : [...clocks, game.turn]), ...underSail].map(field);
  return [lastTimedTurn > 0 ? [...key, { slot: game.turn, bits: 32, most: lastTimedTurn }] : key, carried];
}

/** The states of a game as a graph that grows as it is explored, on the real engine. */
export class Space {
  readonly world: World;
  readonly table: StateTable;
  readonly keySlots: readonly Slot[];
  readonly parents = new Numbers();
  /** 0 for a state where the story goes on, or else its ending. */
  readonly endings = new Numbers();
  /** Pairs of states that a move of tier 0 joins. */
  readonly edges = new Numbers();
  /** The rules that have run, and how often each rule or barrier has refused, with the line that last did. */
  readonly fired = new Set<Site>();
  readonly refusals = new Map<Site, { count: number; line: Site }>();
  turns = 0;
  /** Something was left out, so finding nothing proves nothing. */
  isLossy = false;
  /** Told of each new state while the world is still in it. */
  onState: (state: number) => void = () => undefined;
  /** Which of its parent's commands led to each state, times four, plus the tier. */
  private readonly via = new Numbers();
  /** The turns that led to states and have no place among the commands, such as lists of nouns. */
  private readonly lists = new Map<number, Turn>();
  /** One more than the last state that was given an edge to each, so that no edge is kept twice. */
  private readonly lastEdgeFrom = new Numbers();
  private loadStart: ((world: World) => void) | undefined;
  private script: number[] = [];
  private ranges: number[] = [];

  constructor(
    readonly slice: Slice,
    readonly options: SpaceOptions,
  ) {
    const { game, relevant, deadlines } = slice;
    const [key, carried] = fieldsOf(slice, options);
    this.keySlots = key.map(({ slot }) => slot);
    this.table = new StateTable(key, carried);
    this.isLossy = options.moves.isPartial;
    this.world = new World(game, options.seed);
    this.world.onFire = (site) => void this.fired.add(site);
    this.world.onRefuse = (rule, line) => {
      const known = this.refusals.get(rule);
      if (known) Object.assign(known, { count: known.count + 1, line });
      else this.refusals.set(rule, { count: 1, line });
    };
    // A sequence past its last step never comes, and hunger far below nothing never kills.
    for (const [slot] of options.timeless ? deadlines.map(({ slots }) => slots) : [])
      if (slot !== undefined) this.world.put(slot, slot === game.hunger ? -(2 ** 30) : 2 ** 30);
    if (options.dice === 'rolled') return;
    const oddsSites = testsAskedIn(game.program).odds;
    this.world.oracle = (outcomes, stream) => {
      const { site } = game.slots.describe(stream);
      if (site === undefined || !relevant.rolls.has(site)) return outcomes - 1;
      return this.script[this.ranges.push(oddsSites.has(site) ? 2 : outcomes) - 1] ?? 0;
    };
  }

  get isFull(): boolean {
    return this.table.count * (this.table.width + 7) + this.edges.length > this.options.mostWords;
  }

  /** Makes a state of play the only one that it starts in. `load` puts that into a world. */
  startIn(load: (world: World) => void): void {
    this.loadStart = load;
  }

  /** Adds the states in which the story can open. */
  start(): void {
    if (this.loadStart) {
      open(this.world, SILENT);
      this.world.journal = [];
      this.loadStart(this.world);
      return this.note(this.table.intern(this.world), -1, 0);
    }
    this.eachOutcome(
      () => open(this.world, SILENT),
      () => this.note(this.table.intern(this.world), -1, 0),
    );
    open(this.world, SILENT);
    this.world.journal = [];
  }

  expand(state: number, tier: Tier): void {
    const { world, table, options } = this;
    table.load(state, world);
    const commands = options.moves.at(world, tier);
    const results = commands.map((command, index) => this.play(state, [command], index * 4 + tier));
    if (!options.triesLists || tier > 0) return;
    const idle = this.play(state, [], IDLE);
    const doomed = doomedBeside(this.slice.causes, commands);
    for (const command of doomed) results.push(this.play(state, [command], IDLE));
    if (!tryLists([...commands, ...doomed], results, idle, (turn) => this.play(state, turn, 0))) this.isLossy = true;
  }

  /** The state that a turn leads to, in a story with no dice. */
  follow(state: number, turn: Turn): number {
    const { world, table } = this;
    table.load(state, world);
    perform(world, turn, SILENT);
    const next = table.intern(world, state);
    if (next >= this.parents.length) this.lists.set(next, turn);
    this.note(next, state, 0);
    world.rollBack(0);
    return next;
  }

  /** Adds the states that a turn can lead to. Where lists are tried, it names them, with how much was written on the way. */
  private play(state: number, turn: Turn, via: number): string {
    const { world, table, options } = this;
    let reached = '';
    this.eachOutcome(
      () => perform(world, turn, SILENT),
      () => {
        const next = via === IDLE ? table.find(world, state) : table.intern(world, state);
        if (options.triesLists) reached += ` ${next}/${table.writesIn(world)}`;
        if (via === IDLE) return;
        if (turn.length > 1 && next >= this.parents.length) this.lists.set(next, turn);
        this.note(next, state, via);
        if (via % 4 > 0 || next === state || !options.keepsEdges || this.lastEdgeFrom.at(next) === state + 1) return;
        this.lastEdgeFrom.set(next, state + 1);
        this.edges.push(state);
        this.edges.push(next);
      },
    );
    return reached;
  }

  /** The turns that first led to a state. */
  pathTo(state: number): Turn[] {
    const path: Turn[] = [];
    for (let at = state; this.parents.at(at) >= 0; at = this.parents.at(at)) {
      this.table.load(this.parents.at(at), this.world);
      const via = this.via.at(at);
      path.push(this.lists.get(at) ?? [byId(this.options.moves.at(this.world, (via % 4) as Tier), via >> 2)]);
    }
    return path.reverse();
  }

  hasList(state: number): boolean {
    for (let at = state; at >= 0 && this.lists.size > 0; at = this.parents.at(at)) if (this.lists.has(at)) return true;
    return false;
  }

  depthOf(state: number): number {
    let depth = 0;
    for (let at = this.parents.at(state); at >= 0; at = this.parents.at(at)) depth++;
    return depth;
  }

  private note(state: number, parent: number, via: number): void {
    if (state < this.parents.length) return;
    this.parents.push(parent);
    this.via.push(via);
    if (this.options.keepsEdges) this.lastEdgeFrom.push(0);
    this.endings.push(this.world.get(this.slice.game.ending));
    this.onState(state);
  }

  /** Runs some work once for each way that its dice can fall, taking it back after each. */
  private eachOutcome(work: () => void, seen: () => void): void {
    for (let count = 0; ; count++) {
      if (this.ranges.length > 0) this.ranges = [];
      work();
      this.options.afterTurn?.(this.world);
      this.turns++;
      seen();
      this.world.rollBack(0);
      if (this.ranges.length === 0) return;
      const last = this.ranges.findLastIndex((range, at) => (this.script[at] ?? 0) + 1 < range);
      this.script = Array.from({ length: last + 1 }, (_, at) => (this.script[at] ?? 0) + (at === last ? 1 : 0));
      if (last < 0) return;
      if (count > MOST_OUTCOMES) return void ([this.script, this.isLossy] = [[], true]);
    }
  }
}
