import type { Site } from '../compiler/program/ids';
import type { Condition, OfKind, SingleTest, Statement } from '../compiler/program/rules';
import type { Value } from '../compiler/program/value';
import { testsIn } from '../compiler/program/walk';
import type { Game } from '../runtime/game';
import { FLAG_WORDS } from '../runtime/rules/conditions';
import type { Slot } from '../runtime/state/slots';
import type { Holder, Thing } from '../runtime/thing';

/** A move that only undoes something, and that a condition gives the player a reason to make. */
export type Want =
  | { readonly move: 'drop' | 'eat' | 'shut' | 'switch off' | 'dress' | 'enter' | 'anything'; readonly thing: Thing }
  | { readonly move: 'put'; readonly thing: Thing; readonly holder: Thing }
  | { readonly move: 'darken' };

/** What some code may read, or may write. A thing stands for its place and all of its stock flags. */
export class Footprint {
  readonly slots = new Set<Slot>();
  readonly things = new Set<Thing>();
  /** The sites that roll dice. */
  readonly rolls = new Set<Site>();
  readonly events = new Set<string>();
  readonly wants: Want[] = [];
  /** Things that the player is asked to have, where having them can only add to what happens. */
  readonly rewarded = new Set<Thing>();
  /** The highest number that each slot is compared with. */
  readonly bounds = new Map<Slot, number>();
  /** The words that a slot of a command is compared with. */
  readonly words = new Set<string>();
  /** The named conditions already read, each with what it was asked about. */
  readonly named = new Set<string>();
}

/** What the words of a rule could stand for. */
export interface Context {
  readonly game: Game;
  /** Whoever may have the player's role. */
  readonly players: readonly Thing[];
  readonly it: readonly Thing[];
  readonly match: readonly Thing[];
  /** The fields that some statement sets. */
  readonly setFields: ReadonlySet<string>;
  /** How the condition bears on play: its holding only `allows` what the player chose, or only `rewards` it. */
  readonly sense: 'allows' | 'forbids' | 'rewards' | 'either';
  readonly into: Footprint;
}

export function thingsOf(context: Context, value: Value): readonly Thing[] {
  const { game, players, into } = context;
  switch (value.kind) {
    case 'entity':
      return [game.things[value.entity]!];
    case 'player':
      return players;
    case 'it':
    case 'match':
      return context[value.kind];
    case 'actor':
      return game.program.conventions.movingPlayerArrives
        ? game.things.filter(({ kind }) => kind === 'person')
        : players;
    case 'slot':
      return game.things.filter(({ kind }) => kind !== 'region');
    case 'field': {
      const slots = slotsOf(context, value).filter((slot) => game.slots.descriptors[slot]!.holds === 'entity');
      return slots.length > 0 && context.setFields.has(value.name)
        ? game.things
        : slots.flatMap((slot) => game.things[game.slots.descriptors[slot]!.initial] ?? []);
    }
    case 'location': {
      const held = thingsOf(context, value.of);
      for (const thing of held) into.things.add(thing);
      for (const thing of held) if (!thing.fixed) into.wants.push({ move: 'anything', thing });
      const holders = game.things.filter(
        ({ kind, traits }) =>
          kind === 'room' ||
          traits.enterable ||
          traits.climbable ||
          (kind !== 'thing' && held.some(({ fixed }) => !fixed)),
      );
      for (const thing of holders) if (thing.kind !== 'room') into.wants.push({ move: 'enter', thing });
      return holders;
    }
    case 'here':
    case 'adjacent':
      for (const thing of context.it) into.things.add(thing);
      return game.things.filter(({ kind }) => kind === 'room');
    default:
      return [];
  }
}

function holdersOf(context: Context, value: Value): readonly Holder[] {
  return value.kind === 'story' ? [context.game.story] : thingsOf(context, value);
}

/** The slots that hold a value. They are noted in the footprint. */
export function slotsOf(context: Context, value: Value): Slot[] {
  const { game, into } = context;
  const of = 'of' in value ? value.of : value;
  const holders =
    value.kind === 'field' || value.kind === 'counter' || value.kind === 'state' || value.kind === 'story'
      ? holdersOf(context, of)
      : [];
  const slots = holders.flatMap((holder) => {
    const slot =
      value.kind === 'counter'
        ? holder.counters.get(value.name)?.slot
        : value.kind === 'field'
          ? (holder as Thing).fields.get(value.name)
          : holder.state;
    // The player has to be able to name it, so where it is matters too.
    if (slot !== undefined && slot >= 0 && of.kind === 'slot') into.things.add(holder as Thing);
    return slot === undefined || slot < 0 ? [] : [slot];
  });
  if (value.kind === 'timer') slots.push(game.timers[value.timer]!.phase, game.timers[value.timer]!.stage);
  for (const slot of slots) into.slots.add(slot);
  return slots;
}

export function readNumber(context: Context, value: Value, bound: number): void {
  for (const slot of slotsOf(context, value))
    context.into.bounds.set(slot, Math.max(context.into.bounds.get(slot) ?? 0, bound));
}

function readWord(context: Context, subject: Value, word: string): void {
  const { into } = context;
  const flag = FLAG_WORDS.get(word)?.[0];
  for (const thing of thingsOf(context, subject)) {
    const isPhysical = flag
      ? thing[flag] >= 0
      : word === 'lit' && (thing.traits['light-source'] ?? thing.traits.flammable) !== undefined;
    if (thing.states.includes(word)) into.slots.add(thing.state);
    if (isPhysical || (subject.kind === 'slot' && (thing.states.includes(word) || hasWord(context, thing, word))))
      into.things.add(thing);
    const isForward =
      context.sense === 'allows'
        ? ['open', 'unlocked', 'on', 'lit'].includes(word)
        : context.sense === 'forbids' && ['closed', 'locked', 'off', 'unlit'].includes(word);
    if (isPhysical && !isForward)
      into.wants.push({
        move: flag === 'open' || flag === 'locked' ? 'shut' : flag === 'worn' ? 'dress' : 'switch off',
        thing,
      });
    if (word === 'dark' && thing.needsLight) into.wants.push({ move: 'darken' });
  }
}

function hasWord({ game }: Context, thing: Thing, word: string): boolean {
  return (
    thing.kind === word ||
    Object.hasOwn(thing.traits, word) ||
    thing.entity.storyTraits.some(({ trait }) => game.program.traits[trait]!.name === word)
  );
}

function readPlace(context: Context, thingValue: Value, holderValue: Value | undefined, isDirect = false): void {
  const { into, players, sense } = context;
  const holders = holderValue ? thingsOf(context, holderValue) : [];
  for (const holder of holders) into.things.add(holder);
  for (const thing of thingsOf(context, thingValue)) {
    into.things.add(thing);
    if (thing.kind === 'person') for (const holder of holders) into.wants.push({ move: 'enter', thing: holder });
    if (thing.fixed) continue;
    if (!holderValue) into.wants.push({ move: 'drop', thing });
    // Eating may be the only way to get a thing out of a place.
    if (sense !== 'allows' && sense !== 'rewards') into.wants.push({ move: 'eat', thing });
    for (const holder of holders) {
      if (!players.includes(holder) || players.length > 1)
        into.wants.push(
          holder.kind === 'room' || holder.kind === 'region' ? { move: 'drop', thing } : { move: 'put', thing, holder },
        );
      else if (sense === 'rewards') into.rewarded.add(thing);
      else if (sense !== 'allows') into.wants.push({ move: isDirect ? 'anything' : 'drop', thing });
    }
  }
}

/** The things that a named condition could pick, going by what never changes about them. */
export function candidatesFor(context: Context, index: number): Thing[] {
  const mayFit = (thing: Thing, condition: Condition): boolean => {
    if (condition.kind === 'and' || condition.kind === 'or')
      return condition.parts[condition.kind === 'and' ? 'every' : 'some']((part) => mayFit(thing, part));
    if (condition.kind === 'is-a' && condition.subject.kind === 'it')
      return condition.classifier === 'thing' || hasWord(context, thing, condition.classifier);
    if (condition.kind !== 'is' || condition.subject.kind !== 'it' || condition.value.kind !== 'word') return true;
    const { word } = condition.value;
    const flag = FLAG_WORDS.get(word)?.[0];
    return (
      thing.states.includes(word) ||
      hasWord(context, thing, word) ||
      word === 'lit' ||
      word === 'dark' ||
      (flag !== undefined && thing[flag] >= 0)
    );
  };
  return context.game.things.filter((thing) => mayFit(thing, context.game.program.conditions[index]!.condition));
}

export function readNamed(context: Context, index: number, it: readonly Thing[]): void {
  const key = [index, context.sense, ...[it, context.match].map((things) => things.map(({ id }) => id))].join(' ');
  if (context.into.named.has(key)) return;
  context.into.named.add(key);
  readCondition({ ...context, it }, context.game.program.conditions[index]!.condition);
}

const FLIPPED = { allows: 'forbids', forbids: 'allows', rewards: 'either', either: 'either' } as const;

const READS: { readonly [K in SingleTest['kind']]: (context: Context, test: OfKind<SingleTest, K>) => unknown } = {
  unsimulated: () => undefined,
  'client-has': () => undefined,
  chance: ({ into }, { site, odds }) => odds > 1 && into.rolls.add(site),
  named: (context, { condition }) => readNamed(context, condition, context.it),
  quantified: (context, { condition }) =>
    readNamed({ ...context, sense: 'either' }, condition, candidatesFor(context, condition)),
  'is-any': (context, { condition, subject }) => {
    const candidates = new Set(candidatesFor(context, condition));
    const things = thingsOf(context, subject).filter((thing) => candidates.has(thing));
    for (const thing of things) context.into.things.add(thing);
    readNamed(context, condition, things);
  },
  visited: ({ game, into }, { room }) => into.slots.add(game.things[room]!.visited),
  'arc-chapter': ({ game, into }) => game.arcs.forEach(({ chapter }) => into.slots.add(chapter)),
  'story-chapter': ({ game, into }) => into.slots.add(game.chapter),
  'timer-has': (context, { timer }) => slotsOf(context, { kind: 'timer', timer }),
  compare: (context, { counter, amount }) => readNumber(context, counter, amount),
  'is-in': (context, { subject, place }) => readPlace(context, subject, place.kind === 'offstage' ? undefined : place),
  'is-here': (context, { subject }) =>
    context.sense === 'allows'
      ? thingsOf(context, subject).forEach((thing) => context.into.things.add(thing))
      : readPlace(context, subject, undefined),
  'is-a': (context, { subject, classifier }) =>
    subject.kind !== 'it' &&
    thingsOf(context, subject).forEach(
      (thing) => hasWord(context, thing, classifier) && context.into.things.add(thing),
    ),
  is: (context, { subject, value }) => {
    const bound = value.kind === 'number' ? value.number : Infinity;
    for (const side of [subject, value]) readNumber(context, side, bound);
    if (value.kind === 'word' || value.kind === 'text')
      context.into.words.add(value.kind === 'word' ? value.word : value.text);
    if (value.kind === 'word') readWord(context, subject, value.word);
    else
      for (const side of [subject, value])
        if (side.kind !== 'slot') for (const thing of thingsOf(context, side)) context.into.things.add(thing);
  },
  has: (context, { subject, thing }) => readPlace(context, thing, subject),
  holds: (context, { subject, thing }) => readPlace(context, thing, subject, true),
  wears: (context, { subject, thing }) => {
    readPlace({ ...context, sense: 'allows' }, thing, subject);
    for (const worn of thingsOf(context, thing)) context.into.wants.push({ move: 'dress', thing: worn });
  },
  can: (context, { subject, thing }) =>
    [subject, thing].forEach((side) => READS['is-here'](context, { kind: 'is-here', site: 0, subject: side })),
};

export function readCondition(context: Context, condition: Condition | undefined): void {
  for (const { test, negations } of condition ? testsIn(condition) : []) {
    let { sense } = context;
    for (let left = negations; left > 0; left--) sense = FLIPPED[sense];
    (READS[test.kind] as (context: Context, test: SingleTest) => unknown)(
      negations > 0 ? { ...context, sense } : context,
      test,
    );
  }
}

type Touch<K extends Statement['kind']> = (reads: Context, writes: Context, statement: OfKind<Statement, K>) => unknown;

const nothing = (): undefined => undefined;
const ends = (_: Context, { game, into }: Context): unknown => into.slots.add(game.ending);

function moves(reads: Context, writes: Context, thing: Value, place?: Value): void {
  for (const moved of thingsOf(reads, thing)) {
    writes.into.things.add(moved);
    if (thing.kind === 'slot' || moved.kind === 'person') reads.into.things.add(moved);
  }
  for (const holder of place ? thingsOf(reads, place) : []) reads.into.things.add(holder);
  // Arriving somewhere sets off that room's rules, so a person's move always counts.
  if (
    reads.game.program.conventions.movingPlayerArrives &&
    [...writes.into.things].some(({ kind }) => kind === 'person')
  )
    ends(reads, writes);
}

const TOUCHES: { readonly [K in Statement['kind']]: Touch<K> } = {
  phrase: nothing,
  refuse: nothing,
  'refuse-when': nothing,
  must: nothing,
  ordinal: nothing,
  select: nothing,
  'select-on': nothing,
  each: nothing,
  'play-music': nothing,
  'stop-music': nothing,
  'play-ambient': nothing,
  'stop-ambient': nothing,
  'show-image': nothing,
  'hide-image': nothing,
  transition: nothing,
  clear: nothing,
  win: ends,
  lose: ends,
  kill: ends,
  'play-sound': (_, { into }, { sound }) => into.events.add(`sound ${sound}`),
  emit: (_, { into }, { event }) => into.events.add(event),
  award: (_, { game, into }, { score }) => into.slots.add(game.earned[score]!).add(game.score),
  'change-player': (reads, { game, into }, { person }) => (
    into.slots.add(game.player),
    reads.into.things.add(game.things[person]!)
  ),
  change: (reads, writes, { target, state }) => {
    for (const holder of holdersOf(reads, target)) {
      const isDeclared = holder.states.includes(state);
      if (isDeclared) for (const { into } of [reads, writes]) into.slots.add(holder.state);
      else if (FLAG_WORDS.has(state) || state === 'lit') writes.into.things.add(holder as Thing);
      if (isDeclared && target.kind === 'slot') reads.into.things.add(holder as Thing);
    }
  },
  move: (reads, writes, { thing, place, site }) => (
    place.kind === 'adjacent' && reads.into.rolls.add(site),
    moves(reads, writes, thing, place)
  ),
  remove: (reads, writes, { thing }) => moves(reads, writes, thing),
  dress: (reads, writes, { person, thing }) => moves(reads, writes, thing, person),
  set: (reads, writes, { target, value }) => {
    slotsOf(writes, target);
    readNumber(reads, target, Infinity);
    readNumber(reads, value, Infinity);
    for (const thing of thingsOf(reads, value)) reads.into.things.add(thing);
  },
  adjust: (reads, writes, { counter, way }) => (
    slotsOf(writes, counter),
    readNumber(reads, counter, way === 'lower' ? Infinity : 0)
  ),
  timer: (reads, writes, { timer }) => [reads, writes].forEach((context) => slotsOf(context, { kind: 'timer', timer })),
  // Anything may follow from someone's acting, so it always counts, and so does all that it names.
  act: (reads, writes, { actor, slots }) => {
    ends(reads, writes);
    for (const thing of [actor, ...slots.map(({ value }) => value)].flatMap((value) => thingsOf(reads, value))) {
      for (const { into } of [reads, writes]) into.things.add(thing);
      reads.into.wants.push({ move: 'anything', thing });
    }
  },
};

export function touchStatement(reads: Context, writes: Context, statement: Statement): void {
  (TOUCHES[statement.kind] as Touch<Statement['kind']>)(reads, writes, statement);
}
