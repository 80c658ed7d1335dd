import { byId, type Site } from '../compiler/program/ids';
import type { Command } from '../runtime/command';
import { SILENT } from '../runtime/events';
import type { Slot } from '../runtime/state/slots';
import { type Game, World } from '../runtime/game';
import { open, perform } from '../runtime/turn';
import { Moves } from './moves';
import type { Slice } from './slice';
import { type Field, StateTable } from './states';
import { Numbers } from './numbers';
import type { Tier } from './stock-moves';
import type { Program } from '../compiler/program/program';

export interface SpaceOptions {
  readonly seed: number;
  readonly strict: boolean;
  /** `rolled` follows the seed, so its paths can be replayed. `both` takes every outcome, so its silence is proof. */
  readonly dice: 'rolled' | 'both';
  /** Deadlines never come, for telling dead ends from lateness. */
  readonly timeless: boolean;
  readonly keepsEdges: boolean;
}

/** For each search, in 32-bit words. The searches of one audit stay within 500 MB together. */
const MOST_WORDS = 16_000_000;
const MOST_OUTCOMES = 4096;

function bitsFor({ slots, things }: Game, slot: Slot): number {
  const { holds, kind } = slots.describe(slot);
  const sized = (values: number): number => Math.ceil(Math.log2(values + 2));
  if (holds === 'flag') return 2;
  if (holds === 'entity') return sized(things.length);
  if (typeof holds === 'object') return sized(holds.length);
  return kind === 'fired' || kind === 'ticked' ? 8 : 32;
}

/** The sites of `one chance in N`, of whose outcomes only yes and no differ. */
function oddsSitesIn(program: Program): Set<Site> {
  const sites = new Set<Site>();
  JSON.stringify(program, (_, value) => {
    if (value?.kind === 'chance') sites.add(value.site);
    return value;
  });
  return sites;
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
  const key = [
    ...[...relevant.slots].filter((slot) => slot >= 0 && !clocks.includes(slot)),
    game.endingSite,
    ...rolls,
  ].map(field);
  const carried = timeless || deadlines.length === 0 ? [] : [...clocks, game.turn].map(field);
  return [lastTimedTurn > 0 ? [...key, { slot: game.turn, bits: 32, most: lastTimedTurn }] : key, carried];
}

/** The states of a game as a graph that grows as it is explored, on the real engine. */
export class Space {
  readonly world: World;
  readonly table: StateTable;
  readonly moves: Moves;
  readonly keySlots: readonly Slot[];
  readonly parents = new Numbers();
  /** 0 for a state where the story goes on, or else its ending. */
  readonly endings = new Numbers();
  /** Pairs of states that a move of tier 0 joins. */
  readonly edges = new Numbers();
  readonly fired = new Set<Site>();
  turns = 0;
  /** Something was left out, so finding nothing proves nothing. */
  isLossy = false;
  /** Told of each new state while the world is still in it. */
  onState: (state: number) => void = () => undefined;
  /** Which of its parent's commands led to each state, times four, plus the tier. */
  private readonly via = new Numbers();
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
    this.moves = new Moves(slice, options.strict);
    this.isLossy = this.moves.isPartial;
    this.world = new World(game, options.seed);
    this.world.onFire = (site) => void this.fired.add(site);
    // A sequence past its last step never comes, and hunger far below nothing never kills.
    for (const [slot] of options.timeless ? deadlines.map(({ slots }) => slots) : [])
      if (slot !== undefined) this.world.put(slot, slot === game.hunger ? -(2 ** 30) : 2 ** 30);
    if (options.dice === 'rolled') return;
    const oddsSites = oddsSitesIn(game.program);
    this.world.oracle = (outcomes, stream) => {
      const { site } = game.slots.describe(stream);
      if (site === undefined || !relevant.rolls.has(site)) return outcomes - 1;
      return this.script[this.ranges.push(oddsSites.has(site) ? 2 : outcomes) - 1] ?? 0;
    };
  }

  get isFull(): boolean {
    return this.table.count * (this.table.width + 7) + this.edges.length > MOST_WORDS;
  }

  /** Adds the states in which the story can open. */
  start(): void {
    this.eachOutcome(
      () => open(this.world, SILENT),
      () => this.note(this.table.intern(this.world), -1, 0),
    );
    open(this.world, SILENT);
    this.world.journal = [];
  }

  expand(state: number, tier: Tier): void {
    const { world, table } = this;
    table.load(state, world);
    this.moves.at(world, tier).forEach((command, index) => {
      const commands = [command];
      this.eachOutcome(
        () => perform(world, commands, SILENT),
        () => {
          const next = table.intern(world, state);
          this.note(next, state, index * 4 + tier);
          if (tier > 0 || next === state || !this.options.keepsEdges) return;
          this.edges.push(state);
          this.edges.push(next);
        },
      );
    });
  }

  /** The commands that first led to a state. */
  pathTo(state: number): Command[] {
    const path: Command[] = [];
    for (let at = state; this.parents.at(at) >= 0; at = this.parents.at(at)) {
      this.table.load(this.parents.at(at), this.world);
      const via = this.via.at(at);
      path.push(byId(this.moves.at(this.world, (via % 4) as Tier), via >> 2));
    }
    return path.reverse();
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
    this.endings.push(this.world.get(this.slice.game.ending));
    this.onState(state);
  }

  /** Runs some work once for each way that its dice can fall, taking it back after each. */
  private eachOutcome(work: () => void, seen: () => void): void {
    for (let count = 0; ; count++) {
      if (this.ranges.length > 0) this.ranges = [];
      work();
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
