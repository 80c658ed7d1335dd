import type { Node } from '../../compiler/syntax/tree';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { soleLineChange } from '../sole-line';

export interface ListSetting {
  readonly owner: Node;
  readonly form: 'aka' | 'states';
  /** With none, the line is taken away. */
  readonly items: readonly string[];
}

/** Sets a list that has one line in a block: its aliases or its states. */
export const setList: Gesture<ListSetting> = gesture((draft, { owner, form, items }) => {
  const holes = form === 'aka' ? { aliases: items } : { names: items };
  draft.apply(soleLineChange(draft, owner, form, items.length > 0 ? holes : undefined));
  return form === 'aka' ? 'Change aliases' : 'Change states';
});
