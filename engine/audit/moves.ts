import { talking } from '../actions/talking';
import type { PlayerTrigger } from '../causes/cause';
import { GETTING_OUT, IN_WORLD_ACTIONS, takesNouns } from '../causes/stock';
import { spellings } from '../commands/spell';
import { remembering } from '../compiler/text/remembering';
import type { Command } from '../runtime/command';
import type { Game, Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import { Detours, hasEndlessOrders } from './detours';
import type { Slice } from './slice';
import { type Move, StockMoves, type Tier } from './stock-moves';
import { StoryMoves } from './story-moves';
import { Subgoals } from './subgoals';

const bare = ({ name }: { name: string }): Command => ({ action: name });

export const IDLING: readonly Command[] = IN_WORLD_ACTIONS.filter(({ isIdle }) => isIdle).map(bare);
const HARMLESS = IN_WORLD_ACTIONS.filter((action) => action.isHarmless && takesNouns(action, 0)).map(bare);
const WAYS_OUT = GETTING_OUT.map(bare);

/** The ways to let a turn pass, where that can change anything. */
function idleMoves({ game: { ticks, things, program }, lastTimedTurn }: Slice): Command[] {
  if (things.some(({ deadly }) => deadly)) return [...IDLING, ...HARMLESS];
  const hasClock = ticks.length > 1 || program.rules.length > 0 || things.some(({ turnRules }) => turnRules.length > 0);
  return hasClock || lastTimedTurn > 0 ? [...IDLING] : [];
}

/** The commands that a search tries in each state. */
export interface MoveSource {
  /** Some moves were left out, so finding nothing proves nothing. */
  readonly isPartial: boolean;
  at(world: World, tier: Tier): Command[];
}

/** Whether a game's grammar has any way to say a command. */
export function typeableIn(game: Game): (command: Command) => boolean {
  const known = new Map<string, boolean>();
  return (command) => {
    const shape = `${command.action} ${command.noun !== undefined} ${command.second !== undefined} ${command.preposition} ${command.order} ${command.direction !== undefined} ${command.text !== undefined}`;
    const isTypeable = known.get(shape) ?? spellings(game, command).length > 0;
    known.set(shape, isTypeable);
    return isTypeable;
  };
}

/** Those that can bring a goal nearer, and in later tiers those that can do harm. */
export class Moves implements MoveSource {
  private readonly stock: StockMoves;
  private readonly story: StoryMoves;
  private readonly detours: Detours;
  private readonly idle: readonly Command[];
  private readonly nounless: readonly Move[];
  private readonly storyTriggers: readonly PlayerTrigger[];
  private readonly canType: (command: Command) => boolean;
  private readonly isNear: Uint8Array;

  /** `strict` also lets the player shed what is only rewarded. */
  constructor(
    private readonly slice: Slice,
    strict: boolean,
  ) {
    const { game, causes, relevant } = slice;
    this.canType = typeableIn(game);
    const subgoals = new Subgoals(causes, relevant, strict);
    this.stock = new StockMoves(slice, subgoals, this.canType);
    this.detours = new Detours(game, subgoals, relevant.things);
    this.story = new StoryMoves(game, relevant.words);
    this.idle = idleMoves(slice);
    this.nounless = this.stock.nounless();
    const playerTriggers = [...relevant.playerTriggers].filter(({ action }) => game.actions.has(action));
    this.storyTriggers = [
      ...new Map(
        playerTriggers.map((playerTrigger) => [`${playerTrigger.action} ${playerTrigger.thing?.id}`, playerTrigger]),
      ).values(),
    ];
    this.isNear = new Uint8Array(game.things.length);
  }

  get isPartial(): boolean {
    return this.stock.isPartial || this.slice.isTalkPartial || hasEndlessOrders(this.slice.game);
  }

  /** The commands of one tier that are worth trying here. */
  at(world: World, tier: Tier): Command[] {
    const { isNear } = this;
    const scope = inScope(world, playerOf(world));
    // Of moves that do the same, the first is kept. Sharpee lets nobody name a room, so that goes last.
    scope.push(...scope.splice(0, 1));
    const commands = tier === 0 ? this.withoutNouns(world) : [];
    for (const { id } of scope) isNear[id] = 1;
    for (const thing of scope)
      for (const { command, isReady } of this.tiersOn(thing)[tier])
        if ((command.second === undefined || isNear[command.second]) && isReady(world)) commands.push(command);
    for (const playerTrigger of this.storyTriggers)
      if (tier === 0 && (!playerTrigger.thing || isNear[playerTrigger.thing.id]))
        this.story.addTo(commands, world, playerTrigger, scope);
    for (const { id } of scope) isNear[id] = 0;
    if (tier === 0)
      for (const command of this.detours.at(world, scope)) if (this.canType(command)) commands.push(command);
    return commands;
  }

  private withoutNouns(world: World): Command[] {
    const room = here(world);
    const commands = [...(world.get(world.player) === room.id ? this.waysFrom(room) : WAYS_OUT), ...this.idle];
    for (const { command, isReady } of this.nounless) if (isReady(world)) commands.push(command);
    return commands;
  }

  private readonly tiersOn = remembering((thing: Thing): Record<Tier, Move[]> => {
    // Any word greets a modelled person, and TALK TO is the one that a player would use.
    const greets = ({ command }: Move): number =>
      Number(command.action === talking.name && this.slice.game.cast !== undefined);
    const moves = this.stock.on(thing).toSorted((a, b) => greets(b) - greets(a));
    const ofTier = (wanted: Tier): Move[] => moves.filter(({ tier }) => tier === wanted);
    return [ofTier(0), ofTier(1), ofTier(2)];
  });

  private readonly waysFrom = remembering((room: Thing): Command[] =>
    (this.slice.causes.playerActions[0]?.walksFrom(room) ?? [])
      .map(({ command }) => command)
      .filter((command) => command.passage !== undefined || this.canType(command)),
  );
}
