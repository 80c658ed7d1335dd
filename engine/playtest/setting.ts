import { foldName } from '../compiler/text/names';
import { quote, series } from '../compiler/text/wording';
import { MAX_NUMBER } from '../language/limits';
import { HOLDER_KINDS } from '../language/words';
import { createNarrator } from '../runtime/events';
import type { Game, Thing, World } from '../runtime/game';
import { describeSurroundings } from '../runtime/narration/describe';
import { sayPlainly } from '../runtime/narration/phrases';
import { settleArcs } from '../runtime/schedule/arcs';
import { here, holderOf, isWithin, moveThing, playerOf, roomOf } from '../runtime/scope';
import type { Reply, Session } from '../runtime/session';
import type { Slot } from '../runtime/state/slots';
import { NOWHERE } from '../runtime/state/state';
import { begin, finish } from '../runtime/turn';
import { factName, isFact, valueShown } from './facts';

/** Setting a fact of the world by hand. It takes no turn, and sets off no rule. */

/** A range of whole numbers, or else each value that the slot can take. */
export type Allowed = { readonly min: number; readonly max: number } | { readonly values: readonly number[] };

const SETTABLE_KINDS = new Set(['place', 'state', 'machine', 'counter', 'field', 'servings', 'health', 'hunger']);

/** Scores, arcs and the clockwork's own counts follow from play, and would contradict each other if one were set. */
export function isSettable(game: Game, slot: Slot): boolean {
  const { kind, holds, entity } = game.slots.describe(slot);
  return isFact(game, slot) && (SETTABLE_KINDS.has(kind) || (holds === 'flag' && entity !== undefined));
}

function placesFor(world: World, thing: Thing): number[] {
  const player = playerOf(world);
  const takesPlayer = thing === player || isWithin(world, player, thing);
  const holders = world.game.things.filter(
    (holder) =>
      HOLDER_KINDS.includes(holder.kind) &&
      !(holder.kind === 'person' && thing.kind === 'person') &&
      holder !== thing &&
      !isWithin(world, holder, thing) &&
      (!takesPlayer || roomOf(world, holder) !== undefined),
  );
  return [...holders.map(({ id }) => id), ...(takesPlayer ? [] : [NOWHERE])];
}

export function allowedIn(world: World, slot: Slot): Allowed {
  const { slots, things, words, story } = world.game;
  const { kind, holds, entity } = slots.describe(slot);
  const owner = things[entity ?? -1];
  if (owner && kind === 'place') return { values: placesFor(world, owner) };
  if (owner?.worn === slot && holderOf(world, owner)?.kind !== 'person') return { values: [0] };
  if (holds === 'flag') return { values: [1, 0] };
  if (holds === 'entity') return { values: [...things.keys(), NOWHERE] };
  if (holds === 'word') return { values: [...words.keys(), -1] };
  if (holds !== 'number') return { values: [...holds.keys()] };
  const counter = [...(owner ?? story).counters.values()].find((one) => one.slot === slot);
  const { min, max } = counter ?? { min: kind === 'field' ? -Infinity : 0, max: Infinity };
  return { min: Math.max(min, -MAX_NUMBER), max: Math.min(max, MAX_NUMBER) };
}

type Reading = { readonly slot: Slot; readonly value: number } | { readonly refused: string };

function readValue(world: World, slot: Slot, written: string): Reading {
  const allowed = allowedIn(world, slot);
  const refuse = (wanted: string): Reading => ({
    refused: `${quote(factName(world.game, slot))} cannot be ${quote(written)}. It can be ${wanted}.`,
  });
  if ('values' in allowed) {
    const names = allowed.values.map((value) => valueShown(world, slot, value));
    const at = names.includes(written) ? names.indexOf(written) : names.map(foldName).indexOf(foldName(written));
    const value = allowed.values[at];
    return value === undefined ? refuse(series(names, 'or')) : { slot, value };
  }
  const value = Number(written);
  const fits = /^-?\d+$/.test(written) && value >= allowed.min && value <= allowed.max;
  return fits ? { slot, value } : refuse(`a whole number from ${allowed.min} to ${allowed.max}`);
}

function readAssignment(world: World, assignment: string): Reading {
  const [, name, written] = /^(.+?)\s*=\s*(.+)$/s.exec(assignment) ?? [];
  if (name === undefined || written === undefined)
    return { refused: 'Name a fact and its value, as in “/set lamp.place = Hall”.' };
  const slot = world.game.slots.find(name);
  if (slot === undefined) return { refused: `This story has no fact called ${quote(name)}.` };
  if (!isSettable(world.game, slot)) return { refused: `${quote(name)} follows from play, and cannot be set.` };
  return readValue(world, slot, written);
}

function setFact(world: World, slot: Slot, value: number): void {
  const { game } = world;
  const [room, before] = [here(world), world.get(slot)];
  const change = `${valueShown(world, slot, before)} → ${valueShown(world, slot, value)}`;
  sayPlainly(world, `Set by hand: ${factName(game, slot)}, ${change}.`);
  if (game.slots.describe(slot).kind === 'place') moveThing(world, world.thing(slot), game.things[value]);
  else world.set(slot, value);
  if (here(world) !== room) {
    describeSurroundings(world, !world.is(here(world).visited));
    world.set(here(world).visited, 1);
  }
  settleArcs(world);
}

/** Carries out what follows `/set`, as one step of UNDO, or says why it cannot. */
export function setByHand(session: Session, assignment: string): Reply & { readonly isSet: boolean } {
  const { world } = session;
  const narrator = createNarrator({ explains: true });
  const reading: Reading = session.isOver
    ? { refused: 'The story is over. Rewind or UNDO before you set anything.' }
    : readAssignment(world, assignment);
  begin(world, narrator);
  if ('refused' in reading) sayPlainly(world, reading.refused, 'refusal');
  else {
    session.addUndoPoint();
    setFact(world, reading.slot, reading.value);
  }
  finish(world);
  return { events: narrator.events, commands: [], tookTurn: false, isSet: !('refused' in reading) };
}
