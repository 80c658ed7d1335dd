import { insertChild, removeLines, setHoles } from '../../compiler/syntax/placing';
import { childOf, type Node } from '../../compiler/syntax/tree';
import { gesture } from '../drafting';
import type { Gesture } from '../gesture';

export interface ListSetting {
  readonly owner: Node;
  readonly form: 'aka' | 'states';
  /** With none, the line is taken away. */
  readonly items: readonly string[];
}

/** Sets a list that has one line in a block: its aliases or its states. */
export const setList: Gesture<ListSetting> = gesture((draft, { owner, form, items }) => {
  const line = childOf(owner, form);
  const holes = form === 'aka' ? { aliases: items } : { names: items };
  if (line) draft.apply(items.length > 0 ? setHoles(draft, line, holes) : [removeLines(draft, line)]);
  else if (items.length > 0) draft.apply([insertChild(draft, owner, { form, holes })]);
  return form === 'aka' ? 'Change aliases' : 'Change states';
});
