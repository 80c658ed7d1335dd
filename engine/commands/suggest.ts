import type { Command } from '../runtime/command';
import { frameFor } from '../runtime/rules/frame';
import { here, inScope, playerOf } from '../runtime/scope';
import type { World } from '../runtime/state/world';
import type { Thing } from '../runtime/thing';
import { lexiconOf } from './lexicon';
import { spellings } from './spell';

function obviousActions(world: World, thing: Thing, held: readonly Thing[]): Command[] {
  const noun = thing.id;
  const act = (action: string, wanted: unknown, second?: number): Command[] =>
    wanted ? [{ action, noun, second }] : [];
  const key = thing.traits.lockable?.key;
  return [
    ...act('taking', !thing.fixed && world.game.things[world.get(noun)]?.kind !== 'person'),
    ...act('unlocking', world.is(thing.locked) && (key === undefined || held.some(({ id }) => id === key)), key),
    ...act('opening', thing.open >= 0 && !world.is(thing.open) && !world.is(thing.locked)),
    ...act('reading', thing.traits.readable),
    ...act('switching_on', thing.on >= 0 && !world.is(thing.on)),
    ...act('wearing', thing.worn >= 0 && !world.is(thing.worn) && held.includes(thing)),
    ...act('talking', thing.kind === 'person'),
  ];
}

/** Commands that what is in plain sight invites. They give no puzzle away: none comes from a rule. */
export function suggestCommands(world: World, most = 12): string[] {
  const room = here(world);
  const things = inScope(world, playerOf(world)).filter(({ kind, id }) => kind !== 'room' && id !== world.player);
  const held = things.filter(({ id }) => world.get(id) === world.player);
  const ways = [...room.ways]
    .filter(([, { to, exists }]) => to && (exists?.(world, frameFor(world, room)) ?? true))
    .map(([direction]): Command => ({ action: 'going', direction }));
  const commands: Command[] = [
    ...(world.get(world.player) === room.id ? ways : [{ action: 'exiting' }]),
    ...things.flatMap((thing) => obviousActions(world, thing, held)),
    ...things.filter((thing) => !held.includes(thing)).map(({ id }) => ({ action: 'examining', noun: id })),
  ];
  return [...commands.slice(0, most - 2), { action: 'looking' }, { action: 'inventory' }].flatMap((command) =>
    spellings(world.game, command).slice(0, 1),
  );
}

/** Whole commands that finish the word being typed: a verb at first, and then the name of something in sight. */
export function completeCommand(world: World, typed: string): string[] {
  const { byVerb, names } = lexiconOf(world.game);
  const lower = typed.toLowerCase();
  if (!/\s/.test(lower))
    return lower === ''
      ? []
      : [...here(world).ways.keys(), ...byVerb.keys()].filter((word) => word.startsWith(lower) && word !== lower);
  const nouns = inScope(world, playerOf(world))
    .filter(({ kind, id }) => kind !== 'room' && id !== world.player)
    .flatMap(({ id }) => names[id]!.phrases.map((words) => words.join(' ')));
  return [...lower.matchAll(/\s(?=\S)/g)].flatMap(({ index }) =>
    nouns
      .filter((noun) => noun.startsWith(lower.slice(index + 1)) && noun !== lower.slice(index + 1))
      .map((noun) => typed.slice(0, index + 1) + noun),
  );
}
