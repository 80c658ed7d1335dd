import type { EntityId } from '../compiler/program/ids';
import type { Command } from '../runtime/command';
import type { World } from '../runtime/game';
import { objectPronouns } from '../runtime/narration/english';

/** What each pronoun last meant. */
export type Pronouns = ReadonlyMap<string, readonly EntityId[]>;

/** No word is spelled so. */
const RUN = ' ';

/**
 * Pronouns follow the things that a command names. Things that are handled alike, one after another, are
 * together `them`. `before` is left as it is, for undo.
 */
export function pronounsAfter(
  world: World,
  before: Pronouns,
  commands: readonly Command[],
  isAlike: boolean,
): Pronouns {
  const nouns: EntityId[] = [];
  for (const { noun } of commands) if (noun !== undefined && noun !== world.player) nouns.push(noun);
  const [first] = nouns;
  if (first === undefined) return before;
  const pronouns = new Map(before);
  const second = commands[0]?.second;
  if (second !== undefined && world.thing(second).kind === 'person')
    for (const word of objectPronouns(world, world.thing(second))) pronouns.set(word, [second]);
  for (const word of nouns.length > 1 ? ['them'] : objectPronouns(world, world.thing(first))) pronouns.set(word, nouns);
  if (objectPronouns(world, world.thing(first)).join() !== 'it') return pronouns.set(RUN, []);
  const run = [...new Set([...(isAlike ? (before.get(RUN) ?? []) : []), ...nouns])];
  if (run.length > 1) pronouns.set('them', run);
  return pronouns.set(RUN, run);
}
