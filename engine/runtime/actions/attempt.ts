import type { Command } from '../command';
import type { Parameter } from '../narration/wording';
import type { Thing, Way, World } from '../game';

/** A stock reply, with what its markers stand for beyond the two nouns. */
export interface Reply {
  readonly key: string;
  readonly values: Readonly<Record<string, Parameter>> | undefined;
}

/** One try at a stock action: what its terms stand for, and what its steps have settled so far. */
export interface Attempt {
  readonly world: World;
  readonly actor: Thing;
  readonly command: Command;
  readonly noun: Thing | undefined;
  readonly way: Way | undefined;
  second: Thing | undefined;
  candidate: Thing | undefined;
  damage: number;
  reply: Reply | undefined;
}

export function createAttempt(world: World, actor: Thing, command: Command, way: Way | undefined): Attempt {
  const { things } = world.game;
  return {
    world,
    actor,
    command,
    noun: command.noun === undefined ? undefined : things[command.noun],
    way,
    second: command.second === undefined ? undefined : things[command.second],
    candidate: undefined,
    damage: 0,
    reply: undefined,
  };
}
