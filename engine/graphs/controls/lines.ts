import type { Model } from '../../compiler/analysis/model';
import { ownerOf } from '../../compiler/analysis/symbols';
import { isPortable } from '../../compiler/program/entity';
import type { HoleValues, NodeSpec } from '../../compiler/syntax/print';
import { closest, type Node } from '../../compiler/syntax/tree';
import { formsInside } from '../../editing/offers';
import { isSpeaker } from '../../editing/talk/speakers';
import { FEELINGS, wordsOfBands } from '../../language/character-words';
import { type FormId, FORMS } from '../../language/forms';
import { inWords } from '../plain-words';
import { doorOffers } from './doors';
import { GAP, skeleton } from './gaps';
import { likelyEntities } from './searching';
import { type Offer, PLAYER, testOffers, valuesFor } from './tests';

/** The lines that can be chosen for a gap, in the designer's words. */

/** Where a form's own label would not be looked for. */
const NAMES: Partial<Record<FormId, readonly [label: string, keywords: string]>> = {
  phrase: ['Say', 'text print line phrase message tell'],
  must: ['Only if', 'require need unless refuse when condition'],
  award: ['Award points', 'score give'],
  'change-mood': ['Mood', 'change'],
  'change-feeling': ['Feeling', 'change trust like'],
  change: ['Change a state', 'set becomes'],
  adjust: ['Change a number', 'counter raise lower add count'],
  move: ['Move', 'put give place reveal'],
  win: ['Win', 'end victory'],
  lose: ['Lose', 'end defeat'],
  kill: ['Kill the player', 'end die death'],
  'select-on': ['Branch by state', 'choose select switch case'],
  select: ['Branch each time through', 'choose select cycle alternate random'],
  deflect: ['Deflect to a topic', 'jump same as'],
  ordinal: ['Branch on the first time', 'second third once'],
};

/** A block comes with its first step. */
function blockLines(form: FormId): NodeSpec[] | undefined {
  if (form === 'select-on') return [{ form: 'case', holes: { value: '' }, children: [GAP] }];
  if (form === 'select') return [GAP, GAP].map((line) => ({ form: 'alternative', children: [line] }));
  return FORMS[form].body === 'statement' ? [GAP] : undefined;
}

function wholeStatements(model: Model, at: Node | undefined, typed: string): Offer[] {
  const owner = at && ownerOf(model, at);
  const offer = (verb: string, form: FormId, holes: HoleValues, keywords?: string): Offer => ({
    label: `${verb}: ${inWords(model, { form, holes }, at)}`,
    keywords,
    spec: { form, holes },
  });
  const changes = (target: string): Offer[] =>
    valuesFor(model, at, { form: 'change', holes: { target } }, 'state').map((state) =>
      offer('Change', 'change', { target, state }),
    );
  return [
    ...(owner?.kind === 'trait' ? changes('it') : []),
    ...likelyEntities(model, typed, owner?.node).flatMap(({ entity, node, written }) => [
      ...doorOffers(model, { entity, node, written }),
      ...changes(written),
      ...(isPortable(entity) ? [offer('Move', 'move', { thing: written, place: PLAYER }, 'give hand')] : []),
    ]),
    ...(isSpeaker(model, owner?.node)
      ? [
          ...valuesFor(model, at, { form: 'change-mood' }, 'mood').map((mood) =>
            offer('Change', 'change-mood', { mood }),
          ),
          ...wordsOfBands(FEELINGS).map((feeling) => offer('Change', 'change-feeling', { toward: PLAYER, feeling })),
        ]
      : []),
    ...valuesFor(model, at, { form: 'award' }, 'score').map((score) => offer('Award', 'award', { score })),
  ];
}

/** Each is listed even where it cannot stand, so that a search for it can say why. */
export function statementOffers(model: Model, at: Node | undefined, typed: string): Offer[] {
  const forms = [...new Set<FormId>(['phrase', 'must', ...formsInside(model.dialect, 'clause', at), 'refuse'])];
  const offers = forms
    .filter(
      (form) =>
        form !== 'refuse-when' && form !== 'then-asks' && (form !== 'hold-tongue' || closest(at, 'define-initiative')),
    )
    .map((form): Offer => {
      const [label, keywords] = NAMES[form] ?? [FORMS[form].label];
      const detail = form === 'phrase' ? 'Prints a text, which you type on the card.' : FORMS[form].help;
      return {
        label,
        keywords,
        detail,
        spec: skeleton(model.dialect, form, form === 'deflect' ? { spelling: '' } : {}, blockLines(form)),
      };
    });
  const branch = (label: string, detail: string, when: NodeSpec): Offer => ({
    label,
    detail,
    keywords: 'if else otherwise yes no',
    spec: { form: 'unknown', holes: { when } },
  });
  return [
    ...offers.slice(0, 2),
    branch('Branch', 'Asks a question, and goes one way for yes and another for no.', GAP),
    ...offers.slice(2),
    branch('Branch by chance', 'Goes one way, one time in so many.', skeleton(model.dialect, 'chance')),
    ...(typed.trim() === '' ? [] : wholeStatements(model, at, typed)),
  ];
}

/** What a step of an arc can ask. */
export function questionOffers(model: Model, at: Node | undefined, typed: string): Offer[] {
  const counts = valuesFor(model, at, { form: 'ask-count' }, 'what').map((what) => {
    const spec = skeleton(model.dialect, 'ask-count', { what });
    return { label: inWords(model, spec, at), keywords: 'count points', spec };
  });
  const tests = testOffers(model, undefined, typed).map((test): Offer => ({
    ...test,
    spec: { form: 'ask-when', holes: { condition: test.spec } },
  }));
  return [...counts.slice(0, 2), ...tests, ...counts.slice(2)];
}
