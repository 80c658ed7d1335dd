import type { Model } from '../compiler/analysis/model';
import type { Compilation } from '../compiler/compilation';
import { MARKER } from '../compiler/program/text';
import { remembering } from '../compiler/text/remembering';
import { contextFinder } from './context';
import type { ScriptRow } from './row';
import type { Slot } from './slot';
import { slotsOf } from './slots';
import { stockSlots } from './stock-slots';

/** A text of markers alone has no words of its own to correct or translate. */
function hasWords({ text, isLiteral }: Slot): boolean {
  return (isLiteral ? text : text.replace(MARKER, '')).trim() !== '';
}

/** The text behind each row, by id. */
export const slotsById: (model: Model) => ReadonlyMap<string, Slot> = remembering(
  (model: Model) =>
    new Map([...slotsOf(model), ...stockSlots(model.draft)].filter(hasWords).map((slot) => [slot.id, slot])),
);

/** The rows of a story's own texts and of its stock ones. A broken story has those that could be read. */
export const scriptOf: (story: Compilation) => readonly ScriptRow[] = remembering((story: Compilation) => {
  const contextOf = contextFinder(story);
  return [...slotsById(story.model).values()].map((slot): ScriptRow => {
    const { id, kind, label, text, sites, home, isVerbatim, isLiteral, message } = slot;
    const { place, subject, speaker, when } = contextOf(slot);
    const fixed = home.in === 'nowhere' ? home.reason : undefined;
    return { id, kind, text, place, subject, label, speaker, when, isVerbatim, isLiteral, fixed, sites, message };
  });
});
