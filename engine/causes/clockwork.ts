import type { Site } from '../compiler/program/ids';
import type { Branch } from '../compiler/program/rules';
import type { Machine, Question, Sequence, StoryChapter } from '../compiler/program/schedule';
import type { BoundArc, BoundTimer, Thing } from '../runtime/game';
import { MOVERS } from '../runtime/schedule/people';
import type { Slot } from '../runtime/state/slots';
import { noteWalk } from './acts';
import { causesOfBranch, type Guard } from './branches';
import type { Invariants } from './invariants';
import { type Context, contextFor, type PlayerTrigger, type StoryCause } from './cause';
import { candidatesFor, readCondition, readNamed } from './conditions';
import { anyValue, emitted, heldBy, inRange } from './facts';
import { factsOfBlow } from './changes';
import { needPresent, needValue, slotsOf } from './values';

/** The causes in what happens by itself at the end of a turn. */

function needSlots({ recorder }: Context, slots: readonly Slot[]): void {
  for (const slot of slots) recorder.need(anyValue(slot), 'either');
}

/** Something that keeps its progress in `slots`. */
function clock(
  invariants: Invariants,
  site: Site,
  slots: readonly Slot[],
  note: Guard,
  playerTrigger?: PlayerTrigger,
): StoryCause {
  const context = contextFor(invariants);
  needSlots(context, slots);
  for (const slot of slots) context.recorder.make(anyValue(slot));
  note(context);
  return { kind: 'clock', rule: site, site, playerTrigger, ...context.recorder.footprint };
}

/** A run of statements that waits on `slots`. */
function waiting(invariants: Invariants, branch: Branch | undefined, slots: readonly Slot[]): StoryCause[] {
  return branch ? causesOfBranch(invariants, branch, { guard: (context) => needSlots(context, slots) }) : [];
}

function causesOfSequence(invariants: Invariants, { site, steps }: Sequence): StoryCause[] {
  const slots = invariants.slotsAt(site);
  const readAnchors: Guard = (context) => {
    for (const { anchor } of steps) {
      if (anchor.kind !== 'becomes') continue;
      needValue(context, { kind: 'state', of: anchor.owner });
      readCondition(context, anchor.test);
    }
  };
  return [...steps.flatMap((step) => waiting(invariants, step, slots)), clock(invariants, site, slots, readAnchors)];
}

function causesOfMachine(invariants: Invariants, { site, states }: Machine): StoryCause[] {
  const slots = invariants.slotsAt(site);
  return states.flatMap(({ enter, exit, transitions }) => [
    ...[enter, exit].flatMap((branch) => waiting(invariants, branch, slots)),
    ...transitions.map(({ trigger, site: line, while: gate }) => {
      const thing = trigger.kind === 'action' ? invariants.game.things[trigger.target ?? -1] : undefined;
      const readTrigger: Guard = (context) => {
        readCondition(context, gate);
        if (trigger.kind === 'condition') readCondition(context, trigger.condition);
        if (trigger.kind === 'event') context.recorder.need(emitted(trigger.event), 'either');
        if (thing) needPresent(context, [thing]);
      };
      return clock(
        invariants,
        line,
        slots,
        readTrigger,
        trigger.kind === 'action' ? { action: trigger.action, thing } : undefined,
      );
    }),
  ]);
}

function causesOfTimer(invariants: Invariants, { timer, phase, stage }: BoundTimer): StoryCause[] {
  const { meanwhile, interruptOdds, site } = timer;
  const guard: Guard = (context) => {
    needSlots(context, [phase, stage]);
    if (meanwhile?.odds) context.recorder.rolls.push(site);
  };
  return [
    ...(meanwhile
      ? causesOfBranch(invariants, meanwhile, { owner: invariants.game.things[timer.owner ?? -1], guard })
      : []),
    clock(invariants, site, [phase, stage], ({ recorder }) => {
      if (interruptOdds) recorder.rolls.push(site);
    }),
  ];
}

function causeOfChapter(invariants: Invariants, { site, begins }: StoryChapter): StoryCause {
  return clock(invariants, site, [invariants.game.chapter], (context) => {
    if (begins.kind === 'timer') needValue(context, begins);
    if (begins.kind === 'becomes') needValue(context, { kind: 'state', of: begins.owner });
  });
}

function readQuestion(context: Context, question: Question): void {
  const { invariants, recorder } = context;
  const asking: Context = { ...context, polarity: 'rewards' };
  if (question.shape === 'yes') return readCondition(asking, question.condition);
  if (question.shape !== 'count') return question.conditions.forEach((condition) => readCondition(asking, condition));
  const { quantity, need } = question;
  if (quantity.kind === 'matches')
    return readNamed(asking, quantity.condition, candidatesFor(invariants, quantity.condition));
  for (const slot of quantity.kind === 'score' ? [invariants.game.score] : slotsOf(context, quantity))
    recorder.need(inRange(slot, need, Infinity), 'rewards');
}

function causesOfArc(invariants: Invariants, { arc, chapter, ticked }: BoundArc): StoryCause[] {
  return arc.chapters.flatMap(({ completion, steps }) => [
    ...waiting(invariants, completion, [chapter]),
    ...steps.map(({ site, question }) =>
      clock(invariants, site, [chapter, ticked], (context) => readQuestion(context, question)),
    ),
  ]);
}

function noteGuard(context: Context, guard: Thing): void {
  const { invariants, recorder } = context;
  const targets = guard.traits.combatant?.hostile ? invariants.players : [];
  for (const player of targets) for (const fact of factsOfBlow(invariants, player, recorder)) recorder.make(fact);
  needSlots(
    context,
    targets.map(({ health }) => health).filter((slot) => slot >= 0),
  );
  if (targets.some(({ health }) => health >= 0)) recorder.make(anyValue(invariants.game.ending));
}

function causesOfPerson(invariants: Invariants, person: Thing): StoryCause[] {
  const behaviour = MOVERS.find((name) => person.traits[name]);
  const site = behaviour && person.traits[behaviour]?.site;
  if (site === undefined) return [];
  return [
    clock(invariants, site, invariants.slotsAt(site, person), (context) => {
      const { recorder } = context;
      needPresent(context, [person]);
      if (person.health >= 0) needSlots(context, [person.health]);
      if (behaviour === 'guard') return noteGuard(context, person);
      if (behaviour === 'wanderer') recorder.rolls.push(site);
      if (invariants.game.program.conventions.peopleAct) noteWalk(context, person);
      else recorder.make(heldBy(person, 'anywhere'));
    }),
  ];
}

function causesOfDeath(invariants: Invariants): StoryCause[] {
  const { program, ending, hunger } = invariants.game;
  const dies: Guard = ({ recorder }) => recorder.make(anyValue(ending));
  const rooms = invariants.rooms.flatMap(({ deadly }) => (deadly ? clock(invariants, deadly.site, [], dies) : []));
  if (!program.hunger) return rooms;
  return [
    ...rooms,
    clock(invariants, program.hunger.site, [hunger], program.hunger.fatal === undefined ? () => undefined : dies),
  ];
}

export function causesOfClockwork(invariants: Invariants): StoryCause[] {
  const { program, timers, arcs } = invariants.game;
  return [
    ...waiting(invariants, { site: program.site, body: program.start }, []),
    ...program.sequences.flatMap((sequence) => causesOfSequence(invariants, sequence)),
    ...program.machines.flatMap((machine) => causesOfMachine(invariants, machine)),
    ...timers.flatMap((timer) => causesOfTimer(invariants, timer)),
    ...program.chapters.map((chapter) => causeOfChapter(invariants, chapter)),
    ...arcs.flatMap((arc) => causesOfArc(invariants, arc)),
    ...invariants.game.things.flatMap((thing) => causesOfPerson(invariants, thing)),
    ...causesOfDeath(invariants),
  ];
}
