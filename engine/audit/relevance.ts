import type { PlayerTrigger, Footprint, StoryCause } from '../causes/cause';
import type { Cause, Causes } from '../causes/causes';
import { rolesFor } from '../causes/triggers';
import {
  anyValue,
  type Fact,
  heldBy,
  isAnyValue,
  type Need,
  present,
  subjectOf,
  type ValueFact,
} from '../causes/facts';
import type { GroundAction } from '../causes/grounding';
import { takesNouns } from '../causes/stock';
import type { Site } from '../compiler/program/ids';
import { FLAGS } from '../language/traits';
import type { Slot } from '../runtime/state/slots';
import type { Thing } from '../runtime/game';
import { triggeringActions, partnersFor } from './triggering';

/** The slots that go with a thing wherever it matters. */
function physicalSlots(thing: Thing): Slot[] {
  const flags = FLAGS.filter((flag) => flag !== 'visited').map((flag) => thing[flag]);
  return [...flags, thing.servings, thing.health].filter((slot) => slot >= 0);
}

/** All that can bear on some facts. A slot matters if it guards a write to one that does. */
export class Relevance {
  readonly slots = new Set<Slot>();
  readonly things = new Set<Thing>();
  readonly rolls = new Set<Site>();
  readonly words = new Set<string>();
  /** The highest number that each counter is compared with. */
  readonly bounds = new Map<Slot, number>();
  /** The last turn that a test waits for. */
  lastAskedTurn = 0;
  /** The story's causes that write what matters. */
  readonly storyCauses = new Set<StoryCause>();
  readonly playerTriggers = new Set<PlayerTrigger>();
  /** What those causes, the map and the refusals of things that matter ask about. */
  readonly needs: Need[] = [];
  private readonly queue: Fact[] = [];
  private readonly seen = new Set<number | string>();

  constructor(private readonly causes: Causes) {}

  /** Takes in some facts, and then all that bears on them. */
  include(facts: Iterable<Fact>): void {
    for (const fact of facts) this.queue.push(fact);
    for (let fact = this.queue.pop(); fact; fact = this.queue.pop()) this.takeFact(fact);
  }

  includeThings(things: Iterable<Thing>): void {
    this.include([...things].map(present));
  }

  /** Its needs are ones that the player may have to see to. */
  includeNeedsOf(footprint: Pick<Footprint, 'needs'> & Partial<Footprint>): void {
    this.ask(footprint);
    this.include([]);
  }

  private ask(footprint: Pick<Footprint, 'needs'> & Partial<Footprint>): void {
    for (const need of footprint.needs) this.needs.push(need);
    this.read(footprint);
  }

  private read({ needs, rolls = [], words = [] }: Pick<Footprint, 'needs'> & Partial<Footprint>): void {
    for (const { fact } of needs) this.queue.push(fact);
    for (const site of rolls) this.rolls.add(site);
    for (const word of words) this.words.add(word);
  }

  private takeFact(fact: Fact): void {
    if (fact.kind === 'value') this.noteBound(fact);
    if (fact.kind === 'place' && typeof fact.holder === 'object') this.queue.push(present(fact.holder));
    const subject = subjectOf(fact);
    if (this.seen.has(subject)) return;
    this.seen.add(subject);
    if ('thing' in fact) this.queue.push(present(fact.thing));
    if (fact.kind === 'present') this.takeThing(fact.thing);
    if (typeof subject === 'number' && !this.takeSlot(subject)) return;
    this.ask(this.causes.supportsOf(fact));
    for (const cause of this.causes.changersOf(fact)) this.takeCause(cause);
  }

  private noteBound(fact: ValueFact): void {
    if (fact.slot === this.causes.game.turn) this.lastAskedTurn = Math.max(this.lastAskedTurn, fact.least);
    const { kind, holds } = this.causes.game.slots.descriptors[fact.slot] ?? {};
    if (kind !== 'counter' && !(kind === 'field' && holds === 'number')) return;
    const ends = isAnyValue(fact) ? [Infinity] : [fact.least, fact.most].filter(Number.isFinite);
    this.bounds.set(fact.slot, Math.max(this.bounds.get(fact.slot) ?? 0, ...ends));
  }

  /** Says whether the slot can affect what happens. */
  private takeSlot(slot: Slot): boolean {
    const { slots, things, score, earned } = this.causes.game;
    const { role, entity = -1, kind } = slots.descriptors[slot] ?? {};
    const owner = things[entity];
    const isRoomPlace = kind === 'place' && (owner?.kind === 'room' || owner?.kind === 'region');
    if (role !== 'world' || isRoomPlace) return false;
    this.slots.add(slot);
    // An award adds to the total only the first time.
    if (slot === score) for (const one of earned) this.queue.push(anyValue(one));
    if (owner && physicalSlots(owner).includes(slot)) this.queue.push(present(owner));
    return true;
  }

  private takeThing(thing: Thing): void {
    this.things.add(thing);
    this.queue.push(heldBy(thing, 'anywhere'), ...physicalSlots(thing).map(anyValue));
    for (const refusal of this.causes.refusalsOf(thing)) this.ask(refusal);
  }

  private takeCause(cause: Cause): void {
    if (cause.kind === 'stock') {
      this.takeNouns(cause.ground);
      this.read(cause);
      // A purse goes down as well as up, so no number is high enough to stand for all above it.
      for (const fact of cause.makes) if (fact.kind === 'value' && isAnyValue(fact)) this.queue.push(fact);
    } else if (cause.kind !== 'firing' && !this.storyCauses.has(cause)) {
      this.storyCauses.add(cause);
      this.ask(cause);
      if (cause.playerTrigger && !this.playerTriggers.has(cause.playerTrigger)) this.takeTrigger(cause.playerTrigger);
    }
  }

  private takeNouns({ command: { noun, second } }: GroundAction): void {
    const { things } = this.causes.game;
    for (const thing of [things[noun ?? -1], things[second ?? -1]]) if (thing) this.queue.push(present(thing));
  }

  private takeTrigger(playerTrigger: PlayerTrigger): void {
    const { causes } = this;
    const { things, actions } = causes.game;
    const slots = actions.get(playerTrigger.action)?.action.grammar.slots;
    const take = (more: readonly Thing[]): void => more.forEach((thing) => this.queue.push(present(thing)));
    this.playerTriggers.add(playerTrigger);
    if (slots) {
      for (const refusal of causes.refusalsOf(playerTrigger.action)) this.ask(refusal);
      if (slots.some(({ scope }) => scope === 'held') && (!playerTrigger.thing || slots.length > 1))
        take(things.filter(({ fixed }) => !fixed));
      return;
    }
    if (!playerTrigger.thing && rolesFor(playerTrigger).some(({ action }) => takesNouns(action, 1))) take(things);
    take(partnersFor(causes, playerTrigger));
    for (const ground of triggeringActions(causes, playerTrigger, [])) {
      this.takeNouns(ground);
      this.read(ground);
    }
  }
}
