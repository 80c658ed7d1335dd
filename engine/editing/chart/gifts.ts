import { giving } from '../../actions/giving';
import { isGiving, isHandingBack } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf } from '../../compiler/analysis/starting-places';
import type { EntityId } from '../../compiler/program/ids';
import type { Condition, Rule, Statement } from '../../compiler/program/rules';
import type { Value } from '../../compiler/program/value';
import { hasEffects, isRefusalStatement, statementsIn } from '../../compiler/program/walk';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { capitalize, keyFrom } from '../../compiler/text/names';
import type { Draft } from '../drafting';
import { blockOf } from '../entities';
import { addLine } from '../gestures/add-line';
import { removeNodes } from '../gestures/remove-nodes';
import { performNow } from '../gestures/together';
import { joined, negated } from '../logic';
import { freeName } from '../names';
import { requirement } from '../requirements';
import { addRule, blockAt, movesOf, nodesAt } from './lines';

/**
 * People keep whatever they are given, which would make a dead end of everything that the player needs. So those of the
 * chart take only what they trade for. In Sharpee a person's rule cannot ask what is being given. So one rule refuses a
 * player who has none of those things, and another hands back anything else.
 */

const isEntity = (value: Value, id: EntityId): boolean => value.kind === 'entity' && value.entity === id;
const giftRules = ({ draft }: Model, id: EntityId): Rule[] => draft.entities[id]?.rules.filter(isGiving) ?? [];
const asksFor = (test: Condition | undefined, holder: EntityId, thing: EntityId): boolean =>
  test?.kind === 'has' && isEntity(test.subject, holder) && (test.thing.kind === 'it' || isEntity(test.thing, thing));
const whenOf = (statement: Statement): Condition | undefined => ('when' in statement ? statement.when : undefined);

/** The things whose own rules do something once the person has been given them. */
function pricesOf(model: Model, person: EntityId): EntityId[] {
  return [...model.draft.entities.keys()].filter((thing) =>
    giftRules(model, thing).some(({ body }) => body.some((line) => asksFor(whenOf(line), person, thing))),
  );
}

/** A rule rewards a gift without asking who has it, and so may be meant for anyone. */
function hasOpenGifts(model: Model): boolean {
  const isOpen = (line: Statement): boolean =>
    hasEffects([line]) && !isRefusalStatement(line) && whenOf(line)?.kind !== 'has';
  return model.draft.entities.some(
    ({ kind }, id) => kind !== 'person' && giftRules(model, id).some(({ body }) => body.some(isOpen)),
  );
}

function isAboutHands(test: Condition): boolean {
  if (test.kind === 'not') return isAboutHands(test.part);
  return 'parts' in test ? test.parts.every(isAboutHands) : test.kind === 'has';
}

/** The refusal and the handing back, where the person has them, and whether they have other rules for gifts. */
function linesOfPerson(model: Model, person: EntityId) {
  const rules = giftRules(model, person);
  const isPlainRefusal = (line: Statement): boolean =>
    line.kind === 'refuse' || ((line.kind === 'must' || line.kind === 'refuse-when') && isAboutHands(line.condition));
  const refusal = rules.find((rule) => !rule.while && rule.body.length > 0 && rule.body.every(isPlainRefusal));
  const handing = rules.find(({ body }) => body.length <= 2 && body.some(isHandingBack));
  const [each] = statementsIn(handing?.body ?? []).filter((line) => line.kind === 'each');
  const phraseOf = (rule: Rule | undefined): string | undefined =>
    rule?.body.flatMap((line) => ('phrase' in line && line.phrase) || [])[0];
  return {
    refusal,
    handing,
    unwanted: model.draft.conditions[each?.condition ?? -1],
    declines: phraseOf(refusal),
    returns: phraseOf(handing),
    hasOthers: rules.some((rule) => rule !== refusal && rule !== handing),
  };
}

/** The lines by which a person takes some gifts and no others. */
export function choosyLines(model: Model, person: EntityId): Node[] {
  const { refusal, handing } = linesOfPerson(model, person);
  const tests = refusal?.body.filter(({ kind }) => kind !== 'refuse') ?? [];
  return nodesAt(model, [...tests, ...(handing ? [handing] : [])]);
}

/** What the person has, but for what they take in trade, and what is theirs still. */
function unwantedBy(model: Model, person: EntityId, prices: readonly EntityId[]): NodeSpec | undefined {
  const nameOf = (id: EntityId): string => blockAt(model, id).written;
  const isNot = (id: EntityId): NodeSpec => negated({ form: 'is', holes: { subject: 'it', value: nameOf(id) } });
  const has = (thing: string): NodeSpec => ({ form: 'has', holes: { subject: nameOf(person), thing } });
  const own = [...model.draft.entities.keys()].filter((id) => holdersOf(model, id)[0] === person);
  const untilPaid = own.flatMap((id) => {
    // After a person's only trade the refusal stands again.
    const paidBy = prices.length > 1 ? prices.filter((one) => movesOf(model, id, giftRules(model, one)).length) : [];
    return joined('or', [isNot(id), ...paidBy.map(nameOf).map(has)]) ?? [];
  });
  const holds = (thing: string): NodeSpec => ({ form: 'holds', holes: { subject: nameOf(person), thing } });
  const unpaid = prices.map((id) => (prices.length > 1 ? isNot(id) : negated(holds(nameOf(id)))));
  return joined('and', [holds('it'), ...unpaid, ...untilPaid]);
}

/** Writes a person's rules for gifts afresh, from what they now trade for. Their texts are kept. */
export function settleGifts(draft: Draft, name: string): void {
  const { written, symbol } = blockOf(draft.model, name);
  const person = symbol.index;
  const { refusal, handing, unwanted, declines, returns, hasOthers } = linesOfPerson(draft.model, person);
  const prices = pricesOf(draft.model, person);
  if (!refusal && prices.length > 0 && (hasOthers || hasOpenGifts(draft.model)))
    return void draft.notices.push(`${capitalize(written)} still keeps any other gift, as the story’s rules may want.`);
  const handsBack = prices.length > 0 && !hasOthers;
  const old = [refusal, handing, unwanted].flatMap((line) => line ?? []);
  const unsaid = handsBack ? [] : draft.model.draft.phrases.filter(({ key }) => key === returns);
  if (old.length > 0)
    performNow(draft, removeNodes, { nodes: nodesAt(draft.model, [...old, ...unsaid]), keepsTexts: true });

  const newPhrase = (deed: string, text: string): string => {
    const key = freeName(draft.model, 'phrase', keyFrom(`${symbol.name} ${deed}`));
    const spec: NodeSpec = { form: 'define-phrase', holes: { key } };
    performNow(draft, addLine, { spec, text: `${capitalize(written)} ${text}` });
    return key;
  };
  const answer = (phase: string, lines: readonly NodeSpec[]): void =>
    addRule(draft, blockOf(draft.model, name).node, { phase, action: giving.name }, lines);
  const phrase = declines ?? newPhrase('declines', 'will not take it.');
  const canPay = joined(
    'or',
    prices.map((id) => ({ form: 'has', holes: { subject: 'the player', thing: blockAt(draft.model, id).written } })),
  );
  answer('on', [canPay ? requirement(draft, canPay, phrase).spec : { form: 'refuse', holes: { phrase } }]);
  if (!handsBack) return;

  const condition = freeName(draft.model, 'condition', keyFrom(`unwanted by ${symbol.name}`));
  const holes = { name: condition, condition: unwantedBy(draft.model, person, prices) };
  performNow(draft, addLine, { spec: { form: 'define-condition', holes } });
  const when: NodeSpec = { form: 'quantified', holes: { quantifier: 'any', condition } };
  const back: NodeSpec = { form: 'move', holes: { thing: 'the match', place: 'the player' } };
  answer('after', [
    { form: 'phrase', holes: { phrase: returns ?? newPhrase('hands back', 'hands it back.'), when } },
    { form: 'each', holes: { condition }, children: [back] },
  ]);
}
