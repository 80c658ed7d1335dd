import type { Model } from '../compiler/analysis/model';
import { ownerOf, symbolOf } from '../compiler/analysis/symbols';
import type { NodeSpec } from '../compiler/syntax/print';
import { closest, declarationOf, type Node } from '../compiler/syntax/tree';
import { keyFrom, splitArticle } from '../compiler/text/names';
import { formHasRole, type FormId, FORMS } from '../language/forms';
import { isDeclared } from './names';
import { actionCalled, inflected } from './verbs';

/** Nobody has to name a phrase or a score, so these are named as an author would: for where they are used. */

const ENDINGS: Partial<Record<FormId, string>> = { win: 'victory', lose: 'defeat', kill: 'death' };

function subjectAt(model: Model, at: Node | undefined): string {
  const symbol =
    at &&
    (symbolOf(model, closest(at, 'chapter', 'machine-state')) ??
      ownerOf(model, at) ??
      symbolOf(model, declarationOf(at)));
  return splitArticle(symbol?.name ?? 'story').bare;
}

function verbAt(model: Model, at: Node | undefined, action?: string): string | undefined {
  const name = action ?? closest(at, 'clause')?.holes.action?.text;
  return name && actionCalled(model, name).verb;
}

/** Where a new line will stand. `action` is that of a rule which is being written with it. */
export interface Setting {
  readonly at: Node | undefined;
  readonly action?: string;
  /** The name of a declaration that is being written with it. */
  readonly subject?: string;
}

function wantedKey(model: Model, { form, holes = {} }: NodeSpec, { at, action, subject: given }: Setting): string {
  const [subject, verb] = [given ?? subjectAt(model, at), verbAt(model, at, action)];
  if (formHasRole(form, 'band')) return `reached ${holes.name}`;
  if (form === 'barrier') return `${subject} ${holes.direction} ${holes.barrier}`;
  if (formHasRole(form, 'ending')) return `${subject} ${ENDINGS[form]}`;
  if (form !== 'phrase' && FORMS[form].tone !== 'phrase')
    return verb ? `cannot ${verb} ${subject}` : `${subject} refused`;
  return `${subject} ${verb ? inflected(verb, 'Participle') : 'text'}`;
}

/** `taken` has the keys that the same gesture has already given out. */
export function newPhraseKey(model: Model, line: NodeSpec, setting: Setting, taken: Set<string> = new Set()): string {
  const base = keyFrom(wantedKey(model, line, setting));
  let key = base;
  for (let count = 2; taken.has(key) || isDeclared(model, 'phrase', key); count++) key = `${base}-${count}`;
  taken.add(key);
  return key;
}

export function newScoreName(model: Model, { at, action }: Setting): string {
  const [subject, verb] = [subjectAt(model, at), verbAt(model, at, action)];
  const unnamed = closest(at, 'topic') ? 'asked' : 'points';
  const base = keyFrom(`${subject} ${verb ? inflected(verb, 'Participle') : unnamed}`);
  let name = base;
  for (let count = 2; isDeclared(model, 'score', name); count++) name = `${base}-${count}`;
  return name;
}
