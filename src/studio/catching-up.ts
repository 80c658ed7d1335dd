import type { StorySymbol } from '../../engine/compiler/analysis/model';
import type { Compilation } from '../../engine/compiler/compilation';
import { closest, type Node, nodeAt } from '../../engine/compiler/syntax/tree';
import { type Position, startOf } from '../../engine/compiler/text/span';

/** A large story's compilation lags behind its text, so what the screen hands to a gesture may be out of date. */

type Mapping = (at: Position) => Position;

/** The node of the same form that now stands where this one did, or where `moved` says that it went. */
export function nodeIn(story: Compilation, node: Node, moved: Mapping = (at) => at): Node | undefined {
  const start = moved(startOf(node.head));
  if (moved({ file: node.head.file, offset: node.head.end }).offset <= start.offset) return undefined;
  return closest(nodeAt(story.model.trees.get(start.file)?.nodes ?? [], start), node.form);
}

/** An intent with its nodes and symbols exchanged for those of `story`. Nothing if one of them is gone. */
export function intentFor<Intent>(story: Compilation, intent: Intent, moved: Mapping): Intent | undefined {
  let isWhole = true;
  const found = <T>(part: T | undefined): T | undefined => {
    isWhole &&= part !== undefined;
    return part;
  };
  const exchange = (part: unknown): unknown => {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map(exchange);
    // A grouped room has no lines of its own, and every gesture refuses it.
    if ('head' in part) return (part as Node).grouped ? part : found(nodeIn(story, part as Node, moved));
    if ('references' in part) return found(story.model.symbols.get((part as StorySymbol).key));
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, exchange(value)]));
  };
  const exchanged = exchange(intent) as Intent;
  return isWhole ? exchanged : undefined;
}
