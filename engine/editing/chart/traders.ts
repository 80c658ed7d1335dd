import { isGiving, isHandingBack } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf } from '../../compiler/analysis/starting-places';
import { symbolOf } from '../../compiler/analysis/symbols';
import type { EntityId } from '../../compiler/program/ids';
import type { Condition, Rule, Statement } from '../../compiler/program/rules';
import type { Value } from '../../compiler/program/value';
import { hasEffects, isRefusalStatement } from '../../compiler/program/walk';
import { anyHoles, type Node } from '../../compiler/syntax/tree';
import { encloses } from '../../compiler/text/span';
import { blockAt, nodesAt } from './lines';

/** Reads what a person trades for, and tells the chart's rules for gifts from the author's. */

const isEntity = (value: Value, id: EntityId): boolean => value.kind === 'entity' && value.entity === id;
const whenOf = (statement: Statement): Condition | undefined => ('when' in statement ? statement.when : undefined);

export const giftRules = ({ draft }: Model, id: EntityId): Rule[] => draft.entities[id]?.rules.filter(isGiving) ?? [];

export const belongingsOf = (model: Model, person: EntityId): EntityId[] =>
  [...model.draft.entities.keys()].filter((id) => holdersOf(model, id)[0] === person);

/** The statement runs once the person has been given the thing whose rule it is in. */
export function isPaidFor(line: Statement, person: EntityId, price: EntityId): boolean {
  const test = whenOf(line);
  return (
    test?.kind === 'has' && isEntity(test.subject, person) && (test.thing.kind === 'it' || isEntity(test.thing, price))
  );
}

/** The things whose own rules do something once the person has been given them, but for some `going` lines. */
export function pricesOf(model: Model, person: EntityId, going: readonly Node[] = []): EntityId[] {
  const stays = (line: Statement): boolean => !nodesAt(model, [line]).some((node) => going.includes(node));
  return [...model.draft.entities.keys()].filter((thing) =>
    giftRules(model, thing).some(({ body }) => body.some((line) => isPaidFor(line, person, thing) && stays(line))),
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

/** Something other than a trade or the `known` lines asks what the person has. */
function isWatched(model: Model, person: EntityId, known: readonly Node[]): boolean {
  const trades = pricesOf(model, person).flatMap((price) => giftRules(model, price));
  const lines = [...nodesAt(model, trades), ...known];
  return blockAt(model, person).symbol.references.some(
    ({ node, span }) =>
      (node.form === 'has' || node.form === 'holds') && !lines.some((line) => encloses(line.span, span)),
  );
}

const isUnconditional = (model: Model, rule: Rule): boolean =>
  nodesAt(model, [rule]).every((node) => !anyHoles(node).while && !anyHoles(node).once);

/** One line, which refuses everyone, or a player who has none of the prices. */
function isPlainRefusal(model: Model, rule: Rule, prices: readonly EntityId[]): boolean {
  const asksForPrice = (test: Condition, isNeeded: boolean): boolean => {
    if (test.kind === 'not') return asksForPrice(test.part, !isNeeded);
    if ('parts' in test)
      return (test.kind === 'or') === isNeeded && test.parts.every((part) => asksForPrice(part, isNeeded));
    if (test.kind !== 'has' || !isNeeded) return false;
    const isPlayer = test.subject.kind === 'player' || isEntity(test.subject, model.draft.player ?? -1);
    return isPlayer && prices.some((price) => isEntity(test.thing, price));
  };
  const [line, ...others] = rule.body;
  if (!line || others.length > 0 || !isUnconditional(model, rule)) return false;
  if (line.kind === 'refuse') return !line.parameters?.length;
  return (line.kind === 'must' || line.kind === 'refuse-when') && asksForPrice(line.condition, line.kind === 'must');
}

interface HandingBack {
  readonly rule: Rule;
  /** Declares what is handed back. */
  readonly unwanted: Node;
  /** It does that and says so, and no more. */
  readonly isPlain: boolean;
}

function handingBackIn(model: Model, person: EntityId, rule: Rule): HandingBack | undefined {
  const each = rule.body.find(isHandingBack);
  const named = each?.kind === 'each' ? model.draft.conditions[each.condition] : undefined;
  const [unwanted] = nodesAt(model, named ? [named] : []);
  if (!named || !unwanted) return undefined;
  // The same loop over other things is a reward.
  const isOfGifts = (named.condition.kind === 'and' ? named.condition.parts : [named.condition]).some(
    (test) => test.kind === 'holds' && isEntity(test.subject, person) && test.thing.kind === 'it',
  );
  const [news, ...others] = rule.body.filter((line) => line !== each);
  const isNews = !news || (news.kind === 'phrase' && news.when?.kind === 'quantified');
  const isPlain = isNews && others.length === 0 && isUnconditional(model, rule);
  return isOfGifts ? { rule, unwanted, isPlain } : undefined;
}

export interface Trader {
  readonly refusal: Rule | undefined;
  readonly handing: HandingBack | undefined;
  /** Their rules for gifts that are neither. */
  readonly others: readonly Rule[];
  /** The story may rely on their taking more than their prices. */
  readonly mayWantGifts: boolean;
  /** The lines that go, once they have nothing to trade for. */
  readonly spare: readonly Node[];
}

/** `prices` are those of before a gesture and after it. */
export function traderOf(model: Model, person: EntityId, prices: readonly EntityId[]): Trader {
  const rules = giftRules(model, person);
  const refusal = rules.find((rule) => isPlainRefusal(model, rule, prices));
  const [handing] = rules.flatMap((rule) => handingBackIn(model, person, rule) ?? []);
  const others = rules.filter((rule) => rule !== refusal && rule !== handing?.rule);
  const mayWantGifts =
    others.length > 0 ||
    handing?.isPlain === false ||
    hasOpenGifts(model) ||
    isWatched(model, person, handing ? [handing.unwanted] : []);
  const isLifted = refusal && mayWantGifts && refusal.body[0]?.kind !== 'refuse';
  const spare = nodesAt(model, [...(isLifted ? [refusal] : []), ...(handing?.isPlain ? [handing.rule] : [])]);
  const uses = (handing && symbolOf(model, handing.unwanted)?.references) ?? [];
  if (handing && uses.every(({ span }) => spare.some((line) => encloses(line.span, span))))
    spare.push(handing.unwanted);
  return { refusal, handing, others, mayWantGifts, spare };
}

/** The person's lines that change or go along with some `going` lines of a trade. */
export function choosyLines(model: Model, person: EntityId, going: readonly Node[]): { line: Node; isPart: boolean }[] {
  const { refusal, handing, spare } = traderOf(model, person, pricesOf(model, person));
  const gone = pricesOf(model, person, going).length === 0 ? spare : [];
  const isGone = (rule: Rule): boolean => nodesAt(model, [rule]).some((node) => gone.includes(node));
  const tests = refusal && !isGone(refusal) ? refusal.body.filter(({ kind }) => kind !== 'refuse') : [];
  const changed = [...nodesAt(model, tests), ...(handing && !isGone(handing.rule) ? [handing.unwanted] : [])];
  return [...changed, ...gone].map((line) => ({ line, isPart: changed.includes(line) }));
}
