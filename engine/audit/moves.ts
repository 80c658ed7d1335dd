import { BOUND_STOCK_ACTIONS as ROWS } from '../runtime/actions/stock';
import type { Command } from '../runtime/command';
import { spellings } from '../commands/spell';
import { here, inScope, playerOf } from '../runtime/scope';
import type { World } from '../runtime/state/world';
import type { Thing } from '../runtime/thing';
import type { Cue } from './effects';
import type { Want } from './footprint';
import { isHolder, SECOND_ACTIONS, type Slice } from './slice';
import { NONSENSE, StoryMoves, topicWords } from './story-moves';

/**
 * Tier 0 has every move that can bring a goal nearer, so a search of it alone loses no win. Tier 1 loses things for
 * good, and tier 2 is the rest. They only matter in hunting dead ends.
 */
export type Tier = 0 | 1 | 2;

interface Move {
  readonly tier: Tier;
  /** A quick test that saves trying what would plainly fail. */
  readonly ready: (world: World) => boolean;
  readonly command: Command;
}

const ALWAYS = (): boolean => true;
/** The moves that undo each action, and so let it be done again. */
const AGAIN: Readonly<Partial<Record<string, Extract<Want, { thing: Thing }>['move']>>> = {
  taking: 'drop',
  removing: 'anything',
  opening: 'shut',
  unlocking: 'shut',
  closing: 'shut',
  locking: 'shut',
  switching_on: 'switch off',
  switching_off: 'switch off',
  pushing: 'switch off',
  burning: 'switch off',
  extinguishing: 'switch off',
  wearing: 'dress',
  taking_off: 'dress',
  dropping: 'drop',
  entering: 'enter',
  exiting: 'enter',
  climbing: 'enter',
};

export class Moves {
  private readonly byThing = new Map<Thing, Move[]>();
  private readonly anywhere: Command[] = [];
  private readonly byRoom = new Map<Thing, Command[]>();
  private readonly storyCues: Cue[] = [];
  private readonly seen = new Map<string, Move>();
  private readonly typeable = new Map<string, boolean>();
  private readonly wanted = new Set<string>();
  private readonly isNear: Uint8Array;
  private readonly storyMoves: StoryMoves;

  /** `strict` also lets the player shed what is only rewarded, which can change the score but never whether they win. */
  constructor(
    private readonly slice: Slice,
    strict: boolean,
  ) {
    const { game, matters, cues } = slice;
    this.storyMoves = new StoryMoves(slice);
    this.isNear = new Uint8Array(game.things.length);
    const lights = matters.wants.some(({ move }) => move === 'darken')
      ? [...matters.things].filter(({ traits }) => traits['light-source'] ?? traits.flammable)
      : [];
    for (const want of matters.wants)
      if (want.move !== 'darken')
        this.wanted.add(`${want.move} ${want.thing.id} ${want.move === 'put' ? want.holder.id : ''}`);
    for (const { id } of lights) this.wanted.add(`anything ${id} `);
    if (strict) for (const { id } of matters.rewarded) this.wanted.add(`drop ${id} `);
    for (const { action, thing, isSpentAtOnce } of cues)
      if (thing && AGAIN[action] && (!isSpentAtOnce || action === 'exiting'))
        this.wanted.add(`${AGAIN[action]} ${thing.id} `);
    for (const thing of matters.things) this.addStock(thing);
    for (const cue of cues) this.addCue(cue);
    if (
      game.ticks.length > 1 ||
      game.things.some(({ turnRules }) => turnRules.length > 0) ||
      game.program.rules.length > 0 ||
      game.things.some(({ deadly }) => deadly)
    )
      this.anywhere.push({ action: 'waiting' });
    if (game.things.some(({ deadly }) => deadly)) this.anywhere.push({ action: 'looking' });
  }

  /** The commands of one tier that are worth trying here. */
  at(world: World, tier: Tier): Command[] {
    const scope = inScope(world, playerOf(world));
    const room = here(world);
    // Of moves that do the same, the first is kept. Sharpee lets nobody name a room, so that goes last.
    scope.push(...scope.splice(0, 1));
    const commands =
      tier > 0 ? [] : [...(world.get(world.player) === room.id ? this.waysFrom(room) : [EXIT]), ...this.anywhere];
    for (const { id } of scope) this.isNear[id] = 1;
    for (const thing of scope) {
      for (const { tier: own, ready, command } of this.byThing.get(thing) ?? [])
        if (own === tier && (command.second === undefined || this.isNear[command.second]) && ready(world))
          commands.push(command);
    }
    if (tier === 0)
      for (const cue of this.storyCues)
        if (!cue.thing || this.isNear[cue.thing.id]) this.storyMoves.addTo(commands, world, cue, scope);
    for (const { id } of scope) this.isNear[id] = 0;
    return commands;
  }

  private waysFrom(room: Thing): Command[] {
    if (!this.byRoom.has(room))
      this.byRoom.set(
        room,
        [
          ...[...room.ways.keys()].map((direction) => ({ action: 'going', direction })),
          ...room.passages.map((_, passage) => ({ action: 'going', passage })),
        ].filter((command) => 'passage' in command || this.canType(command)),
      );
    return this.byRoom.get(room)!;
  }

  private canType(command: Command): boolean {
    const shape = `${command.action} ${command.noun !== undefined} ${command.second !== undefined} ${command.preposition}`;
    if (!this.typeable.has(shape)) this.typeable.set(shape, spellings(this.slice.game, command).length > 0);
    return this.typeable.get(shape)!;
  }

  private wants(move: string, thing: Thing, holder?: Thing): boolean {
    return (
      this.slice.wantsEverything ||
      this.wanted.has(`${move} ${thing.id} ${holder?.id ?? ''}`) ||
      this.wanted.has(`anything ${thing.id} `)
    );
  }

  private add(thing: Thing, tier: Tier, command: Command, ready: Move['ready'] = ALWAYS): void {
    const key = JSON.stringify([thing.id, command.action, command.second, command.text, command.preposition]);
    const known = this.seen.get(key);
    const move = {
      tier: Math.min(tier, known?.tier ?? tier) as Tier,
      ready: known?.ready ?? ready,
      command: { ...command, noun: thing.id },
    };
    if (!this.canType(move.command)) return;
    this.seen.set(key, move);
    this.byThing.set(thing, [...(this.byThing.get(thing) ?? []).filter((other) => other !== known), move]);
  }

  private addPlacing(thing: Thing, holder: Thing, tier: Tier): void {
    // Placing a thing picks it up first, which can save the one turn that a deadline allows.
    const ready = (world: World): boolean =>
      holder.id !== world.player &&
      (tier === 0 ? world.get(thing.id) !== holder.id : world.get(thing.id) === world.player);
    if (holder !== thing)
      this.add(
        thing,
        tier,
        holder.kind === 'person'
          ? { action: 'giving', second: holder.id }
          : holder.kind === 'container'
            ? { action: 'inserting', second: holder.id }
            : { action: 'putting', second: holder.id, preposition: 'on' },
        ready,
      );
  }

  private addStock(thing: Thing): void {
    const { game, matters, isMapSafe, dropSites, harmlessHolders, effects, cues } = this.slice;
    const { traits, id } = thing;
    const when =
      (slot: number, value: number) =>
      (world: World): boolean =>
        world.get(slot) === value;
    const isHeld = (world: World): boolean => world.get(id) === world.player;
    const add = (has: unknown, tier: Tier, action: string, ready?: Move['ready'], second?: number): void =>
      void (has && this.add(thing, tier, { action, second }, ready));
    const undo = (move: string, otherwise: Tier = 2): Tier => (this.wants(move, thing) ? 0 : otherwise);
    add(!thing.fixed, 0, 'taking', (world) => !isHeld(world));
    add(thing.unpaid >= 0, 0, 'buying', when(thing.unpaid, 1));
    add(thing.open >= 0, 0, 'opening', (world) => !world.is(thing.open) && !world.is(thing.locked));
    add(thing.locked >= 0, 0, 'unlocking', when(thing.locked, 1), traits.lockable?.key);
    add(thing.on >= 0, 0, 'switching_on', when(thing.on, 0));
    add(
      thing.on >= 0 && traits.pushable,
      0,
      'pushing',
      (world) => !world.is(thing.on) || this.wants('switch off', thing),
    );
    add(thing.burning >= 0, 0, 'burning', when(thing.burning, 0));
    add(traits.detachable, 0, 'pulling', when(thing.attached, 1));
    add(thing.health >= 0 || thing.broken >= 0, 0, 'attacking');
    add(
      game.things.some((other) => other.concealed >= 0 && matters.things.has(other)) && thing.kind !== 'door',
      0,
      'searching',
      (world) => {
        for (let child = world.first(id); child >= 0; child = world.next(child))
          if (world.is(game.things[child]!.concealed) && matters.things.has(game.things[child]!)) return true;
        return false;
      },
    );
    for (const text of traits.settable ? thing.states : []) this.add(thing, 0, { action: 'setting', text });
    add(
      thing.open >= 0 && !(isMapSafe && thing.kind === 'door' && !this.wants('shut', thing)),
      undo('shut', thing.kind === 'door' && traits.openable?.tool === undefined ? 2 : 1),
      'closing',
      when(thing.open, 1),
    );
    add(
      thing.locked >= 0,
      undo('shut', 1),
      'locking',
      (world) => !world.is(thing.locked) && !world.is(thing.open),
      traits.lockable?.key,
    );
    add(thing.on >= 0, undo('switch off'), 'switching_off', when(thing.on, 1));
    add(thing.burning >= 0, undo('switch off'), 'extinguishing', when(thing.burning, 1));
    add(thing.worn >= 0, undo('dress'), 'wearing', when(thing.worn, 0));
    add(thing.worn >= 0, this.wants('drop', thing) ? 0 : undo('dress'), 'taking_off', when(thing.worn, 1));
    add(traits.enterable, undo('enter'), 'entering', (world) => world.get(world.player) !== id);
    add(traits.climbable, undo('enter'), 'climbing', (world) => world.get(world.player) !== id);
    add(traits.edible, game.program.hunger ? 0 : undo('eat', 1), 'eating');
    add(traits.drinkable, undo('anything', 1), 'drinking');
    add(thing.pulled >= 0, 1, 'pulling', when(thing.pulled, 0));
    if (thing.fixed) return;
    // Where a thing lies can matter if picking it up again does anything, or can be refused.
    const { slots, things } = effects.refusals.get(thing)!;
    const isFussy = slots.size + things.size > 0 || cues.some((cue) => cue.thing === thing && cue.action === 'taking');
    const goesAnywhere = isFussy || this.wants('drop', thing);
    add(
      !isMapSafe || goesAnywhere,
      undo('drop'),
      'dropping',
      dropSites && !goesAnywhere ? (world) => isHeld(world) && dropSites.has(here(world)) : isHeld,
    );
    // A light that is shut in a box can leave the player in the dark.
    const isWorthTrying = (holder: Thing): boolean =>
      isFussy ||
      !harmlessHolders.has(holder) ||
      this.wants('put', thing, holder) ||
      (holder.open >= 0 && (traits['light-source'] ?? traits.flammable) !== undefined);
    // A throw picks a thing up and puts it down in one turn, and passes by its rules for dropping.
    const isThrowWanted = this.wants('drop', thing) && thing.rules.has('taking');
    add(
      thing.rules.has('dropping') || traits.fragile || isThrowWanted,
      undo('drop'),
      'throwing',
      isThrowWanted ? ALWAYS : isHeld,
    );
    if (this.holders.length > MOST_PAIRS / matters.things.size && !this.wanted.has(`anything ${id} `))
      this.isPartial = true;
    else
      for (const holder of this.holders.filter(isWorthTrying))
        this.addPlacing(
          thing,
          holder,
          this.wants('put', thing, holder)
            ? 0
            : holder.kind === 'person' || holder.locked >= 0 || holder.traits.openable?.tool !== undefined
              ? 1
              : 2,
        );
  }

  /** The story is too large to pair every thing with every holder, so some moves were left out. */
  isPartial = false;

  private cachedHolders: Thing[] | undefined;

  private get holders(): Thing[] {
    return (this.cachedHolders ??= [...this.slice.matters.things].filter(isHolder));
  }

  private addCue(cue: Cue): void {
    const { game, matters } = this.slice;
    const { action, thing, topic } = cue;
    if (game.actions.has(action) && !this.storyCues.some((other) => other.action === action && other.thing === thing))
      this.storyCues.push(cue);
    if (
      !ROWS.has(action) ||
      action === 'going' ||
      action === 'exiting' ||
      (action === 'entering' && thing && !thing.traits.enterable)
    )
      return;
    if (!thing && !ROWS.get(action)!.action.noNoun && this.canType({ action })) this.anywhere.push({ action });
    const portables = [...matters.things].filter(({ fixed }) => !fixed);
    for (const noun of thing ? [thing] : matters.things) {
      const tool = action === 'locking' || action === 'unlocking' ? noun.traits.lockable?.key : undefined;
      if (action === 'asking' || action === 'telling')
        this.add(noun, 0, { action, second: topic?.entity, text: (topic && topicWords(topic)) ?? NONSENSE });
      else if (action === 'hiding')
        this.add(noun, 0, { action, preposition: (noun.traits['hiding-spot']?.position ?? 'behind') as 'behind' });
      else if (action !== 'setting') this.add(noun, 0, { action, second: tool });
      // The rules of a key or tool answer when it is named.
      for (const other of matters.things)
        if (
          ['locking', 'unlocking', 'opening', 'cutting', 'digging'].includes(action) &&
          [
            other.traits.lockable?.key,
            other.traits.openable?.tool,
            other.traits.cuttable?.tool,
            other.traits.diggable?.tool,
          ].includes(noun.id)
        )
          this.add(other, 0, { action, second: noun.id });
      for (const other of action === 'cutting' ||
      action === 'digging' ||
      action === 'attacking' ||
      action === 'removing'
        ? matters.things
        : []) {
        if (!noun.fixed && (other.traits.cuttable ?? other.traits.diggable ?? action === 'attacking'))
          this.add(other, 0, { action, second: noun.id });
        if (action === 'removing')
          [
            [noun, other],
            [other, noun],
          ].forEach(([item, from]) =>
            this.add(item!, 0, { action, second: from!.id }, (world) => world.get(item!.id) === from!.id),
          );
      }
      if (!SECOND_ACTIONS.has(action)) continue;
      const pair = (item: Thing, other: Thing): void => {
        const fits =
          action === 'throwing' ||
          (action === 'giving' || action === 'showing'
            ? other.kind === 'person'
            : other.kind === 'container' || (action === 'putting' && other.kind === 'supporter'));
        if (fits && item !== other && !this.slice.effects.base.players.includes(other))
          this.add(
            item,
            0,
            other.kind === 'container' && action === 'putting'
              ? { action: 'inserting', second: other.id }
              : { action, second: other.id, preposition: action === 'putting' ? 'on' : undefined },
            (world) => world.get(item.id) !== other.id,
          );
      };
      if (!noun.fixed) for (const other of this.holders) pair(noun, other);
      if (!cue.wantsOneGift) for (const item of portables) pair(item, noun);
    }
  }
}

const EXIT: Command = { action: 'exiting' };
const MOST_PAIRS = 20_000;
