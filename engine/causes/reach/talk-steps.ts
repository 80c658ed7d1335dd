import { STOCK_ACTIONS } from '../../actions';
import type { Character, Goal } from '../../compiler/program/cast';
import type { Branch } from '../../compiler/program/rules';
import { spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import { isTalk } from '../../runtime/characters/address';
import type { Thing } from '../../runtime/game';
import { contextFor } from '../cause';
import { questionAsked } from '../characters/footprints';
import { noteGoalStep } from '../characters/goals';
import { type TalkRow, talkRowsOf } from '../characters/rows';
import { subjectOf } from '../facts';
import { nameOf } from '../words';
import { all, any, ever, FALSE, type Formula, INTERLUDE, maybe, noted, require, set, type Step, TRUE } from './logic';
import type { Parts } from './parts';
import { succeeding } from './successes';

/** Steps for what modelled people say and do. When each comes depends on times that are not followed, so it may come at any. */

const TALK_ACTIONS = STOCK_ACTIONS.filter(({ name }) => isTalk(name)).map(({ name }) => name);

function hasCome({ variables }: Parts, { site }: Pick<Branch, 'site'>, needs: string): Formula {
  return noted(variables.reached(site), () => ({ needs, site }));
}

function occasionOf(parts: Parts, owner: Thing, { row, exchange, thread, after, topic, occasion }: TalkRow): Formula {
  const { statements, tests, places } = parts;
  const name = nameOf(places.game, owner);
  if (exchange !== undefined) {
    const isAsked = statements.event(String(subjectOf(questionAsked(owner, exchange))));
    return noted(isAsked, () => ({
      needs: `${name} to ask the question ${quote(spacedKey(exchange))}`,
      site: row.site,
    }));
  }
  if (occasion === 'on leaving')
    return noted(statements.event(`leaving ${owner.id}`), () => ({ needs: `${name} to end the talk`, site: row.site }));
  if (!thread) return TRUE;
  if (after) return hasCome(parts, after, `the thread ${quote(spacedKey(thread.key))} to have come that far`);
  const opens = any([
    topic ? TRUE : FALSE,
    thread.opensWhen ? ever(tests.ask(thread.opensWhen, { it: owner }, true)) : FALSE,
  ]);
  return noted(opens, () => ({ needs: `the thread ${quote(spacedKey(thread.key))} to be opened`, site: thread.site }));
}

function rowStep(parts: Parts, talkRow: TalkRow): Step {
  const { tests, places, statements, variables, invariants } = parts;
  const { person, row, when, kind, topic } = talkRow;
  const it = invariants.declared.thing(person);
  const doing = (): string => talkRow.doing;
  const about = kind === 'answer' ? places.game.things[topic?.entity ?? -1] : undefined;
  // Two people can hold a scene of their own, and speak up in it, with the player far away.
  const near =
    kind === 'initiative' ? [] : [it, about ?? []].flat().map((thing) => ever(tests.sight.reaches(thing, 'near')));
  // A thread that must wait repeats its last beat, whatever has become of that beat's condition.
  const isReady = any([tests.ask(when, { it }, true), kind === 'thread' ? variables.reached(row.site) : FALSE]);
  return {
    doing,
    script: [
      ...[...near, occasionOf(parts, it, talkRow), isReady].flatMap(require),
      ...set(variables.reached(row.site), row.site),
      ...statements.body(row.body, { it, doing }),
    ],
  };
}

function goalSteps(parts: Parts, person: Thing, { name, when, steps, site }: Goal): Step[] {
  const { tests, places, statements, variables, invariants } = parts;
  const goal = `${nameOf(places.game, person)}’s goal ${quote(spacedKey(name))}`;
  return steps.map((step, at) => {
    const context = contextFor(invariants, person);
    noteGoalStep(context, person, step);
    const [before, held] = [
      steps[at - 1],
      step.kind === 'goal-give' || step.kind === 'goal-drop' ? places.game.things[step.thing] : undefined,
    ];
    const isDue = all([
      before
        ? hasCome(parts, before, `${goal} to have come that far`)
        : any([variables.reached(site), ever(tests.ask(when, { it: person }, true))]),
      step.kind === 'goal-wait' ? tests.ask(step.condition, { it: person }, true) : TRUE,
      held ? places.directlyIn(held, person) : TRUE,
    ]);
    const effects = context.recorder.makes.flatMap((fact) => maybe(statements.make(fact, step.site)));
    return {
      doing: () => goal,
      script: [...require(isDue), ...set(variables.reached(step.site), step.site), ...effects, INTERLUDE],
    };
  });
}

/** A question or a thread takes the command in place of any rule, and it succeeds all the same. */
function addressSteps(parts: Parts, person: Thing): Step[] {
  const doing = (): string => `talking to ${nameOf(parts.places.game, person)}`;
  const near = require(parts.tests.sight.reaches(person, 'seen'));
  return [{ doing, script: [...near, ...TALK_ACTIONS.flatMap((action) => succeeding(parts, action, person))] }];
}

export function talkSteps(parts: Parts): Step[] {
  const { declared, game } = parts.invariants;
  const ofPerson = ({ entity, goals }: Character): Step[] => [
    ...addressSteps(parts, declared.thing(entity)),
    ...goals.flatMap((goal) => goalSteps(parts, declared.thing(entity), goal)),
  ];
  return [
    ...talkRowsOf(game.program).map((row) => rowStep(parts, row)),
    ...(game.program.cast?.people.flatMap(ofPerson) ?? []),
  ];
}
