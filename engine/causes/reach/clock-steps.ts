import type { Branch } from '../../compiler/program/rules';
import type { Arc, Machine, Question, Sequence } from '../../compiler/program/schedule';
import { spacedKey } from '../../compiler/text/names';
import { quote } from '../../compiler/text/wording';
import type { Thing } from '../../runtime/game';
import { MOVERS } from '../../runtime/schedule/people';
import { NO_SLOT } from '../../runtime/state/slots';
import { noteWalk } from '../acts';
import { contextFor } from '../cause';
import { candidatesFor } from '../conditions';
import { arrived, emitted, inRange, soundPlayed, subjectOf } from '../facts';
import { nameOf } from '../words';
import {
  all,
  any,
  either,
  enough,
  ever,
  type Formula,
  maybe,
  noted,
  require,
  type Script,
  set,
  type Step,
  TRUE,
} from './logic';
import type { Parts } from './parts';
import type { Place } from './places';
import type { OwnedRule } from './rules';
import { wasTried } from './story-steps';
import { awaitedSuccess } from './successes';
import { MOST_CANDIDATES } from './tests';
import { playerWalked } from './walks';

/** Steps for all that happens without a command. Each may come at any time, or never. */

function run(
  { statements, variables }: Parts,
  branch: Branch | undefined,
  doing: () => string,
  isOnce = false,
  it?: Thing,
): Script {
  return branch
    ? [...set(variables.reached(branch.site), branch.site), ...statements.body(branch.body, { doing, isOnce, it })]
    : [];
}

function slotAt({ invariants }: Parts, site: number, kind: string): number {
  return invariants.slotsAt(site).find((slot) => invariants.game.slots.describe(slot).kind === kind) ?? NO_SLOT;
}

function sequenceSteps(parts: Parts, { name, site, steps }: Sequence): Step[] {
  const slot = slotAt(parts, site, 'step');
  const doing = (): string => `the sequence ${quote(name)}`;
  return steps.map((step, at) => {
    const { anchor } = step;
    const isDue =
      anchor.kind === 'becomes'
        ? parts.tests.ask(
            anchor.test ?? {
              kind: 'is',
              site: step.site,
              subject: { kind: 'state', of: anchor.owner },
              value: { kind: 'word', word: anchor.state },
            },
            {},
            true,
          )
        : TRUE;
    const [now, next] = [parts.variables.atom(slot, at), parts.variables.atom(slot, at + 1)];
    return { doing, script: [...require(now), ...require(isDue), ...set(next), ...run(parts, step, doing, true)] };
  });
}

function machineSteps(parts: Parts, { name, site, states }: Machine): Step[] {
  const { tests, variables, statements, places } = parts;
  const slot = slotAt(parts, site, 'machine');
  return states.flatMap((from, at) =>
    (from.terminal ? [] : from.transitions).map(({ trigger, to, site: line, while: gate }): Step => {
      const target = trigger.kind === 'action' ? places.game.things[trigger.target ?? -1] : undefined;
      const doing = (): string =>
        trigger.kind === 'action'
          ? [spacedKey(trigger.action), target && nameOf(places.game, target)].filter(Boolean).join(' ')
          : `the machine ${quote(name)}`;
      const isSet = (): Formula => {
        if (trigger.kind === 'condition') return tests.ask(trigger.condition, {}, true);
        if (trigger.kind === 'action') return awaitedSuccess(parts, trigger.action, target);
        const needs = `${quote(spacedKey(trigger.event))} to be announced`;
        return noted(statements.event(String(subjectOf(emitted(trigger.event)))), () => ({ needs, site: line }));
      };
      const isThere = noted(variables.atom(slot, at), () => ({
        needs: `the machine ${quote(name)} to be at “${from.name}”`,
        site: line,
      }));
      const script = [
        ...[isThere, isSet(), tests.ask(gate, {}, true)].flatMap(require),
        ...run(parts, from.exit, doing),
        ...set(variables.atom(slot, to), line),
        ...run(parts, states[to]?.enter, doing),
      ];
      return { doing, script };
    }),
  );
}

function answers(parts: Parts, question: Question): Formula {
  const { tests, variables, invariants } = parts;
  if (question.shape === 'yes') return tests.ask(question.condition, {}, true);
  const { need, site } = question;
  if (question.shape !== 'count')
    return enough(
      question.conditions.map((condition) => tests.ask(condition, {}, true)),
      need,
    );
  const { quantity } = question;
  const counted = (formula: Formula): Formula => noted(formula, () => ({ needs: `a count of ${need}`, site }));
  if (quantity.kind === 'score') return counted(variables.totalReaches(need));
  if (quantity.kind === 'matches') {
    const things = candidatesFor(invariants, quantity.condition);
    if (things.length > MOST_CANDIDATES) return TRUE;
    return counted(
      enough(
        things.map((it) => tests.named(quantity.condition, { it }, true)),
        need,
      ),
    );
  }
  const slot = tests.slotOf(quantity, {});
  return slot === undefined ? TRUE : counted(variables.test(inRange(slot, need, Infinity), true));
}

function arcSteps(parts: Parts, { chapters }: Arc): Step[] {
  const { tests, variables } = parts;
  return chapters.flatMap(({ key, title, steps, completion }, at) => {
    const before = chapters[at - 1];
    const isCurrent = before
      ? noted(tests.chapterDone(before.key), () => ({
          needs: `the chapter ${quote(before.title)} to be done`,
          site: before.site,
        }))
      : TRUE;
    const ticks = steps.map((step) =>
      noted(variables.reached(step.site), () => ({
        needs: `the step ${quote(step.title)} to be done`,
        site: step.site,
      })),
    );
    const doing = (): string => `completing the chapter ${quote(title)}`;
    return [
      ...steps.map((step) => ({
        doing: () => `the step ${quote(step.title)}`,
        script: [
          ...require(isCurrent),
          ...require(answers(parts, step.question)),
          ...set(variables.reached(step.site)),
        ],
      })),
      { doing, script: [...require(isCurrent), ...require(all(ticks)), ...set(tests.chapterDone(key))] },
      { doing, script: [...require(tests.chapterDone(key)), ...run(parts, completion, doing, true)] },
    ];
  });
}

function personSteps(parts: Parts, person: Thing): Step[] {
  const { places, invariants, statements } = parts;
  const behaviour = MOVERS.find((name) => person.traits[name]);
  const site = behaviour && person.traits[behaviour]?.site;
  if (site === undefined || behaviour === 'guard') return [];
  const route = person.traits.patrol?.route?.flatMap((id) => places.game.things[id] ?? []) ?? [];
  const stops: readonly Place[] = behaviour === 'patrol' ? route : [behaviour === 'follower' ? 'loose' : 'anywhere'];
  const context = contextFor(invariants);
  if (places.game.program.conventions.peopleAct) noteWalk(context, person);
  const events = new Map(context.recorder.makes.flatMap((fact) => (fact.kind === 'event' ? [[fact.name, fact]] : [])));
  const script = [
    ...require(places.inPlay(person, true)),
    ...[...events.values()].flatMap((fact) => statements.make(fact, site)),
    ...maybe(either(stops.map((stop) => places.put(person, stop, site)))),
  ];
  return [{ doing: () => `${nameOf(places.game, person)}’s own walking`, script }];
}

/** What sets a rule off, other than the player's own command. */
function setOff(parts: Parts, { rule: { trigger }, owner }: OwnedRule): Formula {
  const { tests, places, statements, invariants } = parts;
  const hasArrived = (who: Thing): Formula => statements.event(String(subjectOf(arrived(who))));
  switch (trigger.kind) {
    case 'every-turn': {
      const needsPresence = places.game.program.conventions.turnRulesNeedPresence || owner?.kind === 'region';
      return owner && needsPresence ? tests.sight.reaches(owner, 'near') : TRUE;
    }
    case 'timer':
      return tests.timerStarted(trigger.timer);
    case 'hearing':
      return statements.event(String(subjectOf(soundPlayed(trigger.sound))));
    case 'moves':
      return any([
        playerWalked(parts),
        ...(places.game.transport ? places.game.things : invariants.people).map(hasArrived),
      ]);
    case 'action': {
      const isPlace = owner?.kind === 'room' || owner?.kind === 'region';
      const who = trigger.actor ? tests.thingOf(trigger.actor, { it: owner }) : places.player;
      const arrivals = isPlace ? (who ? [who] : invariants.people).map(hasArrived) : [];
      const isThere =
        owner && who === places.player && trigger.action === 'entering' ? places.within(who, owner) : TRUE;
      return any([all([any(arrivals), ever(isThere)]), wasTried(parts, trigger.action)]);
    }
  }
}

function ruleSteps(parts: Parts, owned: OwnedRule): Step[] {
  const { rules } = parts;
  const doing = (): string => rules.doing(owned);
  const script = rules.run(owned, {});
  const isAction = owned.rule.trigger.kind === 'action';
  // A rule for an action is asked before the action changes anything, so its gate need not hold as it runs.
  const gate = rules.gate(owned, {}, true);
  const unprompted = [...require(setOff(parts, owned)), ...require(isAction ? ever(gate) : gate)];
  return [
    ...(isAction ? [{ doing, script: [...require(rules.called(owned)), ...rules.fired(owned), ...script] }] : []),
    { doing, script: [...unprompted, ...rules.fired(owned), ...script] },
  ];
}

export function clockSteps(parts: Parts): Step[] {
  const { invariants, statements, tests, places, variables } = parts;
  const { program, things } = invariants.game;
  const deaths = invariants.rooms.flatMap((room): Step[] => {
    if (!room.deadly) return [];
    const script = [...require(places.within(places.player, room)), ...statements.end(room.deadly.site, false)];
    return [{ doing: () => `staying in ${nameOf(places.game, room)}`, script }];
  });
  const timers = program.timers.map(({ name, meanwhile, owner }, at): Step => {
    const doing = (): string => `the timer ${quote(spacedKey(name))}`;
    return {
      doing,
      script: [...require(tests.timerStarted(at)), ...run(parts, meanwhile, doing, false, things[owner ?? -1])],
    };
  });
  return [
    ...program.machines.flatMap((machine) => machineSteps(parts, machine)),
    ...program.sequences.flatMap((sequence) => sequenceSteps(parts, sequence)),
    ...program.arcs.flatMap((arc) => arcSteps(parts, arc)),
    ...invariants.people.flatMap((person) => personSteps(parts, person)),
    ...parts.rules.every.flatMap((owned) => ruleSteps(parts, owned)),
    ...timers,
    ...deaths,
    ...(program.hunger ? [{ doing: () => 'hunger', script: set(variables.reached(program.hunger.site)) }] : []),
  ];
}
