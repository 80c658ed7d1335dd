import type { Compilation } from '../compiler/compilation';
import type { Node } from '../compiler/syntax/tree';
import { covers, type Position } from '../compiler/text/span';
import { namedBy, ownerName } from '../graphs/naming';
import { OPPOSITES } from '../language/words';
import { type InspectedLine, inspectLine } from './line';

/** One line can make both ways. Where the far room's name in it is selected, the exit is shown as that room has it. */
export function inspectExit(story: Compilation, node: Node<'exit'>, position: Position): InspectedLine {
  const line = inspectLine(story, node);
  const { settings, heading } = line;
  const { to, oneWay } = node.holes;
  if (
    settings.type !== 'exit' ||
    !settings.direction ||
    settings.isInBothRooms ||
    oneWay ||
    !to ||
    !covers(to.span, position)
  )
    return line;
  const far = namedBy(story.model, node).find(
    ({ kind, index }) => kind === 'entity' && story.model.draft.entities[index]?.kind === 'room',
  );
  if (!far) return line;
  return {
    ...line,
    heading: { ...heading, within: { node: far.node, text: far.name } },
    settings: { ...settings, room: far.node, direction: OPPOSITES[settings.direction], backTo: ownerName(story, node) },
  };
}
