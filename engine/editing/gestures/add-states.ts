import { childOf, itemsOf, type Node } from '../../compiler/syntax/tree';
import { toKey } from '../../compiler/text/names';
import type { Gesture } from '../gesture';
import { setList } from './set-list';

export interface NewStates {
  readonly owner: Node;
  /** As typed, and parted by commas. */
  readonly names: string;
}

/** Adds states after those that an entity, a trait or the story has. */
export const addStates: Gesture<NewStates> = (story, { owner, names }) => {
  const known = itemsOf(childOf(owner, 'states')?.holes.names).map(({ text }) => text);
  return setList(story, { owner, form: 'states', items: [...known, ...names.split(',').map(toKey).filter(Boolean)] });
};
