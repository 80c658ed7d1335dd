import { remembering } from '../compiler/text/remembering';
import type { Game, Thing } from '../runtime/game';
import type { Footprint, StoryCause } from './cause';
import { causesOfCast } from './characters/causes';
import { causesOfClockwork } from './clockwork';
import { readCondition } from './conditions';
import { type Fact, keyOf, overlaps, subjectOf } from './facts';
import type { StockCause } from './grounding';
import { Invariants } from './invariants';
import { causesOfRules } from './rules';
import { ActorActions } from './stock';
import { supportsOf } from './surroundings';
import { causesOfTransport } from './transport';

export type Cause = StoryCause | StockCause;

function indexBy<Key, Item>(items: readonly Item[], keysOf: (item: Item) => readonly Key[]): Map<Key, Item[]> {
  const index = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      const known = index.get(key);
      if (known) known.push(item);
      else index.set(key, [item]);
    }
  return index;
}

const playerActionsIn = remembering((invariants: Invariants): ActorActions[] =>
  invariants.players.map((player) => new ActorActions(invariants, player)),
);

/** Pauses now and then, since a large game has many actions to work out. */
export function* causesOf(invariants: Invariants): Generator<void, Causes> {
  for (const actorActions of playerActionsIn(invariants))
    for (const thing of invariants.game.things) {
      actorActions.changesTo(thing);
      if (thing.kind === 'room') actorActions.walksFrom(thing);
      if (thing.id % 100 === 99) yield;
    }
  return new Causes(invariants.game, invariants);
}

/** The player's place has a cause for every way on the map, too many to go through for each room. */
const byHolder = remembering((causes: readonly Cause[]) =>
  indexBy(causes, ({ makes }) => makes.flatMap((fact) => (fact.kind === 'place' ? fact.holder : []))),
);

/** For each fact of a game's world, what can make it true and what needs it. */
export class Causes {
  /** What each person who may be the player can do. */
  readonly playerActions: readonly ActorActions[];
  readonly story: readonly StoryCause[];
  /** Of the player's stock actions, all but those that pair two things freely, which are too many to list. */
  readonly stock: readonly StockCause[];
  private readonly makers: ReadonlyMap<number | string, readonly Cause[]>;
  private readonly refusals: ReadonlyMap<Thing | string | undefined, readonly StoryCause[]>;
  private readonly supports = new Map<string, Footprint>();

  constructor(
    readonly game: Game,
    readonly invariants = new Invariants(game),
  ) {
    this.playerActions = playerActionsIn(invariants);
    this.story = [
      ...causesOfRules(invariants),
      ...causesOfClockwork(invariants),
      ...causesOfCast(invariants),
      ...causesOfTransport(invariants, readCondition),
    ];
    this.stock = this.playerActions
      .flatMap((actorActions) => [
        ...actorActions.nounless(),
        ...invariants.rooms.flatMap(actorActions.walksFrom),
        ...game.things.flatMap(actorActions.changesTo),
      ])
      .flatMap(({ outcomes }) => outcomes);
    this.makers = indexBy([...this.story, ...this.stock], ({ makes }) => makes.map(subjectOf));
    this.refusals = indexBy(this.story, ({ kind, owner, playerTrigger }) =>
      kind === 'refusal' ? [owner ?? playerTrigger?.action] : [],
    );
  }

  /** All that can change what a fact is about, to whatever value. */
  changersOf(fact: Fact): readonly Cause[] {
    return this.makers.get(subjectOf(fact)) ?? [];
  }

  makersOf(fact: Fact): Cause[] {
    const makesIt = ({ makes }: Cause): boolean => makes.some((made) => overlaps(made, fact));
    if (fact.kind !== 'place' || typeof fact.holder === 'string') return this.changersOf(fact).filter(makesIt);
    const { thing, holder } = fact;
    const placers = byHolder(this.changersOf(fact));
    const near = ([holder, 'underfoot', 'anywhere'] as const).flatMap((place) => placers.get(place) ?? []);
    const listed = [...new Set(near)].filter(makesIt);
    const placings = this.playerActions
      .flatMap((actorActions) => actorActions.placings(thing, holder))
      .flatMap(({ outcomes }) => outcomes);
    return [...listed, ...placings.filter(({ makes }) => makes.some((made) => keyOf(made) === keyOf(fact)))];
  }

  /** Whether they want it true or false. */
  needersOf(fact: Fact): Cause[] {
    const needers = needersIn(this).get(subjectOf(fact)) ?? [];
    return needers.filter(({ needs }) => needs.some((need) => overlaps(fact, need.fact)));
  }

  /** What decides whether an action is refused: by a thing's rules, or by a story action's own lines. */
  refusalsOf(owner: Thing | string): readonly StoryCause[] {
    return this.refusals.get(owner) ?? [];
  }

  /** What `present`, `light` and `space` come down to. */
  supportsOf(fact: Fact): Footprint {
    const footprint = this.supports.get(keyOf(fact)) ?? supportsOf(this.invariants, fact);
    this.supports.set(keyOf(fact), footprint);
    return footprint;
  }
}

const needersIn = remembering(({ story, stock }: Causes) =>
  indexBy<number | string, Cause>([...story, ...stock], ({ needs }) => needs.map(({ fact }) => subjectOf(fact))),
);
