import { compile } from '../../engine/compiler/compile';
import { textAt, textOf } from '../../engine/compiler/text/sources';
import { isRefusal } from '../../engine/editing/gesture';
import { GESTURES } from '../../engine/editing/gestures/list';
import type { Compilation } from '../../engine/compiler/compilation';
import { lines } from '../support/stories';
import type { Finder } from './examples/example';
import { nodesIn } from './laws/places';

export function finderFor(story: Compilation): Finder {
  const nodes = nodesIn(story.model.declarations);
  return {
    story,
    node: (start) => nodes.findLast(({ head }) => textAt(story.sources, head).startsWith(start))!,
    symbol: (key) => story.model.symbols.get(key)!,
  };
}

export const storyOf = (...blocks: string[]) => finderFor(compile(lines(...blocks)));

/** Makes a gesture, and throws its refusal. */
export function made<Name extends keyof typeof GESTURES>(
  { story }: Finder,
  name: Name,
  intent: Parameters<(typeof GESTURES)[Name]>[1],
) {
  const outcome = GESTURES[name](story, intent as never);
  if (isRefusal(outcome)) throw new Error(outcome.refused);
  return { ...outcome, ...finderFor(outcome.story), text: textOf(outcome.story.sources) };
}
