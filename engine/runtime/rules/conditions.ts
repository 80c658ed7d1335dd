import { kindAsWritten } from '../../compiler/program/entity';
import { byId, type Site } from '../../compiler/program/ids';
import type { CastTest, Condition, OfKind, SingleTest, TransportTest } from '../../compiler/program/rules';
import type { Value } from '../../compiler/program/value';
import { testsIn } from '../../compiler/program/walk';
import type { CompileContext, Frame, Test, Thing, World } from '../game';
import { EXPIRED, UNSTARTED } from '../schedule/timers';
import { canTouch, here, isDark, isLit, isPresent, isWithin, roomOf } from '../scope';
import { createStream } from '../state/chance';
import type { Slot } from '../state/slots';
import { askWithinBudget } from './budget';
import { ALWAYS, frameFor, isThing } from './frame';
import { compileJunctions } from './junctions';
import { placeInArc, pointsFor } from './progress';
import { compileThing, compileValue, stateOf } from './values';

/** The words that `is` answers from a flag: the flag, and the value that makes the word true. */
export const FLAG_WORDS: ReadonlyMap<
  string,
  readonly ['open' | 'locked' | 'on' | 'worn' | 'broken' | 'burning' | 'concealed', number]
> = new Map([
  ['open', ['open', 1]],
  ['closed', ['open', 0]],
  ['locked', ['locked', 1]],
  ['unlocked', ['locked', 0]],
  ['on', ['on', 1]],
  ['off', ['on', 0]],
  ['worn', ['worn', 1]],
  ['broken', ['broken', 1]],
  ['unlit', ['burning', 0]],
  ['concealed', ['concealed', 1]],
]);

function hasTrait(world: World, thing: Thing, name: string): boolean {
  return (
    Object.hasOwn(thing.traits, name) ||
    thing.entity.storyTraits.some(({ trait }) => byId(world.game.program.traits, trait).name === name)
  );
}

function wordTest(word: string, site: Site): (world: World, thing: Thing) => boolean {
  const flag = FLAG_WORDS.get(word);
  return (world, thing) => {
    const declared = thing.states.includes(word);
    if (declared && stateOf(world, thing) === word) return true;
    if (flag) return thing[flag[0]] >= 0 && world.get(thing[flag[0]]) === flag[1];
    if (word === 'lit') return isLit(world, thing);
    if (word === 'dark') return askWithinBudget(world, site, () => isDark(world, thing), frameFor(world));
    return !declared && hasTrait(world, thing, word);
  };
}

function between(
  context: CompileContext,
  first: Value,
  second: Value,
  test: (world: World, first: Thing, second: Thing) => boolean,
): Test {
  const [readFirst, readSecond] = [compileThing(context, first), compileThing(context, second)];
  return (world, frame) => {
    const one = readFirst(world, frame);
    const other = readSecond(world, frame);
    return one !== undefined && other !== undefined && test(world, one, other);
  };
}

function about(
  context: CompileContext,
  subject: Value,
  test: (world: World, thing: Thing, frame: Frame) => boolean,
): Test {
  const read = compileThing(context, subject);
  return (world, frame) => {
    const thing = read(world, frame);
    return thing !== undefined && test(world, thing, frame);
  };
}

/** A line that asks a named condition. */
interface ConditionUse {
  readonly site: Site;
  readonly condition: number;
}

function ask(world: World, { site, condition }: ConditionUse, frame: Frame): boolean {
  return askWithinBudget(world, site, byId(world.game.conditions, condition), frame);
}

function fits(world: World, asking: ConditionUse, thing: Thing, frame: Frame): boolean {
  return ask(world, asking, { ...frame, it: thing });
}

export function matchesOf(world: World, asking: ConditionUse, frame: Frame): Thing[] {
  return world.game.things.filter((thing) => fits(world, asking, thing, frame));
}

const COMPARE: Readonly<Record<OfKind<Condition, 'compare'>['comparison'], (a: number, b: number) => boolean>> = {
  'at least': (a, b) => a >= b,
  '>=': (a, b) => a >= b,
  'more than': (a, b) => a > b,
  '>': (a, b) => a > b,
  'at most': (a, b) => a <= b,
  '<=': (a, b) => a <= b,
  'less than': (a, b) => a < b,
  '<': (a, b) => a < b,
};

const NEVER: Test = () => false;

const reaches =
  (slot: Slot, least: number): Test =>
  (world) =>
    world.get(slot) >= least;

const HANDLERS: {
  readonly [K in Exclude<SingleTest, CastTest | TransportTest>['kind']]: (
    context: CompileContext,
    test: OfKind<SingleTest, K>,
  ) => Test;
} = {
  unsimulated: () => NEVER,
  chance: ({ game, name }, { odds, site }) => {
    const roll = createStream(game.slots, name, site);
    return (world) => roll(world, odds) === 0;
  },
  'client-has':
    ({ game }, { capability }) =>
    () =>
      game.capabilities.has(capability),
  named: (_, asking) => (world, frame) => ask(world, asking, frame),
  quantified:
    ({ game }, asking) =>
    (world, frame) =>
      (world.budget > -Infinity && game.things.some((thing) => fits(world, asking, thing, frame))) ===
      (asking.quantifier === 'any'),
  'is-any': (context, asking) =>
    about(context, asking.subject, (world, thing, frame) => fits(world, asking, thing, frame)),
  visited: ({ game }, { room }) => {
    const { visited } = byId(game.things, room);
    game.slots.promote(visited);
    return (world) => world.is(visited);
  },
  'arc-chapter': ({ game }, { chapter: key, status }) => {
    const { arc, chapter } = placeInArc(game.program, key);
    return (world) =>
      arc >= 0 && Math.sign(world.get(byId(game.arcs, arc).chapter) - chapter) === (status === 'done' ? 1 : 0);
  },
  'step-done': ({ game }, test) => {
    const { arc, chapter, step } = placeInArc(game.program, test.chapter, test.step);
    return (world) => {
      const slots = byId(game.arcs, arc);
      const ahead = world.get(slots.chapter) - chapter;
      return ahead > 0 || (ahead === 0 && (world.get(slots.ticked) & (1 << step)) !== 0);
    };
  },
  'score-earned': ({ game }, { score }) => reaches(byId(game.earned, score), 1),
  scored: ({ game }, { amount }) => reaches(game.score, amount),
  'rank-reached': ({ game }, { rank }) => reaches(game.score, pointsFor(game.program, rank)),
  'turn-come': ({ game }, { turn }) => reaches(game.turn, turn),
  'story-chapter': ({ game }, { chapter, relation }) => {
    const index = game.program.chapters.findIndex(({ key }) => key === chapter);
    const sign = { before: -1, during: 0, after: 1 }[relation];
    return (world) => Math.sign(world.get(game.chapter) - index) === sign;
  },
  'timer-has':
    ({ game }, { timer, status }) =>
    (world) => {
      const phase = world.get(byId(game.timers, timer).phase);
      return status === 'expired' ? phase === EXPIRED : phase !== UNSTARTED;
    },
  compare: (context, { counter, comparison, amount }) => {
    const [read, compare] = [compileValue(context, counter), COMPARE[comparison]];
    return (world, frame) => compare(Number(read(world, frame)), amount);
  },
  'is-in': (context, condition) =>
    condition.place.kind === 'offstage'
      ? about(context, condition.subject, (world, thing) => !roomOf(world, thing))
      : between(context, condition.subject, condition.place, isWithin),
  'is-here': (context, { subject }) => about(context, subject, (world, thing) => isPresent(world, thing, here(world))),
  'is-a': (context, { subject, classifier }) =>
    about(context, subject, (world, thing) =>
      classifier === 'thing'
        ? thing.kind !== 'room' && thing.kind !== 'region'
        : kindAsWritten(thing.entity) === classifier || hasTrait(world, thing, classifier),
    ),
  is: (context, { subject, value, site }) => {
    const [read, other] = [compileValue(context, subject), compileValue(context, value)];
    const test = value.kind === 'word' ? wordTest(value.word, site) : undefined;
    return (world, frame) => {
      const found = read(world, frame);
      return test && isThing(found) ? test(world, found) : found !== undefined && found === other(world, frame);
    };
  },
  has: (context, { subject, thing }) => between(context, thing, subject, isWithin),
  holds: (context, { subject, thing }) =>
    between(context, thing, subject, (world, held, holder) => world.get(held.id) === holder.id),
  wears: (context, { subject, thing }) =>
    between(context, thing, subject, (world, worn, wearer) => world.get(worn.id) === wearer.id && world.is(worn.worn)),
  // Sharpee asks only whether the two share a room. Chord 4 also minds what is in the way.
  can: (context, { subject, thing, sense }) =>
    between(context, subject, thing, (world, viewer, target) => {
      const room = roomOf(world, viewer);
      return (
        room !== undefined &&
        isPresent(world, target, room) &&
        (sense === 'see' || !context.game.program.conventions.rulesImplyTraits || canTouch(world, viewer, target))
      );
    }),
};

export function compileCondition(context: CompileContext, condition: Condition | undefined): Test {
  if (!condition) return ALWAYS;
  const handlers = HANDLERS as Partial<Record<string, (context: CompileContext, test: SingleTest) => Test>>;
  return compileJunctions(
    condition,
    (test) =>
      handlers[test.kind]?.(context, test) ??
      context.game.transport?.test(context, test) ??
      context.game.cast?.test(context, test as CastTest) ??
      NEVER,
  );
}

export function dependsOnChance(condition: Condition | undefined): boolean {
  return condition !== undefined && testsIn(condition).some(({ test }) => test.kind === 'chance');
}
