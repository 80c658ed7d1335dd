import type { Site } from '../compiler/program/ids';
import type { Sequence } from '../compiler/program/schedule';
import { HANDS } from '../language/limits';
import type { Game } from '../runtime/game';
import type { Slot } from '../runtime/state/slots';
import type { Thing } from '../runtime/thing';
import { dropSites, isHurried } from './drop-sites';
import { type Cue, type Effect, EffectList, readRefusals } from './effects';
import { Footprint, readCondition, type Want } from './footprint';
import { mapFootprint, isMapSafe } from './map-slice';

/** The part of a game that can bear on endings, scores, arcs and where the player goes. A slot matters if it guards a write to one that does. */
export interface Slice {
  readonly game: Game;
  readonly effects: EffectList;
  readonly kept: ReadonlySet<Effect>;
  readonly matters: Footprint;
  readonly cues: readonly Cue[];
  /** Clocks that can do nothing but lose the game, with the turn on which each does. */
  readonly deadlines: readonly { readonly site: Site; readonly turn: number; readonly slots: readonly Slot[] }[];
  /** The last turn that any other step waits for. */
  readonly lastTimedTurn: number;
  /** Nothing can come between the player and a thing that they put down. */
  readonly isMapSafe: boolean;
  /** The only rooms in which it is worth leaving a thing, where that is not all of them. */
  readonly dropSites: ReadonlySet<Thing> | undefined;
  /** Putting a thing in or on one of these can do no harm that dropping or keeping it cannot. */
  readonly harmlessHolders: ReadonlySet<Thing>;
  /** Odd rules make it unsafe to leave any move out. */
  readonly wantsEverything: boolean;
}

const PHYSICAL = [
  'open',
  'locked',
  'on',
  'worn',
  'concealed',
  'pulled',
  'burning',
  'broken',
  'attached',
  'unpaid',
  'servings',
  'health',
] as const;
export const SECOND_ACTIONS: ReadonlySet<string> = new Set(['giving', 'showing', 'throwing', 'putting', 'inserting']);
const LETTING_GO = ['dropping', 'throwing', 'putting', 'inserting', 'giving'];

export function isHolder({ kind }: Thing): boolean {
  return kind === 'container' || kind === 'supporter' || kind === 'person';
}

function fatalTurn({ game, effects }: EffectList, kept: ReadonlySet<Effect>, { steps }: Sequence): number | undefined {
  let turn = 0;
  for (const { anchor, body, site } of steps) {
    if (anchor.kind === 'becomes') return undefined;
    turn = anchor.kind === 'later' ? turn + Math.max(1, anchor.turns) : Math.max(turn + 1, anchor.turn);
    const own = effects.filter((effect) => effect.rule === site && kept.has(effect));
    if (own.length > 0)
      return body.some((statement) => (statement.kind === 'lose' || statement.kind === 'kill') && !statement.when) &&
        !JSON.stringify(body).includes('"kind":"win"') &&
        own.every(({ writes }) => writes.slots.has(game.ending))
        ? turn
        : undefined;
  }
  return undefined;
}

class Slicer {
  readonly matters = new Footprint();
  readonly kept = new Set<Effect>();
  readonly cues: Cue[] = [];
  private readonly writers = new Map<unknown, Effect[]>();
  private readonly queue: (Footprint | Thing)[] = [];
  private readonly done = new Set<Footprint | Thing>();

  private readonly priced: readonly Thing[];

  constructor(private readonly list: EffectList) {
    this.priced = list.game.things.filter(({ traits }) => traits.costs);
    for (const effect of list.effects) {
      for (const written of [...effect.writes.slots, ...effect.writes.things, ...effect.writes.events]) {
        if (!this.writers.has(written)) this.writers.set(written, []);
        this.writers.get(written)!.push(effect);
      }
    }
  }

  include(...items: (Footprint | Thing | undefined)[]): void {
    for (const item of items) if (item && !this.done.has(item) && this.done.add(item)) this.queue.push(item);
  }

  settle(): void {
    for (let item = this.queue.pop(); item; item = this.queue.pop()) {
      if (item instanceof Footprint) this.takeFootprint(item);
      else this.takeThing(item);
    }
  }

  private keepWriters(written: unknown): void {
    for (const effect of this.writers.get(written) ?? []) {
      if (this.kept.has(effect)) continue;
      this.kept.add(effect);
      this.include(effect.reads);
      if (effect.cue) this.takeCue(effect.cue);
    }
    this.writers.delete(written);
  }

  private takeCue(cue: Cue): void {
    const { game, base } = this.list;
    const own = game.actions.get(cue.action)?.action;
    this.cues.push(cue);
    if (own) {
      const into = new Footprint();
      readRefusals({ ...base, into }, own.refusals);
      readCondition({ ...base, sense: 'allows', into }, own.while);
      this.include(into);
    }
    // Any small thing might be what is given or shown, and any holder might take it.
    const needsAnother = !own && SECOND_ACTIONS.has(cue.action);
    if (needsAnother && (!cue.thing || (!cue.wantsOneGift && (isHolder(cue.thing) || cue.action === 'throwing'))))
      this.include(...game.things.filter(({ fixed }) => !fixed));
    if (needsAnother && !cue.thing?.fixed) this.include(...game.things.filter(isHolder));
    if (
      !own &&
      !cue.thing &&
      !needsAnother &&
      !['going', 'looking', 'waiting', 'inventory', 'sleeping'].includes(cue.action)
    )
      this.include(...game.things);
    if (own?.grammar.slots.some(({ scope }) => scope === 'held') && (!cue.thing || own.grammar.slots.length > 1))
      this.include(...game.things.filter(({ fixed }) => !fixed));
  }

  private takeFootprint({ slots, things, rolls, events, wants, rewarded, bounds, words }: Footprint): void {
    const { matters } = this;
    for (const slot of slots) matters.slots.add(slot);
    for (const read of [...slots, ...events]) this.keepWriters(read);
    for (const site of rolls) matters.rolls.add(site);
    for (const want of wants) matters.wants.push(want);
    for (const thing of rewarded) matters.rewarded.add(thing);
    for (const word of words) matters.words.add(word);
    for (const [slot, bound] of bounds) matters.bounds.set(slot, Math.max(bound, matters.bounds.get(slot) ?? 0));
    for (const thing of things) this.include(thing);
    // A dial's state is set by the player's own hand.
    for (const slot of slots) {
      const owner = this.list.game.things[this.list.game.slots.descriptors[slot]!.entity ?? -1];
      if (owner?.traits.settable) this.include(owner);
      // So is a purse, by buying.
      if (this.list.game.slots.descriptors[slot]!.kind === 'counter') this.include(...this.priced);
    }
  }

  private takeThing(thing: Thing): void {
    const { game, refusals } = this.list;
    const { traits, entity } = thing;
    const own = new Footprint();
    this.matters.things.add(thing);
    this.keepWriters(thing);
    for (const slot of [
      ...(thing.kind === 'room' || thing.kind === 'region' ? [] : [thing.id]),
      ...PHYSICAL.map((flag) => thing[flag]),
      traits.settable ? thing.state : -1,
    ])
      if (slot >= 0) own.slots.add(slot);
    for (const site of [traits.patrol?.site, entity.landing?.site])
      if (site !== undefined) for (const slot of this.list.slotsAt(site)) own.slots.add(slot);
    for (const site of [traits.wanderer?.site, traits.combatant && game.program.site, entity.landing?.site])
      if (site !== undefined) own.rolls.add(site);
    for (const { counters } of traits.costs ? [game.story, ...this.list.base.players] : []) {
      const purse = counters.get(traits.costs!.counter!)?.slot;
      if (purse !== undefined) own.slots.add(purse);
      if (purse !== undefined) own.bounds.set(purse, Infinity);
    }
    const others = [
      entity.place?.holder,
      traits.lockable?.key,
      traits.openable?.tool,
      traits.cuttable?.tool,
      traits.diggable?.tool,
      traits.flammable?.tool,
      traits.powered?.to,
    ];
    this.include(own, refusals.get(thing), ...others.map((id) => game.things[id ?? -1]));
    if (traits.powered) own.wants.push({ move: 'put', thing: game.things[traits.powered.to!]!, holder: thing });
    if (entity.capacity !== undefined)
      this.include(...game.things.filter((other) => other.entity.place?.holder === thing.id));
    if (traits.combatant) this.include(...game.things.filter((other) => other.traits.weapon));
  }
}

/** `forHarm` leaves out scores, and takes in whatever the player could lose a thing to. */
export function sliceOf(effects: EffectList, forHarm = false): Slice {
  const { game, base } = effects;
  const slicer = new Slicer(effects);
  const { matters, kept, cues } = slicer;
  slicer.include(mapFootprint(effects, !forHarm));
  slicer.settle();
  const portables = (): Thing[] => [...matters.things].filter(({ fixed }) => !fixed);
  const refuses = (thing: Thing): boolean =>
    LETTING_GO.some((action) => thing.rules.has(action)) &&
    /"kind":"(refuse|must)/.test(
      JSON.stringify([
        thing.entity.rules,
        thing.entity.storyTraits.map(({ trait }) => game.program.traits[trait]!.rules),
      ]),
    );
  const load = new Set([
    ...portables(),
    ...game.things.filter(({ entity }) => base.players.some(({ id }) => id === entity.place?.holder)),
  ]);
  const wanted = (want: Want): boolean =>
    want.move === 'anything' ||
    ((want.move === 'drop' || want.move === 'put') &&
      (refuses(want.thing) || (want.move === 'put' && refuses(want.holder))));
  const wantsEverything = load.size > HANDS || base.players.length > 1 || matters.wants.some(wanted);
  if (load.size > HANDS) slicer.include(...load);
  const hasRules = (): boolean => portables().some(({ rules }) => LETTING_GO.some((action) => rules.has(action)));
  const hasLights = game.things.some(({ needsLight }) => needsLight);
  const isInert = (thing: Thing): boolean =>
    thing.kind !== 'person' &&
    thing.locked < 0 &&
    thing.traits.openable?.tool === undefined &&
    !thing.traits.edible &&
    thing.rules.size === 0 &&
    !effects.effects.some(({ writes }) => writes.things.has(thing));
  if (wantsEverything || forHarm) {
    const takesAll = wantsEverything || hasRules();
    const isPlain = (thing: Thing): boolean => thing.fixed && isInert(thing) && !(thing.open >= 0 && hasLights);
    slicer.include(...game.things.filter((thing) => isHolder(thing) && (takesAll || !isPlain(thing))));
  }
  slicer.settle();

  const deadlines: Slice['deadlines'][number][] = [];
  let lastTimedTurn = 0;
  for (const sequence of game.program.sequences) {
    const slots = effects.slotsAt(sequence.site);
    const turn = matters.slots.has(slots[0]!) ? fatalTurn(effects, kept, sequence) : undefined;
    if (turn !== undefined) deadlines.push({ site: sequence.site, turn, slots });
    else if (matters.slots.has(slots[0]!))
      for (const { anchor } of sequence.steps)
        if (anchor.kind === 'at-turn') lastTimedTurn = Math.max(lastTimedTurn, anchor.turn);
  }
  const { hunger } = game.program;
  if (hunger?.fatal !== undefined && hunger.grows > 0) {
    matters.slots.add(game.hunger);
    if (!game.things.some(({ traits }) => traits.edible))
      deadlines.push({ site: hunger.site, turn: Math.ceil(hunger.fatal / hunger.grows), slots: [game.hunger] });
  }
  const isCalm = forHarm && !wantsEverything && !isHurried(game, kept, new Set(deadlines.map(({ site }) => site)));
  return {
    dropSites: isCalm ? dropSites(effects, kept) : undefined,
    harmlessHolders: new Set(
      isCalm && !hasRules() ? [...matters.things].filter((thing) => isHolder(thing) && isInert(thing)) : [],
    ),
    game,
    effects,
    kept,
    matters,
    cues,
    deadlines,
    lastTimedTurn,
    isMapSafe: isCalm && isMapSafe(effects, kept),
    wantsEverything,
  };
}
