import type { HelmCheck } from '../actions/vocabulary/tests';
import type { StoryAction } from '../compiler/program/actions';
import type { Entity, StockTraits } from '../compiler/program/entity';
import { byId, type EntityId, type Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import type {
  CastStatement,
  CastTest,
  PhraseStatement,
  SingleTest,
  Statement,
  Trigger,
} from '../compiler/program/rules';
import type { Arc, Timer } from '../compiler/program/schedule';
import type { Phrase } from '../compiler/program/text';
import { MAX_TURN_TEXT } from '../language/limits';
import type { Flag } from '../language/traits';
import type { Direction, Kind } from '../language/words';
import type { Steps } from '../steps/steps';
import type { Command } from './command';
import { type FaultEvent, type Narrator, SILENT, type TurnEvent } from './events';
import type { Template } from './narration/templates';
import type { Slot, SlotTable } from './state/slots';
import { State } from './state/state';

/** A loaded game and a playing of it. Closures take a world and a world holds its game, so their types stand together. */

export interface BoundBarrier {
  readonly site: Site;
  readonly deadly: boolean;
  readonly applies: Test;
  readonly phrase: string;
}

export interface Way {
  readonly site?: Site;
  readonly to?: Thing;
  readonly door?: Thing;
  readonly exists?: Test;
  /** It leads to wherever the vehicle is, and `to` is the room itself until `wayOf` has asked. */
  readonly isOutside?: true;
  readonly barriers: readonly BoundBarrier[];
}

export interface CounterSlot {
  readonly slot: Slot;
  readonly min: number;
  readonly max: number;
}

/** What has states and counters: an entity, or the story. */
export interface StateOwner {
  readonly state: Slot;
  readonly states: readonly string[];
  readonly counters: Map<string, CounterSlot>;
}

/** An entity as a running game knows it. A slot is `NO_SLOT` where it lacks the trait. */
export interface Thing extends StateOwner, Readonly<Record<Flag, Slot>> {
  readonly id: EntityId;
  readonly entity: Entity;
  readonly name: string;
  readonly kind: Kind;
  readonly traits: StockTraits;
  /** It cannot be picked up. */
  readonly fixed: boolean;
  /** Only for someone who is not the player, whose own slot goes with the role. */
  readonly hidden: Slot;
  /** What it is tied to, while it is. */
  readonly anchor: Slot;
  readonly servings: Slot;
  readonly health: Slot;
  readonly fields: Map<string, Slot>;
  readonly ways: Map<Direction, Way>;
  passages: readonly Way[];
  /** The regions around a room, innermost first. */
  regions: readonly Thing[];
  /** What is present in a room without being inside it: doors and backdrops. */
  readonly fixtures: Thing[];
  deadly: BoundBarrier | undefined;
  needsLight: Test | undefined;
  headings: readonly { readonly text: string; readonly applies: Test }[];
  readonly rules: Map<string, BoundRule[]>;
  readonly turnRules: BoundRule[];
  topics: readonly BoundTopic[];
  readonly phrases: Map<string, BoundPhrase[]>;
}

/** What a value comes to in play. */
export type Scalar = Thing | number | string | undefined;

export type Bindings = ReadonlyMap<string, Scalar>;

/** What the words of a running rule stand for. */
export interface Frame {
  readonly it: Thing | undefined;
  readonly actor: Thing;
  readonly match: Thing | undefined;
  readonly slots: Bindings | undefined;
  /** Which firing of the rule this is, from 1. */
  occurrence: number;
  /** Nobody is there to read what it says. */
  unheard: boolean;
}

/** Where some code stands while it is compiled. Its slots are named after `name`. */
export interface CompileContext {
  readonly game: Game;
  readonly name: string;
  readonly rule?: Site;
}

export type Test = (world: World, frame: Frame) => boolean;

export type Effect = (world: World, frame: Frame) => void;

export type Reader<T> = (world: World, frame: Frame) => T;

/** Gives a whole number below `outcomes`. */
export type Stream = (world: World, outcomes: number) => number;

/** Gives the index of the next variant. */
export type Picker = (world: World) => number;

export interface BoundPhrase {
  readonly phrase: Phrase;
  readonly gate: Test;
  readonly pick: Picker;
}

export interface Texts {
  readonly phrases: Map<string, BoundPhrase>;
  readonly books: { readonly applies: Test; readonly phrases: ReadonlyMap<string, BoundPhrase> }[];
  readonly messages: Map<string, BoundPhrase>;
  /** Each text that has been said, cut at its markers. */
  readonly templates: Map<string, Template>;
}

/** A run of statements with the count of its firings. */
export interface BoundBranch {
  readonly site: Site;
  readonly refuses: Test;
  readonly run: Effect;
  readonly fired: Slot;
  /** The count stops here, since nothing asks about later firings. */
  readonly mostFirings: number;
  /** It only shows things, so a silent turn can leave it out. */
  readonly quiet: boolean;
  /** How deep its blocks go. */
  readonly depth: number;
}

export interface BoundRule extends BoundBranch {
  readonly owner: Thing | undefined;
  readonly trigger: Trigger;
  readonly gate: Test;
  readonly once: boolean;
  readonly actor: Reader<Scalar> | undefined;
  readonly second: Reader<Scalar> | undefined;
  /** Every-turn rules run in this order. */
  readonly order: number;
}

export interface BoundTopic extends BoundBranch {
  readonly entity: number | undefined;
  readonly spellings: readonly string[];
}

export interface BoundAction {
  readonly action: StoryAction;
  readonly understood: Test;
  readonly branch: BoundBranch;
  readonly topics: readonly BoundTopic[];
}

export interface BoundTimer {
  readonly timer: Timer;
  /** An index into `PHASES`. */
  readonly phase: Slot;
  /** How many turns it has run. */
  readonly stage: Slot;
}

/** An arc's tables, with a port that asks whichever world it is pointed at. Progress lives in the worlds' slots. */
export interface BoundArc {
  readonly arc: Arc;
  readonly chapter: Slot;
  readonly ticked: Slot;
  readonly steps: Steps;
  readonly asking: { world: World | undefined };
  readonly completions: readonly (BoundBranch | undefined)[];
}

/** What a player's action leaves for the rest of the turn to answer. */
export interface SuccessfulAction {
  readonly action: string;
  readonly noun: number | undefined;
  /** The room where the turn began. */
  readonly from: Thing;
}

/** Something that happens by itself at the end of each turn. `successes` are the player's actions that succeeded. */
export type Tick = (world: World, successes: readonly SuccessfulAction[]) => void;

/** A program made ready to run. It holds no state, so any number of worlds can share it. */
export interface Game {
  readonly program: Program;
  readonly slots: SlotTable;
  readonly things: readonly Thing[];
  /** The values that a field of words can have. */
  readonly words: string[];
  readonly story: StateOwner;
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
  /** The room that a statement has made a region's landing. */
  readonly setLandings: Map<Thing, Slot>;
  readonly ticks: Tick[];
  readonly announcers: ((world: World) => void)[];
  readonly start: Effect[];
  /** What rules need from the actions, which themselves run rules. */
  readonly hooks: Hooks;
  /** Only in a story with a modelled person. */
  cast: CastHooks | undefined;
  /** Only in a story with a vehicle, an expanse, or something to push from room to room. */
  transport: TransportHooks | undefined;
}

/** All that the rest of the runtime knows of vehicles and expanses. */
export interface TransportHooks {
  /** These two give nothing for a line of another layer. */
  test(context: CompileContext, test: SingleTest): Test | undefined;
  effect(statement: Statement): Effect | undefined;
  bind(): Tick;
  vehicleAround(world: World, thing: Thing): Thing | undefined;
  /** Where an exit “to outside” leads just now. */
  outsideOf(world: World, room: Thing): Thing | undefined;
  check(check: HelmCheck, attempt: Attempted): boolean;
  obey(attempt: Attempted): void;
  bearingOf(world: World, vehicle: Thing): number;
  /** Comes before any move, and gives where the thing ends up: an expanse swallows what does not float. */
  receive(world: World, thing: Thing, to: Thing | undefined): Thing | undefined;
  /** The two are on different cells of an expanse. */
  areApart(world: World, one: Thing, other: Thing): boolean;
  /** What the viewer sees on other cells. */
  distantThings(world: World, viewer: Thing): Thing[];
  describeView(world: World, instrument?: Thing): void;
  /** The orders that the player's place invites. */
  suggestions(world: World): Command[];
}

export interface Attempted {
  readonly world: World;
  readonly actor: Thing;
  readonly command: Command;
  readonly way: Way | undefined;
}

/** An answer that the player can give to the question that is open. */
export interface Choice {
  readonly site: Site;
  /** What is typed to give it. */
  readonly text: string;
  /** What it reads as in a translation. */
  readonly shown?: string;
}

/** All that the rest of the runtime knows of the character layer. */
export interface CastHooks {
  test(context: CompileContext, test: CastTest): Test;
  effect(statement: CastStatement): Effect;
  /** A modelled person's line. `say` prints it. */
  line(statement: PhraseStatement, say: Effect): Effect;
  /** Compiles its own rows. Gives what follows stock movement, and what comes last in a turn. */
  bind(): readonly [people: Tick, speech: Tick];
  /** For the player's action, once nothing has refused it. Says whether it was left to the rules, which `runRules` runs. */
  answer(world: World, command: Command, runRules: () => void): boolean;
  /** Forgets what was noted in an earlier turn, or in a trial that was rolled back. */
  beginTurn(): void;
  notice(world: World, command: Command, succeeded: boolean): void;
  /** The command that an answer's number or words, or a prompt such as GO ON, stands for. */
  understand(world: World, typed: string): Command | undefined;
  /** What a stock YES or NO stands for while a question is open. */
  answerMeantBy(world: World, command: Command): Command | undefined;
  choices(world: World): readonly Choice[];
  /** Whom the actor is talking with, here. */
  partnerOf(world: World, actor: Thing): Thing | undefined;
  /** Whether someone has a question open, and with a command, whether that answers it. */
  isAsking(world: World, person: Thing, command?: Command): boolean;
  endTalk(world: World, actor: Thing): void;
}

export interface Hooks {
  attempt(world: World, actor: Thing, command: Command): boolean;
  arrive(world: World, who: Thing, from: Thing | undefined, to: Thing): void;
  notify(world: World, wanted: (rule: BoundRule) => boolean): void;
}

/** The rest of a party, where each seat is on a machine of its own. */
export interface RemoteSeats {
  /** Host first, with a gap for each empty seat. */
  readonly seats: readonly (object | undefined)[];
  /** An arc's tables, which know the other seats' shares. */
  tablesOf(arc: BoundArc): Steps;
  /** Whom an open step waits for. */
  readonly noteOn: (step: { readonly site: Site }) => string | undefined;
}

export const ENDINGS = ['win', 'lose', 'death'] as const;

/** Text that is worded once the turn is over, as Sharpee does, so that gates and phrasebooks see how it ended. */
export type LazyEvent = () => TurnEvent | undefined;

/** One playing of a game. What is not in its state is set by whoever plays it, or lasts only for a turn. */
export class World extends State {
  narrator: Narrator = SILENT;
  out: (TurnEvent | LazyEvent)[] = [];
  /** Takes the place of chance, for a search that must try every outcome. Gives a number below `outcomes`. */
  oracle: ((outcomes: number, stream: Slot) => number) | undefined;
  /** Hears of each rule as it fires. */
  onFire: ((site: Site) => void) | undefined;
  /** Hears of each rule or barrier that refuses, and of the line that does. */
  onRefuse: ((rule: Site, line: Site) => void) | undefined;
  /** The party's worlds, host first, with a gap for each empty seat. */
  seats: readonly (World | undefined)[] | undefined;
  /** Takes the place of `seats`, where the other worlds are elsewhere. */
  declare remote: RemoteSeats | undefined;
  /** What a party adds to an open step's line in GOALS. A published game has no party, and so none of its wording. */
  afterGoal: ((step: Site) => string) | undefined;
  /** The rules now running, outermost first. */
  readonly running: Site[] = [];
  /** How deep the running rules, their blocks and their conditions go. */
  depth = 0;
  /** The steps and the characters of text that this turn has left. */
  budget = 0;
  textBudget = MAX_TURN_TEXT;
  hasCutText = false;
  /** How many `phrase` statements have run. */
  spoken = 0;
  emitted: string[] = [];
  closing: LazyEvent | undefined;
  /** The dark room in which the player could last see, so that they are told if a rule takes the light away. */
  litRoom: Thing | undefined;
  /** Who is to be the player once this turn is over. */
  nextPlayer: EntityId | undefined;

  constructor(
    readonly game: Game,
    seed = 1,
  ) {
    super(game.slots.initialValues(), game.things.length);
    this.put(game.seed, seed);
  }

  thing(id: EntityId): Thing {
    return byId(this.game.things, id);
  }

  get player(): EntityId {
    return this.get(this.game.player);
  }

  get speaks(): boolean {
    return this.narrator.speaks;
  }

  tell(event: TurnEvent | LazyEvent): void {
    if (this.narrator.speaks) this.out.push(event);
  }

  /** Tells what was taken out of `out` again. It may be too long to spread into a call. */
  retell(events: readonly (TurnEvent | LazyEvent)[]): void {
    for (const event of events) this.out.push(event);
  }

  fault(code: FaultEvent['code'], site: Site, message: string): void {
    this.tell({ kind: 'fault', code, site, message, rules: [...new Set(this.running)] });
  }
}
