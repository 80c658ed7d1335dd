import { STOCK_ACTIONS } from '../actions';
import { examining } from '../actions/examining';
import { exiting } from '../actions/exiting';
import { inventory } from '../actions/inventory';
import { looking } from '../actions/looking';
import { assumedSecond, expectedSecond } from '../actions/queries';
import { byId } from '../compiler/program/ids';
import type { Command } from '../runtime/command';
import type { Thing, World } from '../runtime/game';
import { here, inScope, playerOf } from '../runtime/scope';
import { namedBy } from '../runtime/thing';
import { formsOf } from '../runtime/translated';
import { exitsOf } from './exits';
import { holdsFor } from './guessing';
import { lexiconOf, SYNONYM } from './lexicon';
import { spellings } from './spell';

export function obviousActions(world: World, thing: Thing): Command[] {
  return STOCK_ACTIONS.flatMap((action) => {
    const command = { action: action.name, noun: thing.id };
    if (!action.parsing?.suggests || !holdsFor(world, action.parsing.suggests, command)) return [];
    // The player must name a key, but a tool would give its puzzle away.
    const key = assumedSecond(action) ? undefined : expectedSecond(action);
    return [{ ...command, second: key && namedBy(world.game.things, thing, key)?.id }];
  });
}

/** Commands that what is in plain sight invites. They give no puzzle away: none comes from a rule. */
export function suggestCommands(world: World, most = 12): string[] {
  const room = here(world);
  const things = inScope(world, playerOf(world)).filter(({ kind, id }) => kind !== 'room' && id !== world.player);
  const held = things.filter(({ id }) => world.get(id) === world.player);
  const ways = exitsOf(world, room).flatMap(({ command }) => (command.direction ? command : []));
  const commands: Command[] = [
    ...(world.get(world.player) === room.id ? ways : [{ action: exiting.name }]),
    ...(world.game.transport?.suggestions(world) ?? []),
    ...things.flatMap((thing) => obviousActions(world, thing)),
    ...things.filter((thing) => !held.includes(thing)).map(({ id }) => ({ action: examining.name, noun: id })),
  ];
  const prompts = ['go on'].filter((words) => world.game.cast?.understand(world, words));
  const usual = [...commands.slice(0, most - 2 - prompts.length), { action: looking.name }, { action: inventory.name }];
  return [...prompts, ...usual.flatMap((command) => spellings(world.game, command).slice(0, 1))];
}

/** Whole commands that finish the word being typed: a verb at first, and then the name of something in sight. */
export function completeCommand(world: World, typed: string): string[] {
  const { byVerb, names } = lexiconOf(world.game);
  const lower = typed.toLowerCase();
  if (!/\s/.test(lower)) {
    const verbs = [...byVerb].flatMap(([verb, phrasings]) =>
      phrasings.some(({ tier }) => tier < SYNONYM) ? verb : [],
    );
    return [...here(world).ways.keys(), ...verbs].filter((word) => lower && word.startsWith(lower) && word !== lower);
  }
  const nouns = inScope(world, playerOf(world))
    .filter(({ kind, id }) => kind !== 'room' && id !== world.player)
    .flatMap(({ id, entity }) => [
      ...formsOf(entity).flatMap((form, at) => (at === 1 || at === 2 ? [] : form.toLowerCase())),
      ...byId(names, id).phrases.map((words) => words.join(' ')),
    ]);
  return [...lower.matchAll(/\s(?=\S)/g)].flatMap(({ index }) =>
    nouns
      .filter((noun) => noun.startsWith(lower.slice(index + 1)) && noun !== lower.slice(index + 1))
      .map((noun) => typed.slice(0, index + 1) + noun),
  );
}
