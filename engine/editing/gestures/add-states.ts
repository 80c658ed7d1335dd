import { childOf, itemsOf, type Node } from '../../compiler/syntax/tree';
import { toKey } from '../../compiler/text/names';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { stateNameAmong } from '../names';
import { setList } from './set-list';
import { performNow } from './together';

export interface NewStates {
  readonly owner: Node;
  /** As typed, and parted by commas. */
  readonly names: string;
}

/** Adds states after those that an entity, a trait or the story has. */
export const addStates: Gesture<NewStates> = gesture((draft, { owner, names }) => {
  const known = itemsOf(childOf(owner, 'states')?.holes.names).map(({ text }) => text);
  const typed = names.split(',').map(toKey).filter(Boolean);
  const items = [...known, ...typed.map((name) => stateNameAmong(name, [...known, ...typed], draft.notices))];
  return performNow(draft, setList, { owner, form: 'states', items });
});
