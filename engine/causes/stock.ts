import { nounCounts, slotContent, STOCK_ACTIONS } from '../actions';
import { expectedSecond } from '../actions/queries';
import { type Change, leavesOf, type StockAction } from '../actions/vocabulary';
import { remembering } from '../compiler/text/remembering';
import { slotsIn } from '../language/grammar';
import type { Command } from '../runtime/command';
import type { Thing } from '../runtime/game';
import { namedBy } from '../runtime/thing';
import { ground, type GroundAction, type GroundingOptions, hasChanges } from './grounding';
import type { Invariants } from './invariants';
import type { Route } from './routes';

/** The commands that a game's stock actions allow, worked out from their rows. */

const countsOf = remembering(nounCounts);

export const IN_WORLD_ACTIONS: readonly StockAction[] = STOCK_ACTIONS.filter(({ isOutOfWorld }) => !isOutOfWorld);

export function actionsThat(changes: (change: Change) => boolean): StockAction[] {
  return IN_WORLD_ACTIONS.filter(({ effects }) =>
    leavesOf(effects).some((step) => !('reply' in step) && changes(step as Change)),
  );
}

export function takesNouns(action: StockAction, count: 0 | 1 | 2): boolean {
  return countsOf(action).has(count);
}

const WITH_TEXT: ReadonlySet<StockAction> = new Set(
  IN_WORLD_ACTIONS.filter(({ grammar }) => grammar.flatMap(slotsIn).some((slot) => slotContent(slot) === 'text')),
);

export const takesText = (action: StockAction): boolean => WITH_TEXT.has(action);

/** Those that move the actor out of whatever holds them, whether or not the command names it. */
export const GETTING_OUT: readonly StockAction[] = actionsThat(
  (change) => change.kind === 'move' && change.thing.kind === 'actor' && change.holder?.kind === 'holder',
);
const CHANGING = IN_WORLD_ACTIONS.filter((action) => hasChanges(action) && !GETTING_OUT.includes(action));
export const WALKS: readonly StockAction[] = actionsThat(({ kind }) => kind === 'travel');
/** Those that put the noun with the second noun. */
export const PLACINGS: readonly StockAction[] = actionsThat(
  (change) => change.kind === 'move' && change.holder?.kind === 'second',
);

/** Each way out of a room, with the words that take it. */
export function routesFrom(room: Thing): (Route & Pick<Command, 'direction' | 'passage'>)[] {
  return [
    ...[...room.ways].map(([direction, way]) => ({ room, way, direction })),
    ...room.passages.map((way, passage) => ({ room, way, passage })),
  ];
}

/** The stock actions of one actor. */
export class ActorActions {
  constructor(
    private readonly invariants: Invariants,
    readonly actor: Thing,
  ) {}

  /** With the first preposition that could work, where the action takes one and the command has none. */
  ground(action: StockAction, words: Omit<Command, 'action'>, options?: GroundingOptions): GroundAction | undefined {
    const prepositions = words.preposition ? [] : Object.values(action.parsing?.prepositions ?? {});
    const command = { ...words, action: action.name };
    for (const preposition of prepositions) {
      const found = ground(this.invariants, action, this.actor, { ...command, preposition }, options);
      if (found) return found;
    }
    return prepositions.length > 0 ? undefined : ground(this.invariants, action, this.actor, command, options);
  }

  /** An action on one thing: with no second noun if that could work, or else with its key or tool. A dial gives one for each setting. */
  on(action: StockAction, noun: Thing): GroundAction[] {
    const expected = expectedSecond(action);
    const texts = takesText(action) && !action.usesTopics ? noun.states : [undefined];
    return texts.flatMap((text) => {
      const alone = takesNouns(action, 1) ? this.ground(action, { noun: noun.id, text }) : undefined;
      const second = alone ? undefined : expected && namedBy(this.invariants.game.things, noun, expected);
      return alone ?? (second && this.ground(action, { noun: noun.id, second: second.id, text })) ?? [];
    });
  }

  /** Every action that changes something about one thing, with no second noun but its own key or tool. */
  readonly changesTo: (noun: Thing) => readonly GroundAction[] = remembering((noun: Thing) =>
    CHANGING.flatMap((action) => this.on(action, noun)).filter(({ outcomes }) => outcomes.length > 0),
  );

  /** Every action that names nothing, but for walks. */
  nounless(): GroundAction[] {
    return IN_WORLD_ACTIONS.filter((action) => takesNouns(action, 0) && !WALKS.includes(action)).flatMap(
      (action) => this.ground(action, {}) ?? [],
    );
  }

  readonly walksFrom: (room: Thing) => readonly GroundAction[] = remembering((room: Thing) =>
    routesFrom(room).flatMap(({ direction, passage, ...route }) =>
      WALKS.flatMap((action) => this.ground(action, { direction, passage }, { route }) ?? []),
    ),
  );

  /** The actions that could put one thing directly with another. */
  placings(noun: Thing, holder: Thing): GroundAction[] {
    return PLACINGS.flatMap((action) => this.ground(action, { noun: noun.id, second: holder.id }) ?? []).filter(
      ({ outcomes }) =>
        outcomes.some(({ makes }) => makes.some((fact) => fact.kind === 'place' && fact.holder === holder)),
    );
  }
}
