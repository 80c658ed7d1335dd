import { findStockAction } from '../../../actions';
import { isStockMessage } from '../../../actions/messages';
import { plainReply } from '../../../actions/queries';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { removeLines } from '../../../compiler/syntax/placing';
import { allOf, anyOf, negation } from '../condition-text';
import { changesNothingEarly, linesWhen, withOwnerNamed } from '../edits';
import { isByChance } from '../influence';
import type { Clause } from '../nodes';
import { textsUnder } from '../phrase-facts';
import type { Repair } from '../rule';
import type { StoryView } from '../story-view';

/** When a room's rule runs, if that can be asked again at each of its statements. */
function gateOf(view: StoryView, rule: Clause): string | undefined {
  const room = entityMadeBy(view.model, rule.parent);
  const { once, while: gate, actor } = rule.holes;
  const isPlain =
    !once && !(gate?.node && isByChance(view, gate.node)) && (actor?.text ?? 'the player') === 'the player';
  if (room?.kind !== 'room' || !isPlain || !changesNothingEarly(rule.children)) return undefined;
  return allOf([`the player is in ${view.nameOf(room)}`, gate?.node && withOwnerNamed(view, gate.node)]);
}

/** An action that names nothing and only asks the room becomes one of the story's own, with the rooms' rules as its body. */
export function asRoomVerb(view: StoryView, rule: Clause): Repair | undefined {
  const action = rule.holes.action.text;
  const stock = findStockAction(action);
  const [reply, patterns] = [plainReply(stock), stock?.grammar.filter((pattern) => !/\bthe\b/.test(pattern)) ?? []];
  const rules = view.find('clause').flatMap((other) => {
    const gate = other.holes.action.text === action ? gateOf(view, other) : undefined;
    return gate === undefined ? [] : { rule: other, gate };
  });
  // A later statement must not be asked in a room that an earlier one has led to.
  const isInOrder = changesNothingEarly(rules.flatMap((one) => one.rule.children));
  const isMereReply =
    stock?.addedIn !== undefined && stock.effects.every(({ kind }) => kind === 'reply' || kind === 'when');
  if (view.dialect !== '3.3' || !isMereReply || !reply || !isStockMessage(reply) || patterns.length === 0)
    return undefined;
  if (!isInOrder || !rules.some((one) => one.rule === rule)) return undefined;
  const spoken = rules.filter((one) => one.rule.holes.phase.text === 'on' && textsUnder(one.rule).length > 0);
  const unspoken = spoken.length > 0 ? ` when ${negation(anyOf(spoken.map(({ gate }) => gate)))}` : '';
  return {
    does: 'makes the verb one of the story’s own',
    change: (additions) => {
      const body = rules.flatMap(({ rule: one, gate }) => linesWhen(view, one.children, gate));
      const stockLine = `phrase ${additions.stockReply(reply, `${action.replace('_', '-')}-reply`)}${unspoken}`;
      additions.declare(`${action.replace('_', '-')}-here`, (name) => [
        `define action ${name}`,
        ...['grammar', ...patterns.map((pattern) => `  ${pattern}`), stockLine, ...body].map((line) => `  ${line}`),
      ]);
      return rules.map((one) => removeLines(view, one.rule));
    },
  };
}
