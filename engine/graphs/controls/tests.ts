import type { Model } from '../../compiler/analysis/model';
import { ownerOf } from '../../compiler/analysis/symbols';
import { characterOf } from '../../compiler/program/cast';
import { isPortable } from '../../compiler/program/entity';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import type { SingleIntent } from '../../editing/gestures/list';
import { negated } from '../../editing/logic';
import { addableForms } from '../../editing/offers';
import { optionsFor } from '../../editing/options';
import { FEELINGS, wordsOfBands } from '../../language/character-words';
import { type FormId, FORMS } from '../../language/forms';
import { inWords } from '../plain-words';
import { skeleton } from './gaps';
import { progressTests } from './progress-tests';
import { likelyEntities, type NamedEntity } from './searching';

/** A line or a test that can be chosen, perhaps with gaps. */
export interface Offer {
  readonly label: string;
  readonly detail?: string;
  readonly keywords?: string;
  readonly spec: NodeSpec;
  /** What it needs to be made first, and what the designer is then told. */
  readonly before?: readonly SingleIntent[];
  readonly notice?: string;
}

export const PLAYER = 'the player';

export function valuesFor(model: Model, at: Node | undefined, { form, holes = {} }: NodeSpec, name: string): string[] {
  return optionsFor({ model, at, form, name, others: holes }).map(({ value }) => value);
}

function stateTests(model: Model, at: Node | undefined, subject: string): NodeSpec[] {
  const test = { form: 'is', holes: { subject } } as const;
  return valuesFor(model, at, test, 'value').map((value) => ({ form: 'is', holes: { subject, value } }));
}

/** What can be asked about one entity. */
export function testsAbout(model: Model, { entity, written }: NamedEntity, at?: Node): NodeSpec[] {
  const isPlayer = model.draft.entities[model.draft.player] === entity;
  const isPlace = entity.kind === 'room' || entity.kind === 'region';
  const tests: NodeSpec[] = [];
  if (isPortable(entity)) tests.push({ form: 'has', holes: { subject: PLAYER, thing: written } });
  if (entity.traits.wearable) tests.push({ form: 'wears', holes: { subject: PLAYER, thing: written } });
  tests.push(...stateTests(model, at, written));
  if (isPlace) tests.push({ form: 'is-in', holes: { subject: PLAYER, place: written } });
  else if (!isPlayer) tests.push({ form: 'is-here', holes: { subject: written } });
  const mind = characterOf(model.draft.cast, model.draft.entities.indexOf(entity));
  for (const topic of mind ? (model.draft.cast?.topics ?? []) : [])
    tests.push({ form: 'knows-topic', holes: { subject: written, topic } });
  for (const feeling of mind ? wordsOfBands(FEELINGS) : [])
    tests.push({ form: 'has-feeling', holes: { subject: written, feeling, toward: PLAYER } });
  // Asking this needs `use arcs`, which a story should not come by unawares.
  if (entity.kind === 'room' && (model.draft.arcs.length > 0 || at === undefined || at.row.tone === 'arc'))
    tests.push({ form: 'visited', holes: { room: written } });
  return tests;
}

/** Whole tests about this story, as sentences, and then each kind of test to be filled in. */
export function testOffers(model: Model, at: Node | undefined, typed: string): Offer[] {
  const owner = at && ownerOf(model, at);
  const blank = (form: FormId, holes = {}): NodeSpec => skeleton(model.dialect, form, holes);
  const whole = [
    ...(owner?.kind === 'trait' ? stateTests(model, at, 'it') : []),
    ...likelyEntities(model, typed, owner?.node).flatMap((named) => testsAbout(model, named, at)),
    ...valuesFor(model, at, { form: 'compare' }, 'counter').map((counter) => blank('compare', { counter })),
    ...valuesFor(model, at, { form: 'named' }, 'condition').map((condition) => blank('named', { condition })),
    ...model.draft.chapters.map(({ key }) => blank('story-chapter', { relation: 'during', chapter: key })),
    ...progressTests(model, typed),
  ];
  const isDenial = /\b(not|no|without|lacks)\b|n['’]t\b/i.test(typed);
  const sentences = (isDenial ? [...whole.map(negated), ...whole] : whole).map((spec) => ({
    label: inWords(model, spec, at),
    keywords: `${spec.form === 'has' ? 'holds carries holding' : ''} ${isDenial ? "isn't doesn't hasn't has without lacks no" : ''}`,
    spec,
  }));
  const kinds = addableForms(model, 'condition', at).filter((form) => FORMS[form].spellings.length > 0);
  return [
    ...sentences,
    ...kinds.map((form) => ({ label: `${FORMS[form].label}…`, detail: FORMS[form].help, spec: blank(form) })),
  ];
}
