import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { PLACEHOLDER } from '../../compiler/analysis/references';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import { insertDeclaration } from '../../compiler/syntax/placing';
import { childrenOf } from '../../compiler/syntax/tree';
import { foldName, toKey } from '../../compiler/text/names';
import { withoutPlaceholder } from '../../language/placeholder';
import { refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { isDeclared } from '../names';
import { currentText, isVerbatim, textChange, type TextPlace } from '../texts';

export interface NewMarker extends TextPlace {
  /** A phrase, or its name as typed. One that the story lacks is added. */
  readonly phrase: StorySymbol | string;
}

const CLOSING_STOP = /[.!?…]["”’')]*(\s*\{[^{}]*\})*$/;

/** Whether a phrase closes its own sentence, as a new one's placeholder does. */
function isSentence(model: Model, key: string): boolean {
  const phrases = symbolsOfKind(model, 'phrase').filter(({ name }) => foldName(name) === foldName(key));
  const variants = phrases.flatMap(({ node }) => childrenOf(node, 'prose'));
  return phrases.length === 0 || variants.some(({ holes }) => CLOSING_STOP.test(holes.text.text));
}

function withSentence(text: string, marker: string): string {
  return `${text}${/[\p{L}\p{N}]$/u.test(text) ? '.' : ''} ${marker}`;
}

/** A clause joins the text's own last sentence, ahead of any that markers add. */
function withClause(text: string, marker: string): string {
  return text.replace(/([.!?…]+(\s*\{[^{}]*\})*)?$/, (ending) => marker + ending);
}

/** Puts a phrase's marker at the end of a text: after the closing stop for a sentence, and before it for a clause. */
export const insertMarker: Gesture<NewMarker> = gesture((draft, { phrase, ...place }) => {
  const { model } = draft;
  const name = typeof phrase === 'string' ? phrase.trim() : phrase.name;
  const key = isDeclared(model, 'phrase', name) ? name : toKey(name);
  if (key === '') refuse('Name the phrase to insert.');
  if (isVerbatim(place.holder)) refuse('Verbatim text is printed as it stands, so it cannot hold a marker.');
  const [current, marker] = [withoutPlaceholder(currentText(place)), `{${key}}`];
  const join = isSentence(model, key) ? withSentence : withClause;
  const text = current === '' || current === 'nothing' ? marker : join(current, marker);
  const definition = isDeclared(model, 'phrase', key)
    ? []
    : [insertDeclaration(draft, { form: 'define-phrase', holes: { key }, children: PLACEHOLDER })];
  draft.apply([...textChange(draft, place, text), ...definition]);
  supplyMissing(draft);
  return 'Insert a marker';
});
