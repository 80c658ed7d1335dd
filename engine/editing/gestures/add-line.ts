import { startOf } from '../../compiler/text/span';
import { formHasRole, FORMS } from '../../language/forms';
import type { Draft } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { insertLine, type LinePlace } from '../inserting';
import { supplyTraitForRule } from '../needed-traits';
import { completeLine, type LineContent } from '../new-line';

export interface NewLine extends LinePlace, LineContent {}

/** A person's greetings or topics have no card, and it is the row in them that was asked for. */
function selectFirstRow(draft: Draft): void {
  const [row] = draft.selectedNode?.children ?? [];
  if (row) draft.selected = startOf(row.head);
}

/** Adds a line of any form, with whatever it names and the story lacks. */
export const addLine: Gesture<NewLine> = gesture((draft, intent) => {
  const { spec, phrase } = completeLine(draft, intent);
  insertLine(draft, spec, intent, phrase);
  if (formHasRole(spec.form, 'conversation') && !FORMS[spec.form].holes.key) selectFirstRow(draft);
  supplyMissing(draft);
  supplyTraitForRule(draft);
  return `Add: ${FORMS[spec.form].label}`;
});
