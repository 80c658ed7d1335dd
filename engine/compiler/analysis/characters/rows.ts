import type { FormId } from '../../../language/forms';
import { characterOf, saysFirstOnly } from '../../program/cast';
import { childrenOf, type Node, statementsOf, textsOf } from '../../syntax/tree';
import { foldTopic } from '../../text/names';
import type { Model, StorySymbol } from '../model';
import { entityNamed, ownerOf } from '../symbols';

/** A person's blocks of talk, and the rows in them. */

/** Their topics, greetings, questions, threads and so on: all of them, or those of one form. */
export function blocksOf({ topicOwners, declarations }: Model, person: StorySymbol | undefined, form?: FormId): Node[] {
  return declarations.filter(
    (block) => topicOwners.has(block) && topicOwners.get(block) === person && (form ?? block.form) === block.form,
  );
}

export function topicsOf(model: Model, person: StorySymbol | undefined): Node<'topic'>[] {
  return blocksOf(model, person, 'define-topics').flatMap((table) => childrenOf(table, 'topic'));
}

export function isModelled({ draft }: Model, person: StorySymbol): boolean {
  return characterOf(draft.cast, person.index) !== undefined;
}

export function deflectedRow(model: Model, line: Node): Node<'topic'> | undefined {
  const { spelling, entity } = line.holes;
  const about = entity && entityNamed(model, entity.text);
  return topicsOf(model, ownerOf(model, line)).find(({ holes }) =>
    spelling
      ? textsOf(holes.spellings).map(foldTopic).includes(foldTopic(spelling.text))
      : about !== undefined && holes.entity !== undefined && entityNamed(model, holes.entity.text) === about,
  );
}

/** `isSharedSteps`, for a row as it is written, which may not compile. */
export function isJunction(row: Node): boolean {
  const [first, second] = statementsOf(row);
  return row.form === 'topic' && first?.form === 'refuse' && second !== undefined;
}

/** The question that a line asks. */
export function questionAskedBy({ references }: Model, line: Node): Node | undefined {
  return references.find(({ node, symbol }) => node === line && symbol.kind === 'exchange')?.symbol.node;
}

/** Whether a topic's row says only its first line that holds. */
export function saysOneLine(model: Model, row: Node): boolean {
  const [owner, site] = [ownerOf(model, row), model.siteOf.get(row)];
  const topics = (owner && isModelled(model, owner) && model.draft.entities[owner.index]?.topics) || [];
  return topics.some((topic) => topic.site === site && saysFirstOnly(topic, topics));
}
