import { FORMS } from '../../language/forms';
import { gesture } from '../drafting';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { supplyTraitForRule } from '../needed-traits';
import { insertLine, type LinePlace } from '../inserting';
import { completeLine, type LineContent } from '../new-line';

export interface NewLine extends LinePlace, LineContent {}

/** Adds a line of any form, with whatever it names and the story lacks. */
export const addLine: Gesture<NewLine> = gesture((draft, intent) => {
  const { spec, phrase } = completeLine(draft, intent);
  insertLine(draft, spec, intent, phrase);
  supplyMissing(draft);
  supplyTraitForRule(draft);
  return `Add: ${FORMS[spec.form].label}`;
});
