import type { StorySymbol } from '../../compiler/analysis/model';
import { PLACEHOLDER } from '../../compiler/analysis/references';
import { insertDeclaration } from '../../compiler/syntax/placing';
import { toKey } from '../../compiler/text/names';
import { gesture, refuse } from '../drafting';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { isDeclared } from '../names';
import { currentText, isVerbatim, textChange, type TextPlace } from '../texts';

export interface NewMarker extends TextPlace {
  /** A phrase, or its name as typed. One that the story lacks is added. */
  readonly phrase: StorySymbol | string;
}

/** Puts a phrase's marker at the end of a text, before any closing stop. */
export const insertMarker: Gesture<NewMarker> = gesture((draft, { phrase, ...place }) => {
  const { model } = draft;
  const name = typeof phrase === 'string' ? phrase.trim() : phrase.name;
  const key = isDeclared(model, 'phrase', name) ? name : toKey(name);
  if (key === '') refuse('Name the phrase to insert.');
  if (isVerbatim(place.holder)) refuse('Verbatim text is printed as it stands, so it cannot hold a marker.');
  const text = currentText(place).replace(/[.!?]?$/, (stop) => `{${key}}${stop}`);
  const definition = isDeclared(model, 'phrase', key)
    ? []
    : [insertDeclaration(draft, { form: 'define-phrase', holes: { key }, children: PLACEHOLDER })];
  draft.apply([...textChange(draft, place, text), ...definition]);
  supplyMissing(draft);
  return 'Insert a marker';
});
