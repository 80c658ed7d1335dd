import type { Node } from '../../compiler/syntax/tree';
import { replacing } from '../../service/references';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { type Gesture, isRefusal } from '../gesture';
import { SYMBOL_GONE } from '../refusals';

type Gestures = Readonly<Record<string, Gesture<never>>>;

export type IntentOf<All extends Gestures> = {
  [Name in keyof All]: { readonly gesture: Name } & Parameters<All[Name]>[1];
}[keyof All];

/** Makes a gesture as one part of another. Its nodes and symbols are those of the story as the draft now has it. */
export function performNow<Intent>(draft: Draft, part: Gesture<Intent>, intent: Intent): string {
  const outcome = part(draft.story, intent);
  if (isRefusal(outcome)) return refuse(outcome.refused);
  draft.adopt(outcome);
  return outcome.label;
}

/** The same, with the nodes and symbols of the draft's original story. */
export function performIn<Intent>(draft: Draft, part: Gesture<Intent>, intent: Intent): string {
  const current = replacing(intent, (value) => {
    if ('head' in value) return draft.current(value as Node);
    if (!('references' in value && 'key' in value)) return undefined;
    return draft.model.symbols.get(String(value.key)) ?? refuse(SYMBOL_GONE);
  });
  return performNow(draft, part, current as Intent);
}

/** Several gestures as one: all are made or none, and one undo takes them back. It has the name of the last. */
export function together<All extends Gestures>(all: All): Gesture<{ readonly intents: readonly IntentOf<All>[] }> {
  return gesture((draft, { intents }) => {
    const labels = intents.map((intent: { readonly gesture: keyof All }) =>
      performIn(draft, all[intent.gesture] as Gesture<object>, intent),
    );
    return labels.at(-1) ?? refuse('There is nothing to do.');
  });
}
