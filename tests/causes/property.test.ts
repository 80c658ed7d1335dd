import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findStockAction, STOCK_ACTIONS, PICKING_UP } from '../../engine/actions';
import type { Footprint, StoryCause } from '../../engine/causes/cause';
import { Causes } from '../../engine/causes/causes';
import { setsOff } from '../../engine/causes/triggers';
import { type Fact, LIGHT, subjectOf } from '../../engine/causes/facts';
import { ground, type GroundAction } from '../../engine/causes/grounding';
import { routesFrom } from '../../engine/causes/stock';
import { isTrue } from '../../engine/causes/truth';
import { lexiconOf, wordsOf } from '../../engine/commands/lexicon';
import { understand } from '../../engine/commands/understand';
import { compile } from '../../engine/compiler/compile';
import type { Sources } from '../../engine/compiler/text/sources';
import { FLAGS } from '../../engine/language/traits';
import type { Command } from '../../engine/runtime/command';
import { SILENT } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { allWithin, contentsOf, holderOf, playerOf, roomOf } from '../../engine/runtime/scope';
import { type Thing, World } from '../../engine/runtime/game';
import { attempt, open, perform } from '../../engine/runtime/turn';
import { generatedStory } from '../characters/generated';
import { fuzzRuns } from '../support/thorough';
import { corpusStories } from '../support/corpus';
import { smallWorld } from '../support/small-worlds';
import { sample, SAMPLES } from '../support/stories';
import { define, person, story } from '../support/tiny-stories';
import { anyCommand, dice, wander } from '../support/wandering';
import { VOYAGES } from '../support/voyages';
import { PARLEY, WORKSHOP } from './workshop';

/** Plays one silent turn, as the audit does, and keeps all that it touched. */
function watchTurn(world: World, command: Command) {
  const reads = new Set<number>();
  const writes: { slot: number; value: number; from: number }[] = [];
  const fired = new Set<number>();
  const near = new Map<Thing, Thing[]>();
  const look = () =>
    world.game.things.forEach((thing) => near.set(thing, [...(near.get(thing) ?? []), ...around(world, thing)]));
  look();
  world.onFire = (site) => fired.add(site);
  world.get = (slot) => (reads.add(slot) && world.state[slot]) as number;
  world.set = (slot, value) => {
    if (slot >= 0 && world.state[slot] !== value) writes.push({ slot, value, from: world.state[slot]! });
    World.prototype.set.call(world, slot, value);
  };
  const succeeded = perform(world, [command], SILENT);
  Object.assign(world, { get: World.prototype.get, set: World.prototype.set });
  look();
  return { reads, writes, fired, succeeded, near };
}

/** A thing's being present is a matter of itself, what holds it, and what lies directly in any of those. */
function around(world: World, thing: Thing) {
  const chain = [thing];
  for (let at = holderOf(world, thing); at; at = holderOf(world, at)) chain.push(at);
  return chain.flatMap((link) => [link, ...(link.kind === 'room' ? [] : contentsOf(world, link))]);
}

function groundsOf({ invariants }: Causes, world: World, command: Command): GroundAction[] {
  const action = command.slots ? undefined : findStockAction(command.action);
  const [actor, room] = [playerOf(world), roomOf(world, playerOf(world))];
  const route =
    room &&
    routesFrom(room).find(({ direction, passage }) => direction === command.direction && passage === command.passage);
  const own = action && ground(invariants, action, actor, command, { route });
  // Even a command that cannot succeed may pick its nouns up first.
  const taken = [command.noun, command.second].flatMap((noun) => {
    const isPickedUp = noun !== undefined && action && (!own || own.picksUp.some(({ id }) => id === noun));
    return (isPickedUp && ground(invariants, PICKING_UP, actor, { action: PICKING_UP.name, noun })) || [];
  });
  return own ? [own, ...taken] : taken;
}

/** The story's causes that the model lets this command set off, directly or by the events of others. */
function storyCauses(causes: Causes, command: Command, grounds: GroundAction[], fired: Set<number>) {
  const isTriggered = ({ playerTrigger }: StoryCause) => {
    if (!playerTrigger) return true;
    const named = [undefined, command.noun, command.second].includes(playerTrigger.thing?.id);
    return (
      (command.slots && playerTrigger.action === command.action && named) ||
      grounds.some((action) => setsOff(action, playerTrigger))
    );
  };
  const ran = causes.story.filter(({ kind, rule }) => kind === 'clock' || fired.has(rule));
  const events = new Set(
    [...ran, ...grounds.flatMap(({ outcomes }) => outcomes)].flatMap(({ makes }) =>
      makes.filter(({ kind }) => kind === 'event').map(subjectOf),
    ),
  );
  return causes.story.filter(
    (cause) => isTriggered(cause) || cause.needs.some(({ fact }) => events.has(subjectOf(fact))),
  );
}

function explains(world: World, fact: Fact, { slot, value, from }: { slot: number; value: number; from: number }) {
  const { kind, entity = -1 } = world.game.slots.descriptors[slot]!;
  const isUndoneByMove = kind === 'worn' || kind === 'tied';
  if (fact.kind === 'value') return fact.slot === slot && fact.least <= value && value <= fact.most;
  if (fact.kind === 'revealed') return kind === 'concealed' && value === 0;
  if (fact.kind === 'emptied') return isUndoneByMove ? value === 0 : kind === 'place' && from === fact.thing.id;
  if (fact.kind !== 'place' || fact.thing.id !== entity) return false;
  if (kind !== 'place') return isUndoneByMove && value === 0;
  if (typeof fact.holder === 'object') return fact.holder.id === value;
  return fact.holder === 'anywhere' || (fact.holder === 'nowhere') === value < 0;
}

function mayRead(causes: Causes, world: World, footprints: Partial<Footprint>[], near: Map<Thing, Thing[]>) {
  const facts = footprints.flatMap(({ needs = [], makes = [] }) => [...needs.map(({ fact }) => fact), ...makes]);
  // Whether there is light, and what someone else can see, depend on all that is in a room.
  const looksAround =
    facts.some(({ kind }) => kind === 'light') ||
    footprints.some(({ makes }) => makes?.some((fact) => `${subjectOf(fact)}`.startsWith('action')));
  const light = looksAround ? causes.supportsOf(LIGHT) : { needs: [], rolls: [] };
  const named = [...facts, ...light.needs.map(({ fact }) => fact)];
  const owner = (slot: number) => world.game.things.filter((thing) => FLAGS.some((flag) => thing[flag] === slot));
  const things = named.flatMap((fact) => [
    ...(fact.kind === 'value' ? owner(fact.slot) : []),
    ...('thing' in fact ? [fact.thing] : []),
    ...(fact.kind === 'place' && typeof fact.holder === 'object' ? [fact.holder] : []),
  ]);
  const inRooms = looksAround
    ? causes.invariants.rooms.flatMap((room) => [...allWithin(world, room), ...room.fixtures])
    : [];
  const physical = [
    ...[...things, ...causes.invariants.players].flatMap((thing) => near.get(thing)!),
    ...inRooms,
  ].flatMap((thing) => [thing.id, ...FLAGS.map((flag) => thing[flag])]);
  return {
    slots: new Set([...named.map(subjectOf), ...physical]),
    rolls: new Set([...footprints, light].flatMap(({ rolls = [] }) => rolls)),
  };
}

const tried = new Set<string>();

function checkTurn(causes: Causes, world: World, command: Command, typed: string) {
  const { game } = world;
  const grounds = groundsOf(causes, world, command);
  const own = grounds.find((action) => action.command === command);
  const unmet = own?.prerequisites.find(({ fact, polarity }) => isTrue(world, fact) === (polarity !== 'allows'));
  const { reads, writes, fired, succeeded, near } = watchTurn(world, command);
  const fail = (what: string) => expect.fail(`${game.program.about.title}, “${typed}”: ${what}`);
  if (succeeded && !command.slots) tried.add(command.action);
  if (succeeded && !command.slots && (!own || unmet)) fail('the model says that this cannot succeed');

  const story = storyCauses(causes, command, grounds, fired);
  for (const site of fired)
    if (!story.some(({ rule }) => rule === site)) fail(`the model has no cause for the rule at site ${site}`);
  const outcomes = grounds.flatMap((action) => action.outcomes);
  const made = [...outcomes, ...story.filter(({ kind, rule }) => kind === 'clock' || fired.has(rule))].flatMap(
    ({ makes }) => makes,
  );
  const isBookkeeping = (slot: number) => game.slots.descriptors[slot]!.role !== 'world';
  for (const write of writes) {
    const leavesCover = write.slot === game.hiding && write.value === 0;
    if (!isBookkeeping(write.slot) && !leavesCover && !made.some((fact) => explains(world, fact, write)))
      fail(`${game.slots.descriptors[write.slot]!.name} became ${write.value}, which nothing in the model makes`);
  }

  // Rules are asked before the action is found impossible, and an impossible one has no needs to keep to.
  if (!command.slots && !own) return;
  const { slots, rolls } = mayRead(causes, world, [...grounds, ...outcomes, ...story], near);
  const nouns = [command.noun, command.second].flatMap((id) => (id === undefined ? [] : near.get(game.things[id]!)!));
  const given = [
    game.player,
    game.ending,
    game.hiding,
    game.seed,
    ...nouns.flatMap((thing) => [thing.id, ...FLAGS.map((flag) => thing[flag])]),
  ];
  for (const slot of reads) {
    if (slot < 0 || given.includes(slot) || slots.has(slot)) continue;
    const { role, site, name } = game.slots.descriptors[slot]!;
    if (role === 'world' || (role === 'chance' && !rolls.has(site!)))
      fail(`${name} was read, which nothing in the model needs`);
  }
}

function wouldSucceed(world: World, command: Command) {
  const mark = world.journal.length;
  const succeeded = attempt(world, playerOf(world), command);
  world.rollBack(mark);
  return succeeded;
}

/** Most fillings of an action fail, so up to `patience` of them are drawn in search of one that works. */
function choose(world: World, roll: (bound: number) => number, patience: number) {
  const actions = [...new Set(lexiconOf(world.game).phrasings.map(({ action }) => action))];
  const untried = actions.filter((name) => !tried.has(name) && findStockAction(name)?.isOutOfWorld === false);
  const pool = untried.length > 0 && roll(3) === 0 ? untried : actions;
  const action = pool[roll(pool.length)]!;
  for (let left = patience; left >= 0 && !findStockAction(action)?.isOutOfWorld; left--) {
    const typed = roll(20) === 0 ? wander(world.game.program, world, roll) : anyCommand(world, roll, action);
    const reading = understand(world, wordsOf(typed));
    const [command] = 'commands' in reading ? reading.commands : [];
    if (command && (left === 0 || wouldSucceed(world, command))) return { typed, command };
  }
}

function playAtRandom(text: Sources | string, seed: number, turns: number) {
  const { program } = compile(text);
  if (!program) return 0;
  const causes = new Causes(loadGame(program));
  const [world, roll] = [new World(causes.game, seed), dice(seed)];
  let played = 0;
  open(world, SILENT);
  for (let turn = 0; turn < turns; turn++) {
    const chosen = choose(world, roll, roll(4) === 0 ? 0 : 25);
    if (!chosen) continue;
    const { typed, command } = chosen;
    const mark = world.journal.length;
    checkTurn(causes, world, command, typed);
    played++;
    if (world.is(causes.game.ending)) world.rollBack(mark);
  }
  return played;
}

/** For the actions that need others to come first, which chance seldom arranges. */
function playInOrder(text: string, commands: string) {
  const causes = new Causes(loadGame(compile(text).program!));
  const world = new World(causes.game, 1);
  open(world, SILENT);
  for (const typed of commands.split('. ')) {
    const reading = understand(world, wordsOf(typed));
    checkTurn(causes, world, ('commands' in reading ? reading.commands[0] : undefined) ?? expect.fail(typed), typed);
  }
}

const CORPUS = corpusStories();
const numRuns = fuzzRuns(5, 10);

test('in random play no command reads or writes outside what the model says', () => {
  const stories = fc.oneof(fc.constantFrom(...SAMPLES.map(sample)), fc.nat().map(smallWorld));
  fc.assert(
    fc.property(stories, fc.nat(), (text, seed) => playAtRandom(text, seed, 100) > 50),
    { numRuns, seed: Number(process.env.FUZZ_SEED ?? 1), endOnFailure: true },
  );
}, 600_000);

test('the same holds in stories where every stock action can succeed', () => {
  expect(compile(WORKSHOP).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  tried.clear();
  for (let seed = 0; seed < numRuns; seed++) playAtRandom(WORKSHOP, seed, 250);
  for (const text of [PARLEY, ...Object.values(VOYAGES)])
    for (let seed = 0; seed < numRuns; seed++) playAtRandom(text, seed, 60);
  playInOrder(
    WORKSHOP,
    'hide in chest. stand up. put knife in chest. empty chest. close chest. lock chest. unlock chest',
  );
  playInOrder(PARLEY, 'talk to bo. goodbye');
  playInOrder(PARLEY, 'talk to bo. answer yes');
  playInOrder(VOYAGES.balloon, 'enter balloon. set course for peak');
  const untried = STOCK_ACTIONS.filter(
    ({ name, isOutOfWorld, grammar }) => !isOutOfWorld && grammar.length > 0 && !tried.has(name),
  );
  expect(untried.map(({ name }) => name)).toEqual([]);
}, 600_000);

test('the same holds in generated stories of people who talk', () => {
  for (let seed = 0; seed < numRuns; seed++) expect(playAtRandom(generatedStory(seed), seed, 150)).toBeGreaterThan(50);
}, 600_000);

test('the same holds where one topic deflects to another', () => {
  const rows = ['about "bread": deflect to "flour"', 'about "flour": raise heat by 1'];
  const text = story(person('Bo'), 'define counter heat', define('topics for Bo', ...rows));
  const causes = new Causes(loadGame(compile(text).program!));
  const world = new World(causes.game, 1);
  open(world, SILENT);
  const bo = causes.game.things.find(({ name }) => name === 'Bo')!;
  checkTurn(causes, world, { action: 'asking', noun: bo.id, text: 'bread' }, 'ask bo about bread');
  expect(world.get(causes.game.story.counters.get('heat')!.slot)).toBe(1);
});

test.skipIf(CORPUS.length === 0)(
  'the same holds in the corpus',
  () => {
    const played = CORPUS.map(([, { sources }], seed) => playAtRandom(sources, seed, numRuns * 3));
    expect(played.reduce((sum, turns) => sum + turns)).toBeGreaterThan(1000);
  },
  600_000,
);
