import { insertChild } from '../../compiler/syntax/placing';
import { childOf, type Node } from '../../compiler/syntax/tree';
import { insert } from '../../compiler/text/change';
import { foldName } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { refuse } from '../drafting';
import { blockOf } from '../entities';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { checkName, singleSpaced } from '../names';
import { spellOutRivals } from '../short-references';

export interface NewAlias {
  readonly thing: Node;
  readonly alias: string;
}

/** Gives an entity one more name for the player to type. Every line goes on meaning what it meant. */
export const addAlias: Gesture<NewAlias> = gesture((draft, { thing, alias: typed }) => {
  const { node, entity, written } = blockOf(draft.model, thing);
  const alias = singleSpaced(typed);
  checkName(alias, 'entity');
  if ([entity.name, ...entity.aliases].some((name) => foldName(name) === foldName(alias)))
    refuse(`${quote(written)} is already called ${quote(alias)}.`);
  const line = childOf(node, 'aka');
  const edit = line
    ? insert(line.head.file, line.head.end, `, ${alias}`)
    : insertChild(draft, node, { form: 'aka', holes: { aliases: [alias] } });
  draft.apply([...spellOutRivals(draft, [alias]), edit]);
  return 'Add an alias';
});
