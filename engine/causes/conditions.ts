import { kindAsWritten } from '../compiler/program/entity';
import type { Condition, OfKind, SingleTest } from '../compiler/program/rules';
import type { Value } from '../compiler/program/value';
import { testsIn } from '../compiler/program/walk';
import type { Thing } from '../runtime/game';
import { FLAG_WORDS } from '../runtime/rules/conditions';
import { placeInArc, pointsFor } from '../runtime/rules/progress';
import type { Slot } from '../runtime/state/slots';
import type { Context } from './cause';
import { readCastTest } from './characters/footprints';
import { anyValue, equals, heldBy, inRange, LIGHT, OPPOSITE_POLARITY, type ValueFact, within } from './facts';
import type { Invariants } from './invariants';
import { readTransportTest } from './transport';
import { needPresent, needValue, slotsOf, thingsOf } from './values';

/** The facts that a condition asks about. */

export function hasWord({ game }: Invariants, thing: Thing, word: string): boolean {
  return (
    kindAsWritten(thing.entity) === word ||
    Object.hasOwn(thing.traits, word) ||
    thing.entity.storyTraits.some(({ trait }) => game.program.traits[trait]?.name === word)
  );
}

/** What must all be true for a thing to give light. */
export function factsOfLight({ burning, on, broken, traits }: Thing): ValueFact[] {
  if (burning >= 0) return [equals(burning, 1), ...(broken < 0 || traits.flammable ? [] : [equals(broken, 0)])];
  return traits['light-source'] ? [equals(on, 1), equals(broken, 0)].filter(({ slot }) => slot >= 0) : [];
}

/** The facts behind a stock word such as `open`, where the thing has them. */
export function factsOfWord(thing: Thing, word: string): ValueFact[] {
  const flag = FLAG_WORDS.get(word);
  if (flag) return thing[flag[0]] < 0 ? [] : [equals(thing[flag[0]], flag[1])];
  return word === 'lit' ? factsOfLight(thing) : [];
}

function readWord(context: Context, subject: Value, word: string): void {
  const { invariants, recorder, polarity } = context;
  for (const thing of thingsOf(context, subject)) {
    const isState = thing.states.includes(word);
    if (isState) recorder.need(equals(thing.state, thing.states.indexOf(word)), polarity);
    for (const fact of factsOfWord(thing, word)) recorder.need(fact, polarity);
    if (subject.kind === 'slot' && (isState || hasWord(invariants, thing, word))) needPresent(context, [thing]);
    if (word === 'dark' && thing.needsLight) recorder.need(LIGHT, OPPOSITE_POLARITY[polarity]);
  }
}

function comparedWith({ game }: Invariants, slot: Slot, value: Value): ValueFact {
  const { kind, holds } = game.slots.descriptors[slot] ?? {};
  if (value.kind === 'number' && holds === 'number' && kind !== 'timer') return equals(slot, value.number);
  const isState = value.kind === 'word' && kind === 'state' && typeof holds === 'object';
  return isState ? equals(slot, holds.indexOf(value.word)) : anyValue(slot);
}

function readIs(context: Context, { subject, value }: OfKind<SingleTest, 'is'>): void {
  const { invariants, recorder, polarity } = context;
  for (const slot of slotsOf(context, subject)) recorder.need(comparedWith(invariants, slot, value), polarity);
  needValue(context, value);
  if (value.kind === 'word' || value.kind === 'text')
    recorder.words.push(value.kind === 'word' ? value.word : value.text);
  if (value.kind === 'word') return readWord(context, subject, value.word);
  for (const operand of [subject, value]) if (operand.kind !== 'slot') needPresent(context, thingsOf(context, operand));
}

function readPlace(context: Context, thingValue: Value, holderValue: Value, fact = within): void {
  const holders = holderValue.kind === 'offstage' ? (['nowhere'] as const) : thingsOf(context, holderValue);
  for (const thing of thingsOf(context, thingValue))
    for (const holder of holders) context.recorder.need(fact(thing, holder), context.polarity);
}

function readPresence(context: Context, value: Value): void {
  for (const thing of thingsOf(context, value))
    context.recorder.need({ kind: 'present', thing, isAsked: true }, context.polarity);
}

function mayFit(invariants: Invariants, thing: Thing, condition: Condition): boolean {
  if (condition.kind === 'and') return condition.parts.every((part) => mayFit(invariants, thing, part));
  if (condition.kind === 'or') return condition.parts.some((part) => mayFit(invariants, thing, part));
  if (condition.kind === 'is-a' && condition.subject.kind === 'it')
    return condition.classifier === 'thing' || hasWord(invariants, thing, condition.classifier);
  if (condition.kind !== 'is' || condition.subject.kind !== 'it' || condition.value.kind !== 'word') return true;
  const { word } = condition.value;
  return (
    thing.states.includes(word) ||
    hasWord(invariants, thing, word) ||
    word === 'lit' ||
    word === 'dark' ||
    factsOfWord(thing, word).length > 0
  );
}

/** The things that a named condition could pick, going by what never changes about them. */
export function candidatesFor(invariants: Invariants, index: number): Thing[] {
  const named = invariants.game.program.conditions[index];
  return invariants.game.things.filter((thing) => named && mayFit(invariants, thing, named.condition));
}

export function readNamed(context: Context, index: number, it: readonly Thing[]): void {
  const question = [index, context.polarity, ...[it, context.match].map((things) => things.map(({ id }) => id))].join(
    ' ',
  );
  if (context.recorder.isNew(question))
    readCondition({ ...context, it }, context.invariants.game.program.conditions[index]?.condition);
}

export function rangeOf({ comparison, amount }: OfKind<SingleTest, 'compare'>): [least: number, most: number] {
  switch (comparison) {
    case 'at least':
    case '>=':
      return [amount, Infinity];
    case 'more than':
    case '>':
      return [amount + 1, Infinity];
    case 'at most':
    case '<=':
      return [-Infinity, amount];
    case 'less than':
    case '<':
      return [-Infinity, amount - 1];
  }
}

function needAtLeast({ recorder, polarity }: Context, slot: Slot, least: number): void {
  recorder.need(inRange(slot, least, Infinity), polarity);
}

const READERS: { readonly [K in SingleTest['kind']]: (context: Context, test: OfKind<SingleTest, K>) => void } = {
  unsimulated: () => undefined,
  'client-has': () => undefined,
  'in-mood': readCastTest,
  'knows-topic': readCastTest,
  'has-feeling': readCastTest,
  recency: readCastTest,
  discussed: readCastTest,
  asked: readCastTest,
  'subject-changes': readCastTest,
  concluded: readCastTest,
  'under-way': readTransportTest,
  'is-heading': readTransportTest,
  'is-at': readTransportTest,
  sighted: readTransportTest,
  'is-within': readTransportTest,
  'in-irons': readTransportTest,
  'sails-are': readTransportTest,
  chance: ({ recorder }, { site, odds }) => {
    if (odds > 1) recorder.rolls.push(site);
  },
  named: (context, { condition }) => readNamed(context, condition, context.it),
  quantified: (context, { condition }) =>
    readNamed({ ...context, polarity: 'either' }, condition, candidatesFor(context.invariants, condition)),
  'is-any': (context, { condition, subject }) => {
    const candidates = new Set(candidatesFor(context.invariants, condition));
    const things = thingsOf(context, subject).filter((thing) => candidates.has(thing));
    needPresent(context, things);
    readNamed(context, condition, things);
  },
  visited: (context, { room }) => {
    for (const { visited } of thingsOf(context, { kind: 'entity', entity: room }))
      context.recorder.need(equals(visited, 1), context.polarity);
  },
  'arc-chapter': (context, { chapter: key, status }) => {
    const { arc, chapter } = placeInArc(context.invariants.game.program, key);
    const slot = context.invariants.game.arcs[arc]?.chapter;
    if (slot === undefined) return;
    if (status === 'done') needAtLeast(context, slot, chapter + 1);
    else context.recorder.need(equals(slot, chapter), context.polarity);
  },
  'step-done': ({ invariants: { game }, recorder }, test) => {
    const { arc, step } = placeInArc(game.program, test.chapter, test.step);
    const { chapter, ticked } = game.arcs[arc] ?? {};
    for (const slot of step < 0 ? [] : [chapter, ticked]) recorder.need(anyValue(slot ?? -1), 'either');
  },
  'score-earned': ({ invariants: { game }, recorder, polarity }, { score }) =>
    recorder.need(equals(game.earned[score] ?? -1, 1), polarity),
  scored: (context, { amount }) => needAtLeast(context, context.invariants.game.score, amount),
  'rank-reached': (context, { rank }) => {
    const { score, program } = context.invariants.game;
    needAtLeast(context, score, pointsFor(program, rank));
  },
  'turn-come': (context, { turn }) => needAtLeast(context, context.invariants.game.turn, turn),
  'story-chapter': ({ invariants, recorder }) => recorder.need(anyValue(invariants.game.chapter), 'either'),
  'timer-has': (context, { timer }) => needValue(context, { kind: 'timer', timer }),
  compare: (context, test) => {
    for (const slot of slotsOf(context, test.counter))
      context.recorder.need(inRange(slot, ...rangeOf(test)), context.polarity);
  },
  'is-in': (context, { subject, place }) => readPlace(context, subject, place),
  'is-here': (context, { subject }) => readPresence(context, subject),
  'is-a': (context, { subject, classifier }) => {
    const things = subject.kind === 'it' ? [] : thingsOf(context, subject);
    needPresent(
      context,
      things.filter((thing) => hasWord(context.invariants, thing, classifier)),
    );
  },
  is: readIs,
  has: (context, { subject, thing }) => readPlace(context, thing, subject),
  holds: (context, { subject, thing }) => readPlace(context, thing, subject, heldBy),
  wears: (context, { subject, thing }) => {
    // Taking it off is the way to make this false, so its place is only ever wanted.
    readPlace({ ...context, polarity: 'allows' }, thing, subject, heldBy);
    readWord(context, thing, 'worn');
  },
  can: (context, { subject, thing }) => {
    // For anyone but the player, a thing may have to be left with them.
    const isPlayers = thingsOf(context, subject).every((viewer) => context.invariants.players.includes(viewer));
    for (const operand of [subject, thing])
      readPresence(isPlayers ? context : { ...context, polarity: 'either' }, operand);
  },
};

export function readCondition(context: Context, condition: Condition | undefined): void {
  for (const { test, negations } of condition ? testsIn(condition) : []) {
    let { polarity } = context;
    for (let left = negations; left > 0; left--) polarity = OPPOSITE_POLARITY[polarity];
    (READERS[test.kind] as (context: Context, test: SingleTest) => void)(
      negations > 0 ? { ...context, polarity } : context,
      test,
    );
  }
}
