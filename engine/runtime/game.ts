import type { Program } from '../compiler/program/program';
import type { BoundAction } from './actions/story';
import type { Command } from './command';
import type { Texts } from './narration/phrases';
import type { Effect, Test } from './rules/frame';
import type { BoundRule } from './rules/rules';
import type { BoundArc } from './schedule/arcs';
import type { BoundTimer } from './schedule/timers';
import type { Stream } from './state/chance';
import type { Slot, SlotTable } from './state/slots';
import type { World } from './state/world';
import type { Holder, Thing } from './thing';

/** What a player's action leaves for the rest of the turn to answer. */
export interface Deed {
  readonly action: string;
  readonly noun: number | undefined;
  /** The room where the turn began. */
  readonly from: Thing;
}

/** Something that happens by itself at the end of each turn. `deeds` are the actions that succeeded. */
export type Tick = (world: World, deeds: readonly Deed[]) => void;

/** A program made ready to run. It holds no state, so any number of worlds can share it. */
export interface Game {
  readonly program: Program;
  readonly slots: SlotTable;
  readonly things: readonly Thing[];
  /** The values that a field of words can have. */
  readonly words: string[];
  readonly story: Holder;
  /** What the program that shows the story can do, for `client has`. */
  readonly capabilities: ReadonlySet<string>;
  readonly seed: Slot;
  readonly turn: Slot;
  readonly player: Slot;
  readonly hiding: Slot;
  /** 0, or one more than an index into `ENDINGS`. */
  readonly ending: Slot;
  readonly endingSite: Slot;
  readonly score: Slot;
  readonly earned: readonly Slot[];
  readonly maxScore: number;
  readonly hunger: Slot;
  readonly chapter: Slot;
  readonly fight: Stream;
  readonly texts: Texts;
  readonly conditions: Test[];
  readonly actions: Map<string, BoundAction>;
  readonly timers: BoundTimer[];
  readonly arcs: BoundArc[];
  /** Rules that wait for a timer, a move or a sound. */
  readonly watchers: BoundRule[];
  /** Where a move to each region ends. */
  readonly landings: Map<Thing, (world: World) => Thing>;
  readonly ticks: Tick[];
  readonly announcers: ((world: World) => void)[];
  readonly start: Effect[];
  /** What rules need from the actions, which themselves run rules. */
  readonly verbs: Verbs;
}

export interface Verbs {
  attempt(world: World, actor: Thing, command: Command): boolean;
  arrive(world: World, who: Thing, from: Thing | undefined, to: Thing): void;
  notify(world: World, wanted: (rule: BoundRule) => boolean): void;
}

export const ENDINGS = ['win', 'lose', 'death'] as const;
