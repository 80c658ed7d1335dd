import { isPlayedIn, PICKING_UP } from '../actions';
import { emptying } from '../actions/emptying';
import { sayingGoodbye } from '../actions/saying-goodbye';
import { tying } from '../actions/tying';
import { untying } from '../actions/untying';
import { castOf } from '../runtime/characters/cast';
import type { Command } from '../runtime/command';
import type { Game, Thing, World } from '../runtime/game';
import { holderOf, looseContents, playerOf } from '../runtime/scope';
import { helmOrders, pushes } from '../runtime/transport/orders';
import { transportOf } from '../runtime/transport/transport';
import { anchorsFor } from './knots';
import { hasRuleFor, LETTING_GO } from './map-safety';
import type { Subgoals } from './subgoals';

/** The moves that no one thing's row of actions gives: orders, pushes, a goodbye, and ways round a rule. */

/** The orders and pushes that can be given where the player is. */
export function transportMoves(world: World): Command[] {
  const fleet = transportOf(world.game);
  return fleet ? [...helmOrders(fleet, world), ...pushes(world)] : [];
}

/** A vehicle takes orders in degrees or coordinates, which no search tries, or sails between cells. */
export function hasEndlessOrders({ program }: Game): boolean {
  return program.entities.some(
    ({ vehicle }) =>
      vehicle?.sailing !== undefined || vehicle?.commands.some((set) => set === 'naval' || set === 'coordinates'),
  );
}

export class Detours {
  /** Where each thing is wanted, if a rule or a limit could keep plainer moves from getting it there. */
  private readonly awkward = new Map<Thing, readonly (Thing | string)[]>();
  private readonly canTie: boolean;
  private readonly canEmpty: boolean;
  private readonly hasPartings: boolean;

  constructor(game: Game, subgoals: Subgoals, things: Iterable<Thing>) {
    this.canTie = isPlayedIn(tying, game.program);
    this.canEmpty = isPlayedIn(emptying, game.program);
    this.hasPartings =
      isPlayedIn(sayingGoodbye, game.program) &&
      (castOf(game)?.people ?? []).some(({ character }) =>
        character.greetings.some(({ occasion }) => occasion === 'on leaving'),
      );
    const isFussy = (thing: Thing | string): boolean =>
      typeof thing === 'object' &&
      (thing.entity.capacity !== undefined || hasRuleFor(thing, [PICKING_UP, ...LETTING_GO]));
    const isPlayerFussy = game.things.some((thing) => thing.kind === 'person' && isFussy(thing));
    for (const thing of this.canTie || this.canEmpty ? things : []) {
      const places = thing.fixed ? [] : subgoals.placesFor(thing).filter((place) => place !== 'nowhere');
      if (places.length > 0 && (isPlayerFussy || [thing, ...places].some(isFussy))) this.awkward.set(thing, places);
    }
  }

  private around(world: World, thing: Thing, scope: readonly Thing[]): Command[] {
    const places = this.awkward.get(thing);
    if (!places) return [];
    const isWanted = (place: Thing | undefined): boolean =>
      place !== playerOf(world) && places.some((one) => one === place || typeof one === 'string');
    const holder = holderOf(world, thing);
    const ties = [...anchorsFor(world, thing, scope)].flatMap(([place, { id }]) =>
      this.canTie && place !== holder && isWanted(place) ? { action: tying.name, noun: thing.id, second: id } : [],
    );
    const isLoose = this.canEmpty && holder?.kind === 'container' && looseContents(world, holder).includes(thing);
    const targets = isLoose ? [undefined, ...scope.filter((one) => one.kind !== 'room' && isWanted(one))] : [];
    return [...ties, ...targets.map((target) => ({ action: emptying.name, noun: holder?.id, second: target?.id }))];
  }

  at(world: World, scope: readonly Thing[]): Command[] {
    const commands = transportMoves(world);
    if (this.hasPartings && world.game.cast?.partnerOf(world, playerOf(world)))
      commands.push({ action: sayingGoodbye.name });
    if (!this.canTie && !this.canEmpty) return commands;
    for (const thing of scope) {
      if (world.is(thing.tied)) commands.push({ action: untying.name, noun: thing.id });
      for (const command of this.around(world, thing, scope)) commands.push(command);
    }
    return commands;
  }
}
