import { giving } from '../../actions/giving';
import type { Model } from '../../compiler/analysis/model';
import { entityNamed } from '../../compiler/analysis/symbols';
import type { EntityId } from '../../compiler/program/ids';
import type { Rule } from '../../compiler/program/rules';
import { setHoles } from '../../compiler/syntax/placing';
import { type NodeSpec, printHead } from '../../compiler/syntax/print';
import { anyHoles, type Node } from '../../compiler/syntax/tree';
import { replace } from '../../compiler/text/change';
import { capitalize, keyFrom } from '../../compiler/text/names';
import { encloses } from '../../compiler/text/span';
import { series } from '../../compiler/text/wording';
import type { Draft } from '../drafting';
import { blockOf } from '../entities';
import { addLine } from '../gestures/add-line';
import { performNow } from '../gestures/together';
import { joined, meaningOf, negated } from '../logic';
import { freeName } from '../names';
import { removeWithDependents } from '../removal';
import { requirement } from '../requirements';
import { specOf } from '../spec-of';
import { addRule, blockAt, movesOf, nodesAt } from './lines';
import { belongingsOf, giftRules, isPaidFor, pricesOf, type Trader, traderOf } from './traders';

/**
 * People keep whatever they are given, which would make a dead end of everything that the player needs. So those of the
 * chart take only what they trade for. In Sharpee a person's rule cannot ask what is being given. So one rule refuses a
 * player who has none of those things, and another hands back anything else.
 */

/** What a person takes in trade, and what they start with. */
interface Stall {
  readonly person: EntityId;
  readonly prices: readonly EntityId[];
  readonly own: readonly EntityId[];
}

function stallOf(model: Model, name: string, going: readonly EntityId[] = []): Stall {
  const person = entityNamed(model, name)?.index ?? -1;
  const stays = (id: EntityId): boolean => !going.includes(id);
  return { person, prices: pricesOf(model, person).filter(stays), own: belongingsOf(model, person).filter(stays) };
}

/** What the person has, but for their prices and what is theirs still. `isBrief` relies on a refusal after one trade. */
function unwantedTests(model: Model, { person, prices, own }: Stall, isBrief: boolean): NodeSpec[] {
  const nameOf = (id: EntityId): string => blockAt(model, id).written;
  const isNot = (id: EntityId): NodeSpec => negated({ form: 'is', holes: { subject: 'it', value: nameOf(id) } });
  const has = (thing: string): NodeSpec => ({ form: 'has', holes: { subject: nameOf(person), thing } });
  const holds = (thing: string): NodeSpec => ({ form: 'holds', holes: { subject: nameOf(person), thing } });
  const untilPaid = own.flatMap((id) => {
    const paidBy = isBrief ? [] : prices.filter((one) => movesOf(model, id, giftRules(model, one)).length);
    return joined('or', [isNot(id), ...paidBy.map(nameOf).map(has)]) ?? [];
  });
  return [holds('it'), ...prices.map((id) => (isBrief ? negated(holds(nameOf(id))) : isNot(id))), ...untilPaid];
}

/** Exchanges the tests that the chart wrote for new ones, and keeps the author's, unless they name what is `going`. */
function changeUnwanted(draft: Draft, line: Node, name: string, tests: NodeSpec[], going: readonly EntityId[]): void {
  const { model, story, original } = draft;
  const was = stallOf(original.model, name);
  const old = [true, false].flatMap((isBrief) => unwantedTests(original.model, was, isBrief));
  const known = new Set([...old, ...tests].map((test) => meaningOf(test)));
  const whole = anyHoles(line).condition?.node;
  const parts = whole?.form === 'and' ? whole.inner : [whole ?? []].flat();
  const authors = parts.filter((part) => !known.has(meaningOf(specOf(draft.sources, part))));
  const mentions = going.flatMap((id) => blockAt(model, id).symbol.references);
  const kept = authors.filter((part) => !mentions.some(({ span }) => encloses(part.span, span)));
  if (kept.length < authors.length) draft.alsoGoes.push({ story, line, isPart: true });
  const condition = joined('and', [...tests, ...kept.map((part) => specOf(draft.sources, part))]);
  draft.apply(setHoles(draft, line, { condition }));
}

function refusalFor(draft: Draft, prices: readonly EntityId[], phrase: string | undefined): NodeSpec {
  const canPay = joined(
    'or',
    prices.map((id) => ({ form: 'has', holes: { subject: 'the player', thing: blockAt(draft.model, id).written } })),
  );
  return canPay ? requirement(draft, canPay, phrase).spec : { form: 'refuse', holes: { phrase } };
}

function changeRefusal(draft: Draft, { body }: Rule, prices: readonly EntityId[]): void {
  for (const line of nodesAt(draft.model, body)) {
    const spec = refusalFor(draft, prices, anyHoles(line).phrase?.text);
    draft.apply([replace(line.head, printHead(spec, draft.dialect))]);
  }
}

function removeListed(draft: Draft, nodes: readonly Node[]): void {
  draft.alsoGoes.push(...nodes.map((line) => ({ story: draft.story, line })));
  removeWithDependents(draft, { nodes });
}

function newPhrase(draft: Draft, name: string, deed: string, text: string): string {
  const { written, symbol } = blockOf(draft.model, name);
  const key = freeName(draft.model, 'phrase', keyFrom(`${symbol.name} ${deed}`));
  const spec: NodeSpec = { form: 'define-phrase', holes: { key } };
  performNow(draft, addLine, { spec, text: `${capitalize(written)} ${text}` });
  return key;
}

function addGiftRule(draft: Draft, name: string, phase: string, lines: readonly NodeSpec[]): void {
  addRule(draft, blockOf(draft.model, name).node, { phase, action: giving.name }, lines);
}

function addHandingBack(draft: Draft, name: string, tests: readonly NodeSpec[]): void {
  const condition = freeName(
    draft.model,
    'condition',
    keyFrom(`unwanted by ${blockOf(draft.model, name).symbol.name}`),
  );
  const holes = { name: condition, condition: joined('and', tests) };
  performNow(draft, addLine, { spec: { form: 'define-condition', holes } });
  const when: NodeSpec = { form: 'quantified', holes: { quantifier: 'any', condition } };
  const back: NodeSpec = { form: 'move', holes: { thing: 'the match', place: 'the player' } };
  addGiftRule(draft, name, 'after', [
    { form: 'phrase', holes: { phrase: newPhrase(draft, name, 'hands back', 'hands it back.'), when } },
    { form: 'each', holes: { condition }, children: [back] },
  ]);
}

function noticeFor(who: string, { refusal, handing, others }: Trader, isTrading: boolean): string | undefined {
  const isRefusing = others.some(({ trigger }) => trigger.kind === 'action' && trigger.phase === 'on');
  const keeps = !handing && (isTrading || !(refusal || isRefusing));
  const sentences = [
    keeps && `${who} ${isTrading ? 'still keeps any other' : 'keeps any'} gift, as the story’s rules may want.`,
    isRefusing && `${who} has a rule of yours for gifts, which is unchanged. Check what it refuses.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

interface Settling {
  /** A deletion writes no new rule. */
  readonly isDeleting?: boolean;
  /** Things that are about to be deleted. */
  readonly going?: readonly EntityId[];
}

/** Brings the chart's rules for a person's gifts into line with what they now trade for. The author's are left alone. */
export function settleGifts(draft: Draft, name: string, { isDeleting, going = [] }: Settling = {}): void {
  const stall = stallOf(draft.model, name, going);
  const { person, prices } = stall;
  const before = draft.original.model;
  const earlier = stallOf(before, name).prices.map((id) => blockOf(draft.model, blockAt(before, id).written));
  const read = (): Trader => traderOf(draft.model, person, [...prices, ...earlier.map(({ symbol }) => symbol.index)]);
  const isTrading = prices.length > 0;
  const { refusal: had, handing: handed, others, mayWantGifts, spare } = read();
  if (!isTrading && spare.length > 0) removeListed(draft, spare);

  const { refusal } = read();
  if (refusal) changeRefusal(draft, refusal, prices);
  const isNew = !isDeleting && !had && !handed && !mayWantGifts;
  if (isNew)
    addGiftRule(draft, name, 'on', [
      refusalFor(draft, prices, newPhrase(draft, name, 'declines', 'will not take it.')),
    ]);

  const { handing } = read();
  const isRefusing = isNew || refusal !== undefined;
  const tests = unwantedTests(draft.model, stall, isRefusing && prices.length === 1);
  // Nothing can have relied on gifts to someone who refused them all.
  const mayHandBack = !mayWantGifts || (had?.body[0]?.kind === 'refuse' && others.length === 0);
  if (handing) changeUnwanted(draft, handing.unwanted, name, tests, going);
  else if (isTrading && isRefusing && !isDeleting && mayHandBack) addHandingBack(draft, name, tests);

  const notice = noticeFor(capitalize(blockOf(draft.model, name).written), read(), isTrading);
  if (notice && (isTrading || mayWantGifts)) draft.notices.push(notice);
}

/** The rules of prices that do nothing but hand over one of the `prizes`, and tell of it. */
function salesOf(model: Model, { person, prices }: Stall, prizes: readonly EntityId[]): Rule[] {
  return prices.flatMap((price) =>
    giftRules(model, price).filter((rule) => {
      const [move, news, ...others] = rule.body;
      const isSale = prizes.some((prize) => movesOf(model, prize, [rule])[0] === move);
      const isPlain = (!news || news.kind === 'phrase') && others.length === 0;
      return isSale && isPlain && rule.body.every((line) => isPaidFor(line, person, price));
    }),
  );
}

/** Takes things out of their trades before they are deleted, which would take whole lines that other trades need. */
export function withdrawFromTrades(draft: Draft, going: readonly EntityId[]): void {
  const { model } = draft;
  const isGoing = (id: EntityId): boolean => going.includes(id);
  for (const [person, { kind }] of model.draft.entities.entries()) {
    if (kind !== 'person' || isGoing(person)) continue;
    const [prices, own] = [pricesOf(model, person), belongingsOf(model, person)];
    if (prices.length === 0 || ![...prices, ...own].some(isGoing)) continue;
    const stall = { person, prices: prices.filter((id) => !isGoing(id)), own };
    const sales = nodesAt(draft.model, salesOf(draft.model, stall, own.filter(isGoing)));
    if (sales.length > 0) removeListed(draft, sales);
    const { written } = blockAt(model, person);
    settleGifts(draft, written, { isDeleting: true, going });
    const isBoughtBy = (id: EntityId, some: readonly EntityId[]): boolean =>
      some.some((price) => movesOf(model, id, giftRules(model, price)).length > 0);
    const unsold = own.filter((id) => !isGoing(id) && isBoughtBy(id, prices) && !isBoughtBy(id, stall.prices));
    const names = unsold.map((id) => blockAt(model, id).written);
    if (names.length > 0) draft.notices.push(`${capitalize(written)} no longer trades away ${series(names, 'and')}.`);
  }
}
