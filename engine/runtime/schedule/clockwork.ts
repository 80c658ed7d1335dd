import { byId } from '../../compiler/program/ids';
import type { Machine, Sequence, StoryChapter, Timer } from '../../compiler/program/schedule';
import type { BoundRule, BoundTimer, Game, SuccessfulAction, Test, Thing, Tick, World } from '../game';
import { sayPlainly, sayProse } from '../narration/phrases';
import { compileCondition } from '../rules/conditions';
import { fire } from '../rules/fire';
import { frameFor } from '../rules/frame';
import { bindBranch, react } from '../rules/rules';
import { compileStateOwner, stateOf } from '../rules/values';
import { allWithin, here, isPresent, roomOf } from '../scope';
import { createStream } from '../state/chance';
import { NO_SLOT } from '../state/slots';
import { expire, EXPIRED, FRESH, PHASES, RUNNING } from './timers';

const hasStopped = (world: World): boolean =>
  world.game.program.conventions.endingStopsClock && world.is(world.game.ending);

export function machineTick(game: Game, machine: Machine): Tick {
  const name = `machine ${machine.name}`;
  const slot = game.slots.allocate({
    name: `${name}.state`,
    kind: 'machine',
    holds: machine.states.map((state) => state.name),
    initial: machine.starts,
    site: machine.site,
  });
  const states = machine.states.map((state) => {
    const context = { game, name: `${name}.${state.name}` };
    const transitions = (state.terminal ? [] : state.transitions).map(({ trigger, to, site, while: gate }) => {
      const [condition, allowed] = [
        compileCondition(context, trigger.kind === 'condition' ? trigger.condition : undefined),
        compileCondition(context, gate),
      ];
      const isSet = (world: World, successes: readonly SuccessfulAction[]): boolean => {
        if (trigger.kind === 'event') return world.emitted.includes(trigger.event);
        if (trigger.kind === 'condition') return condition(world, frameFor(world));
        return successes.some(({ action, noun }) => action === trigger.action && (trigger.target ?? noun) === noun);
      };
      return { to, site, isSet, allowed };
    });
    return {
      transitions,
      enter: state.enter && bindBranch(game, `${context.name}.enter`, state.enter),
      exit: state.exit && bindBranch(game, `${context.name}.exit`, state.exit),
    };
  });
  return (world, successes) => {
    const from = byId(states, world.get(slot));
    const taken = from.transitions.find(
      ({ isSet, allowed }) => isSet(world, successes) && allowed(world, frameFor(world)),
    );
    if (!taken) return;
    if (from.exit) fire(world, from.exit, frameFor(world));
    world.set(slot, taken.to);
    world.tell({ kind: 'machine', site: taken.site, owner: machine.name, key: byId(machine.states, taken.to).name });
    const { enter } = byId(states, taken.to);
    if (enter) fire(world, enter, frameFor(world));
  };
}

function becomes(game: Game, { owner, state, test }: Extract<StoryChapter['begins'], { kind: 'becomes' }>): Test {
  if (test) return compileCondition({ game, name: '' }, test);
  const read = compileStateOwner({ game, name: '' }, owner);
  return (world, frame) => stateOf(world, read(world, frame)) === state;
}

export function sequenceTick(game: Game, { name, site, steps }: Sequence): Tick {
  const next = game.slots.allocate({ name: `sequence ${name}.step`, kind: 'step', site });
  const waited = steps.some(({ anchor }) => anchor.kind === 'later')
    ? game.slots.allocate({ name: `sequence ${name}.waited`, kind: 'waited', site })
    : NO_SLOT;
  const dueTest = ({ anchor }: Sequence['steps'][number]): Test => {
    if (anchor.kind === 'becomes') return becomes(game, anchor);
    if (anchor.kind === 'at-turn') return (world) => world.get(game.turn) >= anchor.turn;
    return (world) => world.get(waited) >= anchor.turns;
  };
  const bound = steps.map((step, at) => ({
    anchor: step.anchor,
    branch: bindBranch(game, `sequence ${name}.${at + 1}`, step),
    isDue: dueTest(step),
  }));
  return (world) => {
    const step = bound[world.get(next)];
    if (!step || hasStopped(world)) return;
    const { anchor, branch, isDue } = step;
    if (anchor.kind === 'later') world.set(waited, world.get(waited) + 1);
    if (!isDue(world, frameFor(world))) return;
    world.set(waited, 0);
    world.set(next, world.get(next) + 1);
    fire(world, branch, frameFor(world));
  };
}

export function bindTimer({ slots, things }: Game, timer: Timer): BoundTimer {
  const name = `timer ${timer.owner === undefined ? '' : `${byId(things, timer.owner).name} `}${timer.name}`;
  return {
    timer,
    phase: slots.allocate({ name: `${name}.phase`, kind: 'timer', holds: PHASES, site: timer.site }),
    stage: slots.allocate({ name: `${name}.stage`, kind: 'timer', site: timer.site }),
  };
}

/** An owner that is nowhere speaks to the player wherever they are. */
function isElsewhere(world: World, owner: Thing | undefined): boolean {
  if (!owner || isPresent(world, owner)) return false;
  return (
    owner.kind === 'region' ||
    owner.kind === 'door' ||
    roomOf(world, owner) !== undefined ||
    !world.game.program.conventions.hasChord4Actions
  );
}

export function timerTick(game: Game, bound: BoundTimer): Tick {
  const { timer, phase, stage } = bound;
  const owner = game.things[timer.owner ?? -1];
  const meanwhile = timer.meanwhile && bindBranch(game, `timer ${timer.name}.meanwhile`, timer.meanwhile, owner);
  const roll = createStream(game.slots, `timer ${timer.name}`, timer.site);
  return (world) => {
    if (world.get(phase) !== RUNNING) return;
    const reached = timer.stages[world.get(stage)];
    if (!reached || (timer.interruptOdds !== undefined && roll(world, timer.interruptOdds) === 0))
      return expire(world, bound);
    world.set(stage, world.get(stage) + 1);
    const frame = frameFor(world, owner);
    frame.unheard = isElsewhere(world, owner);
    if (reached.text && !frame.unheard) sayProse(world, reached.text, 'phrase', owner);
    if (meanwhile && roll(world, timer.meanwhile?.odds ?? 1) === 0) fire(world, meanwhile, frame);
  };
}

/** A timer started during a turn first counts on the next. */
export function markTimersRunning(world: World): void {
  for (const { phase } of world.game.timers) if (world.get(phase) === FRESH) world.set(phase, RUNNING);
}

export function openChapter(world: World, index: number): void {
  const { site, key, title, summary } = byId(world.game.program.chapters, index);
  world.set(world.game.chapter, index);
  if (!world.speaks) return;
  const turnSoFar = index === 0 ? [] : world.out.splice(0);
  world.tell({ kind: 'chapter', site, key, title });
  sayPlainly(world, title, 'title', site);
  if (summary) sayProse(world, summary, 'phrase');
  world.retell(turnSoFar);
}

export function chapterTick(game: Game): Tick {
  const tests = game.program.chapters.map(({ begins }): Test => {
    if (begins.kind === 'becomes') return becomes(game, begins);
    if (begins.kind === 'timer') return (world) => world.get(byId(game.timers, begins.timer).phase) === EXPIRED;
    return (world) => begins.kind === 'visit' && here(world).id === begins.room;
  });
  return (world) => {
    const index = tests.findIndex((test, at) => at > world.get(game.chapter) && test(world, frameFor(world)));
    if (index >= 0) openChapter(world, index);
  };
}

/** With this many rules or fewer, asking each is quicker than looking round the room. */
const FEW_RULES = 24;

export function everyTurnTick(game: Game, storyRules: readonly BoundRule[]): Tick {
  const byOrder = (a: BoundRule, b: BoundRule): number => a.order - b.order;
  const all = [...storyRules, ...game.things.flatMap(({ turnRules }) => turnRules)].sort(byOrder);
  const loud = all.filter(({ quiet }) => !quiet);
  const needsPresence = game.program.conventions.turnRulesNeedPresence;
  const nearby = (world: World): BoundRule[] => {
    const room = here(world);
    return [
      ...storyRules,
      ...[room, ...room.regions, ...room.fixtures, ...allWithin(world, room)].flatMap(({ turnRules }) => turnRules),
    ].sort(byOrder);
  };
  return (world) => {
    const rules = world.speaks ? all : loud;
    for (const rule of needsPresence && rules.length > FEW_RULES ? nearby(world) : rules) {
      const { owner } = rule;
      if (hasStopped(world)) return;
      if (owner && (needsPresence || owner.kind === 'region' ? !isPresent(world, owner) : owner.id === world.player))
        continue;
      react(world, rule, !needsPresence);
    }
  };
}
