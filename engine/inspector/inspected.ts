import type { Model } from '../compiler/analysis/model';
import { hasRole, isForm, type Node } from '../compiler/syntax/tree';
import { linesOf } from '../editing/inserting';
import { settingsOf } from '../editing/term-settings';
import type { QueryContext } from '../service/context';
import { type InspectedEntity, inspectEntity } from './entity';
import { inspectExit } from './exit';
import { type InspectedLine, inspectLine } from './line';
import { type Heading, headingOf } from './parts';
import { type InspectedStory, inspectStory } from './story';

/** An entity whose first line has a mistake, so that nothing more is known of it. */
interface UnreadEntity {
  readonly type: 'unread';
  readonly node: Node;
  readonly heading: Heading;
}

export type Inspected = InspectedEntity | UnreadEntity | InspectedStory | InspectedLine;

function standsAlone(model: Model, node: Node): boolean {
  const { form, inline, parent } = node;
  // A kind with no settings has nothing to show but its declaration.
  if (form === 'kind') return settingsOf(model, node).length > 0;
  if (!inline) return !hasRole(node, 'part') && !hasRole(node, 'question');
  return (parent !== undefined && linesOf(parent).includes(node)) || isForm(node, 'trait-use', 'exit');
}

/** What the left panel shows of the selection. */
export function inspected(context: QueryContext): Inspected | undefined {
  const { story } = context;
  const selected = context.selected();
  let node = selected?.node;
  while (node && !standsAlone(story.model, node)) node = node.parent;
  if (!node) return undefined;
  if (node.form === 'story') return inspectStory(story, node);
  if (node.form === 'exit' && selected) return inspectExit(story, node, selected.position);
  if (node.form !== 'create') return inspectLine(story, node);
  return inspectEntity(story, node) ?? { type: 'unread', node, heading: headingOf(story, node) };
}
