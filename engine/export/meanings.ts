import { findStockAction } from '../actions';
import { neededTrait } from '../actions/queries';
import type { StockTrait } from '../language/traits';
import type { Node } from '../compiler/syntax/tree';
import { quote } from '../compiler/text/wording';
import type { Conversion } from './conversion';

/** The same text that plays another way in 3.3 and in Chord 4, which no rewriting makes up for. */

function noteLines(conversion: Conversion): void {
  for (const node of conversion.find('move', 'is', 'every-turn', 'later')) {
    const differs = (message: string): void => conversion.note('differs', `${conversion.cite(node)} ${message}`, node);
    if (node.form === 'move' && node.holes.thing.text === 'the player')
      differs('is silent in 3.3. In Chord 4 it describes the room and runs its entering rules.');
    else if (node.form === 'is' && node.holes.value.text === 'scenery' && conversion.dialect !== '3.3')
      differs('can only be true in Chord 4.');
    else if (node.form === 'every-turn' || (node.form === 'later' && node.parent?.children[0] === node))
      conversion.note(
        'differs',
        'The opening is a turn in 3.3 and not in Chord 4, so what happens each turn starts one turn apart.',
      );
  }
}

/** The trait that Chord 4 takes for granted on a thing with a rule for the action. */
function traitImpliedByRule(action: string): StockTrait | undefined {
  const stock = findStockAction(action);
  const needed = stock && neededTrait(stock);
  const tests = needed?.alternatives.flatMap((test) => (test.kind === 'all' ? test.parts : []));
  return tests?.some(({ kind }) => kind === 'convention') ? needed?.trait : undefined;
}

function noteEntities(conversion: Conversion): void {
  const { draft, sites } = conversion.model;
  const hasObstacles = draft.entities.some(({ kind, barriers }) => kind === 'door' || barriers.length > 0);
  for (const { name, kind, traits, rules, site } of draft.entities) {
    const differs = (message: string, node: Node | undefined = sites[site]): void =>
      conversion.note('differs', message, node);
    if (traits.patrol || traits.wanderer)
      differs(`${quote(name)} first moves at the opening in 3.3, and a turn later in Chord 4.`);
    if ((traits.patrol || traits.wanderer || traits.follower) && hasObstacles)
      differs(`${quote(name)} walks through shut doors and blocked ways in 3.3, and not in Chord 4.`);
    for (const rule of rules) {
      const action = rule.trigger.kind === 'action' ? rule.trigger.action : '';
      if (action === 'entering' && kind !== 'room' && kind !== 'region')
        differs(
          `The rule for entering ${quote(name)} never runs in 3.3. In Chord 4 it runs on getting into it.`,
          sites[rule.site],
        );
      const trait = traitImpliedByRule(action);
      if (trait && !traits[trait])
        differs(`The rule for ${action} ${quote(name)} needs the trait in 3.3, and not in Chord 4.`, sites[rule.site]);
    }
  }
}

export function noteChangesOfMeaning(conversion: Conversion): void {
  noteLines(conversion);
  noteEntities(conversion);
  for (const use of conversion.find('use-hunger'))
    conversion.note('differs', 'Hunger grows at the opening in 3.3, and a turn later in Chord 4.', use);
}

export function noteFreeRules(conversion: Conversion): void {
  for (const rule of conversion.find('every-turn'))
    if (rule.parent?.form !== 'story' && !/ is here|the player is in /.test(conversion.text({ span: rule.head })))
      conversion.note('differs', 'In 3.3 a thing’s every-turn rules only run while the player is with it.', rule);
}
