import type { Model } from '../compiler/analysis/model';
import { MARKER } from '../compiler/program/text';
import { remembering } from '../compiler/text/remembering';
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
