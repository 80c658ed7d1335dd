import type { Compilation } from '../../compiler/compilation';
import { compile } from '../../compiler/compile';
import { insertDeclaration } from '../../compiler/syntax/placing';
import { applyChange, type Change } from '../../compiler/text/change';
import { counted } from '../../compiler/text/wording';
import { slotsById } from '../../script/worded-slots';
import type { Slot } from '../../script/slot';
import { slotsOf } from '../../script/slots';
import { type Draft, pageOf, refusalForErrors, refuse, Refused } from '../drafting';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { mergeTexts } from '../merge-text';
import { NOT_READ_BACK, SYMBOL_GONE, TEXT_GONE } from '../refusals';
import { renameSymbol } from '../renaming';
import { asWritten, changeInPlace } from '../script-changes';
import { setHeaderField } from './set-header-field';
import { performNow } from './together';

export interface RowEdit {
  readonly id: string;
  readonly text: string;
  /** The text that the edit began from. */
  readonly base?: string;
  /** What a refusal calls the row, where there are several. */
  readonly at?: string;
}

export interface ScriptEdits {
  readonly edits: readonly RowEdit[];
  /** Where someone else has changed a row since its `base`, both changes are kept. Otherwise that is refused. */
  readonly merges?: boolean;
  /** For undo. */
  readonly label?: string;
}

interface Rewrite {
  readonly slot: Slot;
  readonly text: string;
  readonly at: string | undefined;
  /** Nothing for a name or a field of the header, which have gestures of their own. */
  readonly change: Change | undefined;
}

function refuseRow(at: string | undefined, reason: string): never {
  return refuse(at ? `${at}: ${reason}` : reason);
}

function overriding(story: Compilation, key: string, text: string): Change {
  const children = [{ form: 'prose', holes: { text } }] as const;
  return [insertDeclaration(pageOf(story), { form: 'override-message', holes: { key }, children })];
}

function rewriteFor(story: Compilation, { id, text: typed, base, at }: RowEdit, merges: boolean): Rewrite[] {
  const slot = slotsById(story.model).get(id) ?? refuseRow(at, TEXT_GONE);
  if (asWritten(slot, typed) === asWritten(slot, slot.text)) return [];
  const isOvertaken = base !== undefined && asWritten(slot, base) !== asWritten(slot, slot.text);
  if (isOvertaken && !merges) refuseRow(at, 'That text has been changed meanwhile.');
  const text = asWritten(slot, isOvertaken ? mergeTexts(base, typed, slot.text).text : typed);
  const { home } = slot;
  if (home.in === 'nowhere') refuseRow(at, home.reason);
  if (text === '') refuseRow(at, 'A text cannot be empty. To take it away, delete it on its card.');
  return [
    {
      slot,
      text,
      at,
      change: home.in === 'stock' ? overriding(story, home.key, text) : changeInPlace(story, slot, text),
    },
  ];
}

const changeOf = (rewrites: readonly Rewrite[]): Change => rewrites.flatMap(({ change = [] }) => change);

/** Every text must read as it is meant to afterwards, those that were not touched included. */
function faultIn(before: Compilation, after: Compilation, rewrites: readonly Rewrite[]): string | undefined {
  const error = refusalForErrors(before, after);
  if (error) return error.refused;
  const texts = new Map(rewrites.map(({ slot, text }) => [slot, text]));
  const overrides = rewrites.filter(({ slot }) => slot.home.in === 'stock').map(({ text }) => text);
  const wanted = [...slotsOf(before.model).map((slot) => texts.get(slot) ?? slot.text), ...overrides].sort();
  const found = slotsOf(after.model)
    .map(({ text }) => text)
    .sort();
  return wanted.length === found.length && wanted.every((text, at) => text === found[at]) ? undefined : NOT_READ_BACK;
}

/** Halves the rewrites until it has the first that goes wrong. */
function refuseFirstFault(story: Compilation, rewrites: readonly Rewrite[], faultOfAll: string): never {
  let [good, bad, fault] = [0, rewrites.length, faultOfAll];
  while (bad - good > 1) {
    const some = rewrites.slice(0, (good + bad) >> 1);
    const found = faultIn(story, compile(applyChange(story.sources, changeOf(some))), some);
    if (found) [bad, fault] = [some.length, found];
    else good = some.length;
  }
  return refuseRow(rewrites[bad - 1]?.at, fault);
}

function rewriteApart(draft: Draft, { slot: { home }, text, at }: Rewrite): void {
  try {
    if (home.in === 'field') performNow(draft, setHeaderField, { key: home.key, lines: [text] });
    if (home.in !== 'name') return;
    renameSymbol(draft, draft.model.symbols.get(home.symbol.key) ?? refuse(SYMBOL_GONE), text);
    const error = refusalForErrors(draft.original, draft.story);
    if (error) refuse(error.refused);
  } catch (error) {
    if (error instanceof Refused) refuseRow(at, error.message);
    throw error;
  }
}

/** Sets the texts of some rows of the script: all of them, or none. */
export const rewriteScript: Gesture<ScriptEdits> = gesture((draft, { edits, merges = false, label }) => {
  const { original } = draft;
  if (new Set(edits.map(({ id }) => id)).size < edits.length) refuse('One text is given twice.');
  const rewrites = edits.flatMap((edit) => rewriteFor(original, edit, merges));
  const inPlace = rewrites.filter(({ change }) => change);
  draft.apply(changeOf(inPlace));
  const fault = inPlace.length > 0 && faultIn(original, draft.story, inPlace);
  if (fault) refuseFirstFault(original, inPlace, fault);
  for (const rewrite of rewrites) if (!rewrite.change) rewriteApart(draft, rewrite);
  return label ?? `Edit ${edits.length === 1 ? 'text' : counted(edits.length, 'text')}`;
});
