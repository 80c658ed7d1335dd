import type { Thing, World } from '../../runtime/game';
import { UNSTARTED } from '../../runtime/schedule/timers';
import { transportOf } from '../../runtime/transport/transport';
import { subjectOf } from '../facts';
import type { Invariants } from '../invariants';
import { driven } from '../transport';
import { clockSteps } from './clock-steps';
import { type Atom, atomOf, require, set, type Step } from './logic';
import { createParts, type Parts } from './parts';
import { stockSteps } from './stock-steps';
import { actionSteps, topicSteps } from './story-steps';
import { talkSteps } from './talk-steps';
import { talkSoFar } from './talk-tests';
import { transportSteps } from './transport-steps';

/** A game as steps, from one state on. */
export interface Model {
  readonly parts: Parts;
  readonly starting: ReadonlySet<Atom>;
  readonly steps: readonly Step[];
  /** What every command requires, which is no part of any explanation. */
  readonly formalities: ReadonlySet<Atom>;
}

/** What has happened already, in a world that has been played. */
function pastOf({ variables, tests }: Parts, world: World): Atom[] {
  const { earned, timers, arcs } = world.game;
  return [
    ...earned.flatMap((slot, score) => (world.is(slot) ? variables.earned(score) : [])),
    ...talkSoFar(variables, world),
    ...[...(transportOf(world.game)?.crafts.values() ?? [])]
      .filter(({ underWay, heading }) => world.is(underWay) || (heading >= 0 && world.get(heading) >= 0))
      .map(({ thing }) => variables.event(String(subjectOf(driven(thing))))),
    ...timers.flatMap(({ phase }) => (world.get(phase) === UNSTARTED ? [] : variables.timerStarted(phase))),
    ...arcs.flatMap(({ arc, chapter, ticked }) =>
      arc.chapters.flatMap(({ key, steps }, at) => {
        const isDone = at < world.get(chapter);
        const done = steps.filter((_, bit) => isDone || (at === world.get(chapter) && world.get(ticked) & (1 << bit)));
        return [...done.map(({ site }) => variables.reached(site)), ...(isDone ? [tests.chapterDone(key)] : [])];
      }),
    ),
  ];
}

/** `world` is the declared one, before anything has run, or else a state of play. */
export function* modelOf(invariants: Invariants, world: World, player: Thing): Generator<void, Model> {
  const parts = createParts(invariants, world, player);
  const { variables, statements, places } = parts;
  const { program, things } = invariants.game;
  for (const room of invariants.rooms) places.atom(player, room);
  const opening = variables.create(Number(world !== invariants.declared), () => ({}));
  const [unbegun, begun] = [atomOf(opening, 0), atomOf(opening, 1)];
  const doing = (): string => 'the story’s opening';
  const start = {
    doing,
    script: [...require(unbegun), ...statements.body(program.start, { doing, isOnce: true }), ...set(begun)],
  };

  // Stock actions come last: they ask what machines wait for, and where statements put things.
  const clock = [...clockSteps(parts), ...talkSteps(parts), ...transportSteps(parts)];
  const topics = things.flatMap((thing) => thing.entity.topics.map((topic) => topicSteps(parts, thing, topic)));
  const actions = program.actions.map((action) => actionSteps(parts, action));
  const commands = [
    ...topics.map(({ command }) => command),
    ...actions.flatMap((own) => own.commands),
    ...(yield* stockSteps(parts)),
  ];
  const mayAct = [...require(begun), ...require(statements.playing)];
  const steps = [
    start,
    ...commands.map((step) => ({ ...step, script: [...mayAct, ...step.script] })),
    ...clock,
    ...topics.map(({ other }) => other),
    ...actions.flatMap(({ others }) => others),
    ...statements.steps,
  ];
  // A dark room's condition is only read later, and its comparisons must be known before counters are cut into ranges.
  for (const it of invariants.rooms) parts.tests.ask(it.traits.dark?.while, { it }, false);
  const counts = [...variables.counters.values()].flatMap((counter) => counter.starting);
  for (const atom of [...pastOf(parts, world), ...counts]) variables.starting.add(atom);
  return { parts, steps, starting: variables.starting, formalities: new Set([begun, statements.playing]) };
}
