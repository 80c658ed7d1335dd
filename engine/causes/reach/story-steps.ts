import { STOCK_ACTIONS } from '../../actions';
import type { StoryAction } from '../../compiler/program/actions';
import type { Topic } from '../../compiler/program/entity';
import { castOf } from '../../runtime/characters/cast';
import type { Game, Thing } from '../../runtime/game';
import { deflectedTo, subjectOf, tried } from '../facts';
import { commandInWords, topicInWords } from '../words';
import { any, type Formula, INTERLUDE, maybe, require, type Script, set, type Step, TRUE } from './logic';
import type { Parts } from './parts';
import { isAwaited, succeeding } from './successes';
import type { Binding } from './tests';

/** Steps for the story's own actions, and for topics. */

const TOPIC_ACTIONS = STOCK_ACTIONS.filter(({ usesTopics }) => usesTopics).map(({ name }) => name);

/** A statement has had someone try the action. */
export function wasTried({ statements }: Parts, action: string): Formula {
  return statements.event(String(subjectOf(tried(action))));
}

const hasThreads = (game: Game, { id }: Thing): boolean => (castOf(game)?.personOf(id)?.threads.length ?? 0) > 0;

function topicScript(
  { statements, variables }: Parts,
  { site, body }: Topic,
  binding: Binding,
  doing: () => string,
  refuses: boolean,
  isInterrupted = false,
): Script {
  const refusals = refuses ? statements.unrefused(body, binding) : [];
  return [
    ...set(variables.reached(site), site),
    ...refusals,
    ...(isInterrupted ? [INTERLUDE] : []),
    ...statements.body(body, { ...binding, doing }),
  ];
}

/** `commands` are what the player does, and `others` what statements set off. */
export function topicSteps(parts: Parts, owner: Thing, topic: Topic): { command: Step; other: Step } {
  const { tests, places, statements } = parts;
  const doing = (): string => topicInWords(places.game, topic, owner);
  const about = topic.spellings.length > 0 ? undefined : places.game.things[topic.entity ?? -1];
  const near = [owner, about ?? []].flat().flatMap((thing) => require(tests.sight.reaches(thing, 'seen')));
  // A thread's parting words run before the row does.
  const own = topicScript(
    parts,
    topic,
    { it: owner, actor: places.player },
    doing,
    true,
    hasThreads(places.game, owner),
  );
  const raised = any([
    ...TOPIC_ACTIONS.map((action) => wasTried(parts, action)),
    statements.event(String(subjectOf(deflectedTo(topic.site)))),
  ]);
  return {
    command: {
      doing,
      script: [...near, ...own, ...TOPIC_ACTIONS.flatMap((action) => succeeding(parts, action, owner))],
    },
    other: { doing, script: [...require(raised), ...topicScript(parts, topic, { it: owner }, doing, false)] },
  };
}

/** The slot that the noun fills, where every pattern has just the one. */
function nounSlotOf(
  { invariants }: Parts,
  { name, grammar }: StoryAction,
): StoryAction['grammar']['slots'][number] | undefined {
  const [slot, other] = grammar.slots;
  const isExtended = invariants.game.program.extensions.some(({ action }) => action === name);
  return other || isExtended || grammar.patterns.some(({ means }) => means.length > 0) ? undefined : slot;
}

/** With no `noun`, the command is about a thing that has no rules for it, or about nothing. */
function commandStep(parts: Parts, action: StoryAction, noun: Thing | undefined): Step {
  const { tests, places, statements, rules, variables } = parts;
  const { player, game } = places;
  const { name, site, topics = [] } = action;
  const slot = nounSlotOf(parts, action);
  const binding: Binding = { actor: player, slot: noun && slot && [slot.name, noun] };
  const doing = (): string => commandInWords(game, { action: name, noun: noun?.id });
  const nearness = slot?.scope === 'reachable' || slot?.scope === 'held' ? 'touched' : 'seen';
  const near = noun
    ? [tests.sight.reaches(noun, nearness), slot?.scope === 'held' ? places.within(noun, player) : TRUE]
    : [];
  const asked = [...(noun ? rules.asked(noun, name, 'party') : []), ...rules.asked(player, name, 'actor')];
  const byRole = rules.forAction(name).filter(({ trigger }) => trigger.role);
  const areAll = byRole.length === 0 && topics.length === 0;
  // What answers as a second noun or a topic runs in the interludes.
  const others = areAll
    ? []
    : [
        ...byRole.flatMap((owned) => [...rules.fired(owned), ...set(rules.called(owned))]),
        ...set(variables.happening(`topics ${site}`)),
        INTERLUDE,
      ];
  const body = statements.body(action.body, { ...binding, doing });
  const afters = asked.filter(({ trigger }) => trigger.phase === 'after');
  const script = [
    ...[tests.ask(action.while, {}, true), ...near].flatMap(require),
    ...set(variables.reached(site), site),
    ...statements.unrefused(action.refusals, binding),
    ...statements.unrefused(action.body, binding),
    ...rules.around(
      asked.filter(({ trigger }) => trigger.phase === 'on'),
      binding,
      others,
      areAll,
      body,
    ),
    ...(areAll && afters.length < 2
      ? afters.flatMap((owned) => rules.react(owned, binding, owned.isSure))
      : [
          ...afters.flatMap((owned) =>
            maybe([...require(rules.gate(owned, binding, true)), ...rules.fired(owned), ...set(rules.called(owned))]),
          ),
          INTERLUDE,
        ]),
    ...succeeding(parts, name, noun),
  ];
  return { doing, script };
}

export function actionSteps(parts: Parts, action: StoryAction): { commands: Step[]; others: Step[] } {
  const { rules, places, statements, variables } = parts;
  const { name, site, topics = [], body } = action;
  const owners = new Set(rules.forAction(name).map(({ owner }) => owner));
  const nouns = places.game.things.filter((thing) => owners.has(thing) || isAwaited(parts, name, thing));
  const doing = (): string => commandInWords(places.game, { action: name });
  const raised = any([wasTried(parts, name), variables.happening(`topics ${site}`)]);
  const hasGrammar =
    action.grammar.patterns.length > 0 || places.game.program.extensions.some((more) => more.action === name);
  const acted = [
    ...require(wasTried(parts, name)),
    ...set(variables.reached(site), site),
    ...statements.body(body, { doing }),
  ];
  return {
    commands: hasGrammar ? [...nouns, undefined].map((noun) => commandStep(parts, action, noun)) : [],
    others: [
      { doing, script: acted },
      ...topics.map((topic) => ({
        doing,
        script: [...require(raised), ...topicScript(parts, topic, {}, doing, false)],
      })),
    ],
  };
}
