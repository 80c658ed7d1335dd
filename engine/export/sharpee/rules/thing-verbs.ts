import { findStockAction, isInSharpee, slotContent, stockActionIn, stockActionsIn } from '../../../actions';
import { isStockMessage } from '../../../actions/messages';
import { replyWithoutRule } from '../../../actions/queries';
import { leavesOf, type StockAction } from '../../../actions/vocabulary';
import { symbolOf } from '../../../compiler/analysis/symbols';
import type { Entity } from '../../../compiler/program/entity';
import { type Change, replace } from '../../../compiler/text/change';
import { toKey } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import { patternShape, slotsIn } from '../../../language/grammar';
import type { Additions } from '../additions';
import { anyOf, negation } from '../condition-text';
import { withOwnerNamed } from '../edits';
import { isByChance } from '../influence';
import { isGated, isRefusal, ruleLines } from '../joining';
import type { Clause } from '../nodes';
import { askedInPlay, holdsFor, type Outcome, outcomeOf } from '../outcomes';
import { textsUnder } from '../phrase-facts';
import type { Repair } from '../rule';
import type { StoryView } from '../story-view';
import { askingEarly } from './competing';
import { giveTrait } from './traits';

/** Rules for an action on one thing, where Sharpee lacks the action or does not ask rules about it. */

function stockActionOf(view: StoryView, rule: Clause): StockAction | undefined {
  const stock = stockActionIn(view.from, rule.holes.action.text);
  const isLacking = stock && view.dialect === '3.3' && !isInSharpee(stock, view.dialect);
  return isLacking || (stock && replyWithoutRule(stock)) ? stock : undefined;
}

/** Those that name one thing and nothing else, less any that the story removes, with the slot called `slot`. */
function patternsOf(view: StoryView, { name, grammar }: StockAction, slot: string): string[] {
  const removed = view.model.draft.removals.flatMap(({ action, pattern }) => (action === name ? pattern : []));
  return grammar.flatMap((pattern) => {
    const [only, ...others] = slotsIn(pattern);
    const isKept = !removed.map(patternShape).includes(patternShape(pattern));
    const isPlain = only !== undefined && others.length === 0 && slotContent(only) === 'thing';
    return isKept && isPlain ? pattern.replace(`the ${only}`, `the ${slot}`) : [];
  });
}

const ownersOf = (view: StoryView, rule: Clause): Entity[] => view.carriersOf(symbolOf(view.model, rule.parent));
const isThing = ({ kind }: Entity): boolean => kind !== 'room' && kind !== 'region';

function outcomeFor(view: StoryView, stock: StockAction, entity: Entity): Outcome {
  const { entities } = view.model.draft;
  const conceals = entities.some(({ place, traits }) => traits.concealed && entities[place?.holder ?? -1] === entity);
  return outcomeOf(stock, { entity, conceals, hasRule: view.rulesFor(entity, stock.name).length > 0 });
}

/** The action of Sharpee's that this one amounts to for a thing, as lighting does for a lamp with a switch. */
function standInFor(view: StoryView, { parties, parsing }: StockAction, entity: Entity): StockAction | undefined {
  return [...parties.map(({ as, when }) => ({ action: as, when })), ...(parsing?.redirects ?? [])]
    .flatMap(({ action, when }) => (action && when && holdsFor(when, { entity }) && findStockAction(action)) || [])
    .find((other) => isInSharpee(other, view.dialect));
}

function lendWords(view: StoryView, additions: Additions, stock: StockAction, other: StockAction): void {
  const [slot] = other.grammar.flatMap(slotsIn);
  const patterns = slot === undefined ? [] : patternsOf(view, stock, slot).map((pattern) => `    ${pattern}`);
  if (patterns.length > 0)
    additions.declare(stock.name, () => [`extend action ${other.name}`, '  grammar', ...patterns]);
}

/** Gives each action that stands in for another, where this thing is concerned, the other's words. */
export function lendWordsFor(view: StoryView, additions: Additions, entity: Entity): void {
  for (const stock of stockActionsIn(view.from)) {
    const other = !isInSharpee(stock, view.dialect) && standInFor(view, stock, entity);
    if (other) lendWords(view, additions, stock, other);
  }
}

export function asStandIn(view: StoryView, rule: Clause): Repair | undefined {
  const stock = stockActionOf(view, rule);
  const [other, ...more] = new Set(ownersOf(view, rule).map((owner) => stock && standInFor(view, stock, owner)));
  if (!stock || !other || more.length > 0) return undefined;
  return {
    does: `makes it a rule for ${quote(other.name)}, which then has the words of both`,
    cost: 'differs',
    change: (additions) => {
      lendWords(view, additions, stock, other);
      return [replace(rule.holes.action.span, other.name)];
    },
  };
}

/** An action that would go on to change the world can still be kept where the rules never let it. */
function isKeptFor(view: StoryView, stock: StockAction, entity: Entity): boolean {
  if (!isThing(entity)) return false;
  const { kind } = outcomeFor(view, stock, entity);
  if (kind === 'replied') return true;
  const rules = view.rulesFor(entity, stock.name);
  const refusing = rules.filter(({ children }) => children.some(({ form }) => form === 'refuse'));
  return refusing.some((rule) => !isGated(rule)) || (kind === 'refused' && refusing.length === rules.length);
}

/** The stock reply is said unless an “on” rule speaks. */
function stockAnswer(view: StoryView, additions: Additions, stock: StockAction, entity: Entity, name: string): Change {
  const [block, action] = [view.blockOf(entity), stock.name];
  const { kind, key } = outcomeFor(view, stock, entity);
  const rules = view.rulesFor(entity, action);
  const speaking = rules.filter((rule) => rule.holes.phase.text === 'on' && textsUnder(rule).length > 0);
  if (!block || kind !== 'replied' || !speaking.every(isGated)) return [];
  const gates = speaking.flatMap(({ holes }) =>
    holes.while?.node && !holes.once && !isByChance(view, holes.while.node)
      ? withOwnerNamed(view, holes.while.node)
      : [],
  );
  if (gates.length < speaking.length)
    return giveTrait(view, additions, block, action, ruleLines('on', name, undefined, false, []));
  if (!isStockMessage(key)) return [];
  const reply = additions.stockReply(key, toKey(`${entity.name} ${action} reply`), view.nameOf(entity));
  const gate = gates.length > 0 ? negation(anyOf(gates)) : undefined;
  return giveTrait(view, additions, block, action, ruleLines('on', name, gate, false, [`phrase ${reply}`]));
}

function requirementLines(additions: Additions, stock: StockAction): string[] {
  return leavesOf(stock.requires).flatMap((step) => {
    if (step.kind !== 'need' || !isStockMessage(step.reply.key)) return [];
    const asked = askedInPlay(step.test);
    if (asked === 'reach') return 'the target must be reachable';
    const key = asked && additions.stockReply(step.reply.key, `${stock.name}-needs-it`);
    return key ? `the player must hold the target: ${key}` : [];
  });
}

/** How the story's action will play differently, if it will. It completes “…, where”. */
function differenceIn(view: StoryView, stock: StockAction, rules: readonly Clause[]): string | undefined {
  const { entities, player } = view.model.draft;
  const missed = entities.find(
    (entity, id) =>
      id !== player &&
      isThing(entity) &&
      outcomeFor(view, stock, entity).kind === 'unsettled' &&
      !isKeptFor(view, stock, entity),
  );
  if (missed) return `it cannot change a thing such as ${quote(missed.name)}`;
  const needsHand = leavesOf(stock.requires).some((step) => step.kind === 'need' && askedInPlay(step.test) === 'hand');
  return needsHand && rules.some(({ children }) => children.some(isRefusal))
    ? 'a thing must be held before its rule can refuse'
    : undefined;
}

/** An action that only replies, or only does what a rule says, becomes one of the story's own with the same words. */
export function asThingVerb(view: StoryView, rule: Clause): Repair | undefined {
  const stock = stockActionOf(view, rule);
  if (!stock || view.model.draft.entities.some((entity) => standInFor(view, stock, entity))) return undefined;
  const rules = view
    .find('clause')
    .filter(({ holes }) => holes.action.text === stock.name)
    .filter((other) => ownersOf(view, other).every((owner) => isKeptFor(view, stock, owner)));
  const [patterns, { key }] = [patternsOf(view, stock, 'target'), outcomeOf(stock, {})];
  if (!rules.includes(rule) || patterns.length === 0 || !key || !isStockMessage(key)) return undefined;
  const first = askingEarly(view, stock.name);
  if (first) return first;
  const [verb, difference] = [stock.name.replace('_', '-'), differenceIn(view, stock, rules)];
  return {
    does: `makes the verb one of the story’s own${difference ? `, where ${difference}` : ''}`,
    cost: difference === undefined ? undefined : 'differs',
    change: (additions) => {
      const body = [
        'grammar',
        ...patterns.map((pattern) => `  ${pattern}`),
        ...requirementLines(additions, stock),
        `otherwise refuse ${additions.stockReply(key, `no-${verb}`)}`,
      ];
      const name = additions.declare(`${verb}-it`, (own) => [
        `define action ${own}`,
        ...body.map((line) => `  ${line}`),
      ]);
      const extensions = view.find('extend-action').filter(({ holes }) => holes.action.text === stock.name);
      const owners = new Set(rules.flatMap((other) => ownersOf(view, other)));
      return [
        ...[...rules, ...extensions].map(({ holes }) => replace(holes.action.span, name)),
        ...[...owners].flatMap((owner) => stockAnswer(view, additions, stock, owner, name)),
      ];
    },
  };
}
