import { PICKING_UP } from '../actions';
import type { PlayerTrigger } from '../causes/cause';
import { setsOff } from '../causes/triggers';
import { type Fact, heldBy, keyOf, outside, subjectOf } from '../causes/facts';
import type { GroundAction } from '../causes/grounding';
import { takesNouns } from '../causes/stock';
import { isHolder, isLight } from '../causes/surroundings';
import { isTrue } from '../causes/truth';
import type { Command } from '../runtime/command';
import { here } from '../runtime/scope';
import type { Thing, World } from '../runtime/game';
import { hasChangingRefusals } from './map-safety';
import type { Slice } from './slice';
import type { Subgoals } from './subgoals';
import { hasUntriedPartner, MOST_PAIRS } from './triggering';

/**
 * Tier 0 has every move that can bring a goal nearer, so a search of it alone loses no win. Tier 1 loses things for
 * good, and tier 2 is the rest. They only matter in hunting dead ends.
 */
export type Tier = 0 | 1 | 2;

export interface Move {
  readonly tier: Tier;
  readonly command: Command;
  /** A quick test that saves trying what would plainly fail, or change nothing. */
  readonly isReady: (world: World) => boolean;
}

const madeBy = ({ outcomes }: GroundAction): Fact[] => outcomes.flatMap(({ makes }) => makes);

/** `aims` are what the move is for, and it is not tried where they all hold. */
function moveFor(
  ground: GroundAction,
  tier: Tier,
  aims: readonly Fact[],
  also?: Move['isReady'],
  isWatched = false,
): Move {
  const { command, prerequisites, picksUp, actor } = ground;
  // A harmful move gains nothing by picking the thing up in the same turn, unless a turn's end would see it held.
  const held =
    tier === 0 || isWatched ? [] : picksUp.map((thing) => ({ fact: heldBy(thing, actor), polarity: 'allows' }));
  const checks = [...prerequisites, ...held].filter(({ fact }) => fact.kind === 'value' || fact.kind === 'place');
  const exact = aims.filter((fact) => fact.kind !== 'value' || fact.least === fact.most);
  const unless = exact.length === aims.length ? aims : [];
  const isReady = (world: World): boolean => {
    if (world.player !== actor.id) return false;
    for (const { fact, polarity } of checks) if (isTrue(world, fact) !== (polarity === 'allows')) return false;
    return (unless.length === 0 || unless.some((fact) => !isTrue(world, fact))) && (!also || also(world));
  };
  return { tier, command, isReady };
}

/** Chooses the stock commands that a search tries on each thing, and their tiers. */
export class StockMoves {
  /** Some moves are left out. */
  readonly isPartial: boolean;
  /** The story is too large to pair every thing with every holder. */
  private readonly pairsFew: boolean;
  private readonly holders: readonly Thing[];
  /** The things whose place something asks about at a turn's end. */
  private readonly watched: ReadonlySet<Thing>;
  private readonly triggering = new Map<number | undefined, GroundAction[]>();
  private readonly triggersByThing = new Map<Thing | undefined, PlayerTrigger[]>();

  constructor(
    private readonly slice: Slice,
    private readonly subgoals: Subgoals,
    private readonly canType: (command: Command) => boolean,
  ) {
    const { relevant, causes } = slice;
    const things = [...relevant.things];
    this.holders = things.filter(isHolder);
    const asked = [...relevant.storyCauses].flatMap(({ kind, playerTrigger, needs }) =>
      kind === 'clock' || !playerTrigger ? needs : [],
    );
    this.watched = new Set(asked.flatMap(({ fact }) => ('thing' in fact ? fact.thing : [])));
    this.pairsFew = this.holders.length * things.length > MOST_PAIRS && things.some(({ fixed }) => !fixed);
    this.isPartial =
      this.pairsFew || [...relevant.playerTriggers].some((trigger) => hasUntriedPartner(causes, trigger));
    const add = <Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): unknown =>
      map.get(key)?.push(item) ?? map.set(key, [item]);
    for (const ground of subgoals.triggering) add(this.triggering, ground.command.noun, ground);
    const refusals = things.flatMap((thing) => causes.refusalsOf(thing));
    for (const playerTrigger of [
      ...relevant.playerTriggers,
      ...refusals.flatMap((refusal) => refusal.playerTrigger ?? []),
    ])
      add(this.triggersByThing, playerTrigger.thing, playerTrigger);
  }

  /** The commands that name nothing. */
  nounless(): Move[] {
    const grounds = this.slice.causes.playerActions.flatMap((actorActions) => actorActions.nounless());
    // One that can take a noun is tried on the room.
    const wished = grounds
      .filter(({ action }) => !takesNouns(action, 1))
      .flatMap((ground) => {
        const aims = madeBy(ground).filter((fact) => fact.kind === 'value' && this.subgoals.has(fact));
        return aims.length > 0 ? moveFor(ground, 0, aims) : [];
      });
    const triggering = (this.triggering.get(undefined) ?? []).map((ground) => moveFor(ground, 0, []));
    return this.distinct([...triggering, ...wished]);
  }

  on(thing: Thing): Move[] {
    const { causes, relevant } = this.slice;
    const triggering = (this.triggering.get(thing.id) ?? []).map((ground) => moveFor(ground, 0, []));
    if (!relevant.things.has(thing)) return this.distinct(triggering);
    const moves = causes.playerActions.flatMap((actorActions) => {
      const covered = new Set<string>();
      const alone = actorActions.changesTo(thing).flatMap((ground) => this.judge(ground, madeBy(ground), covered));
      const paired = this.holdersFor(thing).flatMap((holder) =>
        actorActions.placings(thing, holder).flatMap((ground) => this.judge(ground, [heldBy(thing, holder)], covered)),
      );
      return [...alone, ...paired];
    });
    // Of moves that do the same, a search keeps the first, so the plain ones lead.
    const triggeringByKey = new Map(triggering.map((move) => [JSON.stringify(move.command), move]));
    return this.distinct([
      ...moves.map((move) => triggeringByKey.get(JSON.stringify(move.command)) ?? move),
      ...triggering,
    ]);
  }

  private distinct(moves: readonly Move[]): Move[] {
    const seen = new Set<string>();
    const isOnePlayer = this.slice.causes.playerActions.length === 1;
    return moves.filter(
      ({ command }) => this.canType(command) && (seen.size < seen.add(JSON.stringify(command)).size || !isOnePlayer),
    );
  }

  private holdersFor(thing: Thing): readonly Thing[] {
    if (!this.slice.causes.invariants.mayBeCarried(thing)) return [];
    const places = this.subgoals.placesFor(thing);
    if (!this.pairsFew || places.includes('anywhere')) return this.holders;
    return this.holders.filter((holder) => places.includes(holder));
  }

  /** A rule that matters, or one that may refuse, has a say in it. */
  private meetsRule(ground: GroundAction): boolean {
    const { things } = this.slice.game;
    const owners = [undefined, things[ground.command.noun ?? -1], things[ground.command.second ?? -1]];
    return owners.some((owner) =>
      this.triggersByThing.get(owner)?.some((playerTrigger) => setsOff(ground, playerTrigger)),
    );
  }

  private hasRuleForPickingUp(thing: Thing): boolean {
    return this.triggersByThing.get(thing)?.some(({ action }) => action === PICKING_UP.name) ?? false;
  }

  /** Where it lies can matter if picking it up again does anything, or can be refused. */
  private isFussy(thing: Thing): boolean {
    return hasChangingRefusals(this.slice.causes, thing) || this.hasRuleForPickingUp(thing);
  }

  private canHarm(fact: Fact): boolean {
    const { game, relevant, isMapSafe, harmlessHolders } = this.slice;
    if (fact.kind === 'revealed' || fact.kind === 'event') return false;
    if (fact.kind === 'value') {
      const owner = game.things[game.slots.descriptors[fact.slot]?.entity ?? -1];
      return relevant.slots.has(fact.slot) && !(isMapSafe && owner?.kind === 'door' && fact.slot === owner.open);
    }
    if (fact.kind !== 'place' || this.isFussy(fact.thing)) return true;
    const { thing, holder } = fact;
    if (holder === 'underfoot') return !isMapSafe;
    // A light that is shut in a box can leave the player in the dark.
    return (
      typeof holder === 'string' || thing.fixed || !harmlessHolders.has(holder) || (holder.open >= 0 && isLight(thing))
    );
  }

  /** The player cannot take it back, or only with the help of something else. */
  private isLasting(fact: Fact, { actor, command }: GroundAction): boolean {
    if (fact.kind === 'place') {
      const { holder } = fact;
      if (typeof holder === 'string') return holder === 'nowhere';
      return holder.kind === 'person' || holder.locked >= 0 || holder.traits.openable?.tool !== undefined;
    }
    if (fact.kind !== 'value') return true;
    // A light that is shut in a box may never be found again.
    if (this.holders.some(({ open }) => open === fact.slot) && fact.most === 0) return true;
    const isOwn = (other: Fact): boolean => other.kind !== 'place' || [actor.id, command.noun].includes(other.thing.id);
    const undoers = outside(fact).flatMap((range) => this.slice.causes.makersOf(range));
    return !undoers.some((cause) => cause.kind === 'stock' && cause.needs.every((need) => isOwn(need.fact)));
  }

  /** `covered` has what plainer moves on the same thing already bring about. */
  private judge(ground: GroundAction, made: readonly Fact[], covered: Set<string>): Move[] {
    const { wantsEverything, dropSites } = this.slice;
    if (!this.canType(ground.command)) return [];
    const wished = made.filter((fact) => this.subgoals.has(fact));
    const rest = made.filter((fact) => !covered.has(keyOf(fact)) && this.canHarm(fact));
    const isRepeat =
      wished.every((fact) => covered.has(keyOf(fact))) &&
      ground.command.second !== undefined &&
      ground.picksUp.length > 0;
    if (!this.meetsRule(ground)) for (const fact of made) covered.add(keyOf(fact));
    if (wished.length > 0 && !isRepeat) {
      const repeatsRule = ground.picksUp.some((thing) => this.hasRuleForPickingUp(thing));
      return [moveFor(ground, 0, repeatsRule ? [] : [...wished, ...rest])];
    }
    const [first] = rest;
    if (!first) return [];
    if (wantsEverything) return [moveFor(ground, 0, rest)];
    const onlyDrops =
      rest.every((fact) => subjectOf(fact) === subjectOf(first)) &&
      first.kind === 'place' &&
      first.holder === 'underfoot';
    const isAtDropSite =
      dropSites && onlyDrops && !this.isFussy(first.thing) ? (world: World) => dropSites.has(here(world)) : undefined;
    return [
      moveFor(
        ground,
        rest.some((fact) => this.isLasting(fact, ground)) ? 1 : 2,
        rest,
        isAtDropSite,
        ground.picksUp.some((thing) => this.watched.has(thing)),
      ),
    ];
  }
}
