import { byId } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import { spacedKey } from '../compiler/text/names';
import { bearersOf } from '../rewards/terms';

export interface ScoreName {
  /** As its card has it. */
  readonly name: string;
  /** Where in the story it is earned. The story's own scores have none. */
  readonly owner: string | undefined;
}

/** A trait's score is known by what has the trait. */
export function scoreNameOf(program: Program, score: number): ScoreName {
  const { name: key, owner } = byId(program.scores, score);
  const [name, [bearer, other]] = [spacedKey(key), bearersOf(program, owner)];
  if (owner.kind === 'entity') return { name, owner: byId(program.entities, owner.entity).name };
  if (owner.kind === 'action') return { name, owner: spacedKey(byId(program.actions, owner.action).name) };
  if (owner.kind !== 'trait') return { name, owner: undefined };
  return {
    name,
    owner: bearer && !other ? bearer.name : `anything ${spacedKey(byId(program.traits, owner.trait).name)}`,
  };
}
