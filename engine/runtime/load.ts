import type { Barrier, Entity } from '../compiler/program/entity';
import { byId } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import type { Condition, Rule } from '../compiler/program/rules';
import type { Phrase } from '../compiler/program/text';
import { bindAction } from './actions/story';
import { createCast } from './characters/cast';
import { type BoundBarrier, type BoundPhrase, type BoundRule, ENDINGS, type Game, type Thing } from './game';
import { compileCondition } from './rules/conditions';
import { bindRule, bindTopics, react } from './rules/rules';
import { compileBody } from './rules/statements';
import { bindArc } from './schedule/arcs';
import { bindTimer, chapterTick, everyTurnTick, machineTick, sequenceTick, timerTick } from './schedule/clockwork';
import { hungerTick, ladderAnnouncer } from './schedule/meters';
import { peopleTicks } from './schedule/people';
import { createPicker, createStream } from './state/chance';
import { NO_SLOT, SlotTable } from './state/slots';
import { createThings } from './thing';
import { createTransport } from './transport/transport';
import { arrive } from './travel';
import { attempt } from './turn';

export interface GameOptions {
  /** What `client has` finds. With none the story plays as text alone. */
  readonly capabilities?: Iterable<string>;
}

function createGame(program: Program, { capabilities }: GameOptions): Game {
  const slots = new SlotTable();
  const words: string[] = [];
  const things = createThings(program, slots, words);
  const states = program.states?.names ?? [];
  const own = (kind: string, rest = {}): number => slots.allocate({ name: kind, kind, ...rest });
  return {
    program,
    slots,
    things,
    words,
    story: {
      states,
      state: states.length > 0 ? slots.allocate({ name: 'story.state', kind: 'state', holds: states }) : NO_SLOT,
      counters: new Map(),
    },
    capabilities: new Set(capabilities),
    seed: own('seed', { role: 'chance' }),
    turn: own('turn', { role: 'clock' }),
    player: own('player', { holds: 'entity', initial: program.player }),
    hiding: own('hiding', { holds: 'flag' }),
    ending: own('ending', { holds: ['none', ...ENDINGS] }),
    endingSite: own('ended by', { role: 'wording' }),
    score: own('total'),
    earned: program.scores.map(({ id, site }) =>
      slots.allocate({ name: `score ${id}`, kind: 'score', holds: 'flag', site }),
    ),
    maxScore: program.scores.reduce((sum, { worth }) => sum + worth, 0),
    hunger: program.hunger ? own('hunger') : NO_SLOT,
    chapter: program.chapters.length > 0 ? own('chapter', { holds: program.chapters.map(({ key }) => key) }) : NO_SLOT,
    fight: createStream(slots, 'combat', program.site),
    texts: { phrases: new Map(), books: [], messages: new Map(), templates: new Map() },
    conditions: [],
    actions: new Map(),
    timers: [],
    arcs: [],
    watchers: [],
    landings: new Map(),
    setLandings: new Map(),
    ticks: [],
    announcers: [],
    start: [],
    cast: undefined,
    transport: undefined,
    hooks: {
      attempt,
      arrive,
      notify: (world, wanted) =>
        world.game.watchers.forEach(
          (rule) => wanted(rule) && react(world, rule, !['timer', 'hearing'].includes(rule.trigger.kind)),
        ),
    },
  };
}

function bindTexts(game: Game): void {
  const { program, texts, things, slots } = game;
  const bind = (phrase: Phrase, scope: string): BoundPhrase => {
    const name = `${scope} ${phrase.key}`;
    return {
      phrase,
      gate: compileCondition({ game, name }, phrase.while),
      pick: createPicker(slots, name, phrase.site, phrase.strategy, phrase.variants.length, 'wording'),
    };
  };
  for (const phrase of program.phrases) {
    const owner = things[phrase.owner ?? -1];
    if (owner)
      owner.phrases.set(phrase.key, [...(owner.phrases.get(phrase.key) ?? []), bind(phrase, `${owner.name}.phrase`)]);
    else texts.phrases.set(phrase.key, bind(phrase, 'phrase'));
  }
  for (const book of program.phrasebooks)
    texts.books.push({
      applies: compileCondition({ game, name: `book ${book.name}` }, book.while),
      phrases: new Map(book.phrases.map((phrase) => [phrase.key, bind(phrase, `book ${book.name}.phrase`)])),
    });
  for (const message of program.messages) texts.messages.set(message.key, bind(message, 'message'));
}

function bindPlace(game: Game, thing: Thing): void {
  const { things, slots } = game;
  const { entity, name } = thing;
  const test = (condition: Condition | undefined): ReturnType<typeof compileCondition> =>
    compileCondition({ game, name }, condition);
  // A deadly way kills before a blocked one can refuse.
  const bind = (barriers: readonly Barrier[]): BoundBarrier[] =>
    barriers
      .map((barrier) => ({
        site: barrier.site,
        deadly: barrier.kind === 'deadly',
        phrase: barrier.phrase,
        applies: test(barrier.while),
      }))
      .sort((a, b) => Number(b.deadly) - Number(a.deadly));
  for (const direction of new Set([...entity.exits, ...entity.barriers].flatMap((way) => way.direction ?? []))) {
    const exit = entity.exits.find((way) => way.direction === direction);
    thing.ways.set(direction, {
      site: exit?.site,
      to: things[exit?.to ?? -1],
      door: things[exit?.door ?? -1],
      exists: exit?.while && test(exit.while),
      isOutside: exit?.isOutside,
      barriers: bind(entity.barriers.filter((barrier) => barrier.direction === direction)),
    });
  }
  thing.passages = (entity.passages ?? []).map((passage) => ({
    site: passage.site,
    to: things[passage.to],
    door: things[passage.door ?? -1],
    isOutside: passage.isOutside,
    exists: passage.while && test(passage.while),
    barriers: bind(passage.barriers),
  }));
  [thing.deadly] = bind(entity.barriers.filter(({ direction }) => !direction));
  thing.needsLight = entity.traits.dark && test(entity.traits.dark.while);
  thing.headings = (entity.headings ?? []).map((heading) => ({ text: heading.text, applies: test(heading.while) }));
  for (let outer = entity.region; outer; outer = byId(things, outer.entity).entity.region)
    thing.regions = [...thing.regions, byId(things, outer.entity)];
  for (const side of new Set(entity.sides)) byId(things, side).fixtures.push(thing);
  const { landing } = entity;
  if (!landing) return;
  const pick = createPicker(slots, `${name}.landing`, landing.site, landing.strategy, landing.rooms.length, 'world');
  const changed = game.setLandings.get(thing);
  game.landings.set(
    thing,
    (world) => things[changed === undefined ? -1 : world.get(changed)] ?? world.thing(byId(landing.rooms, pick(world))),
  );
}

function allocateLandings({ things, slots, setLandings }: Game): void {
  for (const thing of things) {
    const { landing } = thing.entity;
    const [name, kind] = [`${thing.name}.landing set`, 'landing'];
    if (landing?.later)
      setLandings.set(thing, slots.allocate({ name, kind, holds: 'entity', initial: -1, site: landing.site }));
  }
}

/** In Chord 4, an action that a machine waits for counts as answered, as one with a rule does. */
function noteAwaited({ program, things }: Game): void {
  if (!program.conventions.rulesImplyTraits) return;
  for (const { trigger } of program.machines.flatMap(({ states }) => states.flatMap((state) => state.transitions))) {
    const rules = trigger.kind === 'action' ? things[trigger.target ?? -1]?.rules : undefined;
    if (trigger.kind === 'action' && !rules?.has(trigger.action)) rules?.set(trigger.action, []);
  }
}

/** An entity's traits' rules, with `, before` and `, after` honoured, and then its own. */
export function rulesOf(program: Program, entity: Entity): { rule: Rule; trait?: string; also?: Condition }[] {
  const rules = entity.storyTraits.flatMap((use) =>
    byId(program.traits, use.trait).rules.map((rule) => ({
      rule,
      trait: byId(program.traits, use.trait).name,
      also: use.while,
    })),
  );
  for (const moving of rules.slice()) {
    if (!moving.rule.order) continue;
    const { relation, trait } = moving.rule.order;
    if (!rules.some((other) => other.trait === trait && other !== moving)) continue;
    rules.splice(rules.indexOf(moving), 1);
    rules.splice(
      relation === 'before'
        ? rules.findIndex((other) => other.trait === trait)
        : rules.findLastIndex((other) => other.trait === trait) + 1,
      0,
      moving,
    );
  }
  return [...rules, ...entity.rules.map((rule) => ({ rule }))];
}

function bindBehaviour(game: Game, thing: Thing): void {
  const { program } = game;
  for (const { rule, trait, also } of rulesOf(program, thing.entity)) {
    // As in Sharpee, every-turn rules run by owner: entities, then the story, then each trait.
    const order = trait ? (program.entities.length + 1) * (rule.site + 1) + thing.id : thing.id;
    const bound = bindRule(game, trait ? `${thing.name}.${trait}` : thing.name, rule, thing, order, also);
    if (rule.trigger.kind === 'action')
      thing.rules.set(rule.trigger.action, [...(thing.rules.get(rule.trigger.action) ?? []), bound]);
    else (rule.trigger.kind === 'every-turn' ? thing.turnRules : game.watchers).push(bound);
  }
  thing.topics = bindTopics(game, thing.name, thing.entity.topics, thing);
}

function bindCounters(game: Game): void {
  const { program, things, slots } = game;
  for (const { name, owner, starts, min = -Infinity, max = Infinity, site } of program.counters) {
    const thing = things[owner ?? -1];
    (thing ?? game.story).counters.set(name, {
      min,
      max,
      slot: slots.allocate({
        name: `${thing?.name ?? 'story'}.counter ${name}`,
        kind: 'counter',
        initial: starts,
        entity: owner,
        site,
      }),
    });
  }
}

function bindSchedule(game: Game, storyRules: readonly BoundRule[]): void {
  const { program, ticks } = game;
  const [characters, speech] = game.cast?.bind() ?? [];
  const actors = [
    peopleTicks(game),
    characters ?? [],
    program.machines.map((machine) => machineTick(game, machine)),
    game.transport?.bind() ?? [],
  ].flat();
  const written = [
    ...game.timers.map((timer) => timerTick(game, timer)),
    ...program.sequences.map((sequence) => sequenceTick(game, sequence)),
    everyTurnTick(
      game,
      storyRules.filter(({ trigger }) => trigger.kind === 'every-turn'),
    ),
  ];
  for (const tick of program.conventions.storyTicksFirst ? [...written, ...actors] : [...actors, ...written])
    ticks.push(tick);
  if (program.chapters.length > 0) ticks.push(chapterTick(game));
  if (program.hunger) ticks.push(hungerTick(game, program.hunger));
  if (speech) ticks.push(speech);
  if (program.ranks) game.announcers.push(ladderAnnouncer(game, 'rank', program.ranks, game.score));
  if (program.hunger) game.announcers.push(ladderAnnouncer(game, 'hunger', program.hunger, game.hunger));
}

/** Compiles a program's rules to closures and lays out its state. */
export function loadGame(program: Program, options: GameOptions = {}): Game {
  const game = createGame(program, options);
  const { things } = game;
  game.cast = program.cast && createCast(game, program.cast);
  game.transport = program.hasTransport && createTransport(game);
  bindCounters(game);
  allocateLandings(game);
  for (const timer of program.timers) game.timers.push(bindTimer(game, timer));
  for (const { name, condition } of program.conditions)
    game.conditions.push(compileCondition({ game, name: `condition ${name}` }, condition));
  bindTexts(game);
  for (const thing of things) bindPlace(game, thing);
  for (const thing of things) {
    for (const place of thing.entity.alsoIn ?? [])
      for (const room of things)
        if (room.id === place || room.regions.includes(byId(things, place))) room.fixtures.push(thing);
    bindBehaviour(game, thing);
  }
  noteAwaited(game);
  for (const action of program.actions) game.actions.set(action.name, bindAction(game, action));
  const storyRules = program.rules.map((rule) => bindRule(game, 'story', rule, undefined, things.length));
  for (const rule of storyRules) if (rule.trigger.kind !== 'every-turn') game.watchers.push(rule);
  game.start.push(compileBody({ game, name: 'start' }, program.start));
  for (const arc of program.arcs) game.arcs.push(bindArc(game, arc));
  bindSchedule(game, storyRules);
  return game;
}
