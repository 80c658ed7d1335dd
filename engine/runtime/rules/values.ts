import type { Value } from '../../compiler/program/value';
import type { Payload } from '../events';
import { here, holderOf, playerOf, roomOf } from '../scope';
import { stageOf } from '../schedule/timers';
import type { CompileContext, StateOwner, Reader, Scalar, Thing, World } from '../game';
import { isThing } from './frame';
import { byId } from '../../compiler/program/ids';

export function compileThing(context: CompileContext, value: Value): Reader<Thing | undefined> {
  const read = compileValue(context, value);
  if (value.kind === 'entity' || value.kind === 'it' || value.kind === 'player')
    return read as Reader<Thing | undefined>;
  return (world, frame) => {
    const found = read(world, frame);
    return isThing(found) ? found : undefined;
  };
}

export function compileStateOwner(context: CompileContext, value: Value): Reader<StateOwner | undefined> {
  return value.kind === 'story' ? () => context.game.story : compileThing(context, value);
}

export function stateOf(world: World, holder: StateOwner | undefined): string | undefined {
  return holder && holder.state >= 0 ? holder.states[world.get(holder.state)] : undefined;
}

function readField(world: World, slot: number | undefined): Scalar {
  if (slot === undefined) return undefined;
  const { holds } = world.game.slots.describe(slot);
  if (holds === 'number') return world.get(slot);
  return (holds === 'entity' ? world.game.things : world.game.words)[world.get(slot)];
}

export function compileValue(context: CompileContext, value: Value): Reader<Scalar> {
  const { game } = context;
  switch (value.kind) {
    case 'entity': {
      const thing = game.things[value.entity];
      return () => thing;
    }
    case 'player':
      return playerOf;
    case 'it':
      return (_, frame) => frame.it;
    case 'actor':
      return (_, frame) => frame.actor;
    case 'match':
      return (_, frame) => frame.match;
    case 'slot':
      return (_, frame) => frame.slots?.get(value.slot);
    case 'story':
      return (world) => stateOf(world, game.story);
    case 'state': {
      const of = compileStateOwner(context, value.of);
      return (world, frame) => stateOf(world, of(world, frame));
    }
    case 'location': {
      const of = compileThing(context, value.of);
      return (world, frame) => {
        const thing = of(world, frame);
        return thing && holderOf(world, thing);
      };
    }
    case 'field': {
      const of = compileThing(context, value.of);
      return (world, frame) => readField(world, of(world, frame)?.fields.get(value.name));
    }
    case 'counter': {
      const of = compileStateOwner(context, value.of);
      return (world, frame) => {
        const counter = of(world, frame)?.counters.get(value.name);
        return counter ? world.get(counter.slot) : 0;
      };
    }
    case 'timer':
      return (world) => stageOf(world, byId(game.timers, value.timer));
    case 'here':
      return (world, frame) => (frame.it && roomOf(world, frame.it)) ?? here(world);
    case 'number':
      return () => value.number;
    case 'text':
      return () => value.text;
    case 'word':
      return () => value.word;
    case 'offstage':
    case 'adjacent':
    case 'list':
    case 'record':
      return () => undefined;
  }
}

export function compilePayload(context: CompileContext, value: Value): Reader<Payload> {
  if (value.kind === 'list') {
    const items = value.items.map((item) => compilePayload(context, item));
    return (world, frame) => items.map((item) => item(world, frame));
  }
  if (value.kind === 'record') {
    const fields = value.fields.map((field) => [field.name, compilePayload(context, field.value)] as const);
    return (world, frame) => Object.fromEntries(fields.map(([name, read]) => [name, read(world, frame)]));
  }
  if (value.kind === 'word' && /^(true|false)$/.test(value.word)) return () => value.word === 'true';
  const read = compileValue(context, value);
  return (world, frame) => {
    const found = read(world, frame);
    return isThing(found) ? found.name : (found ?? null);
  };
}
