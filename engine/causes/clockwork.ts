import type { Site } from '../compiler/program/ids';
import type { Branch } from '../compiler/program/rules';
import type { Machine, Question, Sequence, StoryChapter } from '../compiler/program/schedule';
import type { BoundArc, BoundTimer, Thing } from '../runtime/game';
import { MOVERS } from '../runtime/schedule/people';
import type { Slot } from '../runtime/state/slots';
import { noteWalk } from './acts';
import { causesOfBranch, type Guard } from './branches';
import type { Cast } from './cast';
import { type Context, contextFor, type PlayerTrigger, type StoryCause } from './cause';
import { candidatesFor, readCondition, readNamed } from './conditions';
import { anyValue, emitted, heldBy, inRange } from './facts';
import { factsOfBlow } from './grounding';
import { needPresent, needValue, slotsOf } from './values';

/** The causes in what happens by itself at the end of a turn. */

function needSlots({ notes }: Context, slots: readonly Slot[]): void {
  for (const slot of slots) notes.need(anyValue(slot), 'either');
}

/** Something that keeps its progress in `slots`. */
function clock(cast: Cast, site: Site, slots: readonly Slot[], note: Guard, playerTrigger?: PlayerTrigger): StoryCause {
  const context = contextFor(cast);
  needSlots(context, slots);
  for (const slot of slots) context.notes.make(anyValue(slot));
  note(context);
  return { kind: 'clock', rule: site, site, playerTrigger, ...context.notes.footprint };
}

/** A run of statements that waits on `slots`. */
function waiting(cast: Cast, branch: Branch | undefined, slots: readonly Slot[]): StoryCause[] {
  return branch ? causesOfBranch(cast, branch, { guard: (context) => needSlots(context, slots) }) : [];
}

function causesOfSequence(cast: Cast, { site, steps }: Sequence): StoryCause[] {
  const slots = cast.slotsAt(site);
  const readAnchors: Guard = (context) => {
    for (const { anchor } of steps)
      if (anchor.kind === 'becomes') needValue(context, { kind: 'state', of: anchor.owner });
  };
  return [...steps.flatMap((step) => waiting(cast, step, slots)), clock(cast, site, slots, readAnchors)];
}

function causesOfMachine(cast: Cast, { site, states }: Machine): StoryCause[] {
  const slots = cast.slotsAt(site);
  return states.flatMap(({ enter, exit, transitions }) => [
    ...[enter, exit].flatMap((branch) => waiting(cast, branch, slots)),
    ...transitions.map(({ trigger, site: line, while: gate }) => {
      const thing = trigger.kind === 'action' ? cast.game.things[trigger.target ?? -1] : undefined;
      const readTrigger: Guard = (context) => {
        readCondition(context, gate);
        if (trigger.kind === 'condition') readCondition(context, trigger.condition);
        if (trigger.kind === 'event') context.notes.need(emitted(trigger.event), 'either');
        if (thing) needPresent(context, [thing]);
      };
      return clock(
        cast,
        line,
        slots,
        readTrigger,
        trigger.kind === 'action' ? { action: trigger.action, thing } : undefined,
      );
    }),
  ]);
}

function causesOfTimer(cast: Cast, { timer, phase, stage }: BoundTimer): StoryCause[] {
  const { meanwhile, interruptOdds, site } = timer;
  const guard: Guard = (context) => {
    needSlots(context, [phase, stage]);
    if (meanwhile?.odds) context.notes.rolls.push(site);
  };
  return [
    ...(meanwhile ? causesOfBranch(cast, meanwhile, { owner: cast.game.things[timer.owner ?? -1], guard }) : []),
    clock(cast, site, [phase, stage], ({ notes }) => {
      if (interruptOdds) notes.rolls.push(site);
    }),
  ];
}

function causeOfChapter(cast: Cast, { site, begins }: StoryChapter): StoryCause {
  return clock(cast, site, [cast.game.chapter], (context) => {
    if (begins.kind === 'timer') needValue(context, begins);
    if (begins.kind === 'becomes') needValue(context, { kind: 'state', of: begins.owner });
  });
}

function readQuestion(context: Context, question: Question): void {
  const { cast, notes } = context;
  const asking: Context = { ...context, sense: 'rewards' };
  if (question.shape === 'yes') return readCondition(asking, question.condition);
  if (question.shape !== 'count') return question.conditions.forEach((condition) => readCondition(asking, condition));
  const { quantity, need } = question;
  if (quantity.kind === 'matches')
    return readNamed(asking, quantity.condition, candidatesFor(cast, quantity.condition));
  for (const slot of quantity.kind === 'score' ? [cast.game.score] : slotsOf(context, quantity))
    notes.need(inRange(slot, need, Infinity), 'rewards');
}

function causesOfArc(cast: Cast, { arc, chapter, ticked }: BoundArc): StoryCause[] {
  return arc.chapters.flatMap(({ completion, steps }) => [
    ...waiting(cast, completion, [chapter]),
    ...steps.map(({ site, question }) =>
      clock(cast, site, [chapter, ticked], (context) => readQuestion(context, question)),
    ),
  ]);
}

function noteGuard(context: Context, guard: Thing): void {
  const { cast, notes } = context;
  const targets = guard.traits.combatant?.hostile ? cast.players : [];
  for (const player of targets) for (const fact of factsOfBlow(cast, player, notes)) notes.make(fact);
  needSlots(
    context,
    targets.map(({ health }) => health).filter((slot) => slot >= 0),
  );
  if (targets.some(({ health }) => health >= 0)) notes.make(anyValue(cast.game.ending));
}

function causesOfPerson(cast: Cast, person: Thing): StoryCause[] {
  const behaviour = MOVERS.find((name) => person.traits[name]);
  const site = behaviour && person.traits[behaviour]?.site;
  if (site === undefined) return [];
  return [
    clock(cast, site, cast.slotsAt(site, person), (context) => {
      const { notes } = context;
      needPresent(context, [person]);
      if (person.health >= 0) needSlots(context, [person.health]);
      if (behaviour === 'guard') return noteGuard(context, person);
      if (behaviour === 'wanderer') notes.rolls.push(site);
      if (cast.game.program.conventions.peopleAct) noteWalk(context, person);
      else notes.make(heldBy(person, 'anywhere'));
    }),
  ];
}

function causesOfDeath(cast: Cast): StoryCause[] {
  const { program, ending, hunger } = cast.game;
  const dies: Guard = ({ notes }) => notes.make(anyValue(ending));
  const rooms = cast.rooms.flatMap(({ deadly }) => (deadly ? clock(cast, deadly.site, [], dies) : []));
  if (!program.hunger) return rooms;
  return [
    ...rooms,
    clock(cast, program.hunger.site, [hunger], program.hunger.fatal === undefined ? () => undefined : dies),
  ];
}

export function causesOfClockwork(cast: Cast): StoryCause[] {
  const { program, timers, arcs } = cast.game;
  return [
    ...waiting(cast, { site: program.site, body: program.start }, []),
    ...program.sequences.flatMap((sequence) => causesOfSequence(cast, sequence)),
    ...program.machines.flatMap((machine) => causesOfMachine(cast, machine)),
    ...timers.flatMap((timer) => causesOfTimer(cast, timer)),
    ...program.chapters.map((chapter) => causeOfChapter(cast, chapter)),
    ...arcs.flatMap((arc) => causesOfArc(cast, arc)),
    ...cast.game.things.flatMap((thing) => causesOfPerson(cast, thing)),
    ...causesOfDeath(cast),
  ];
}
