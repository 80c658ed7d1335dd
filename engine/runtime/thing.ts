import { isPlayedIn } from '../actions';
import { tying } from '../actions/tying';
import type { NamedRole, Property } from '../actions/vocabulary';
import { type Entity, isPortable, type TraitUse } from '../compiler/program/entity';
import { byId, type EntityId } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import type { Value } from '../compiler/program/value';
import type { StockTrait } from '../language/traits';
import type { CounterSlot, StateOwner, Thing } from './game';
import { NO_SLOT, type Slot, type SlotRequest, type SlotTable } from './state/slots';
import { NOWHERE } from './state/state';

export function hasProperty(thing: Thing, property: Property, action: string): boolean {
  switch (property) {
    case 'fixed':
      return thing.fixed;
    case 'answered':
      return thing.rules.has(action);
    case 'described':
      return thing.entity.description !== undefined;
    case 'inscribed':
      return Boolean(thing.traits.readable?.text);
    case 'talkative':
      return thing.topics.length > 0;
    case 'exits':
      return thing.entity.exits.length + thing.passages.length > 0;
    case 'vehicle':
      return thing.entity.vehicle !== undefined;
    case 'far-seeing':
      return thing.entity.sight !== undefined && !thing.entity.vehicle && thing.kind !== 'room';
  }
}

/** The key or tool that one of a thing's traits names. */
export function namedBy(
  things: readonly Thing[],
  { traits }: Thing,
  { trait, role }: { trait: StockTrait; role: NamedRole },
): Thing | undefined {
  const settings: (TraitUse & Partial<Record<NamedRole, EntityId>>) | undefined = traits[trait];
  const id = settings?.[role];
  return id === undefined ? undefined : things[id];
}

/** The counter that pays for a thing: the buyer's own, or else the story's. */
export function purseFor(story: StateOwner, buyer: Thing, { traits }: Thing): CounterSlot | undefined {
  const name = traits.costs?.counter ?? '';
  return buyer.counters.get(name) ?? story.counters.get(name);
}

export function wordIndex(words: string[], word: string): number {
  const at = words.indexOf(word);
  return at < 0 ? words.push(word) - 1 : at;
}

function storedValue(value: Value | undefined, words: string[]): number | undefined {
  switch (value?.kind) {
    case 'entity':
      return value.entity;
    case 'number':
      return value.number;
    case 'word':
      return wordIndex(words, value.word);
    case 'text':
      return wordIndex(words, value.text);
    default:
      return undefined;
  }
}

function fieldSlots(
  program: Program,
  entity: Entity,
  allocate: (request: SlotRequest) => Slot,
  words: string[],
): Map<string, Slot> {
  const fields = new Map<string, Slot>();
  for (const use of entity.storyTraits) {
    for (const { name, type, starts, site } of byId(program.traits, use.trait).fields) {
      const holds = type === 'entity' || type === 'number' ? type : 'word';
      const value = use.data.find((given) => given.name === name)?.value ?? starts;
      const initial = storedValue(value, words) ?? (type === 'number' ? 0 : -1);
      if (!fields.has(name)) fields.set(name, allocate({ name: `field ${name}`, kind: 'field', holds, initial, site }));
    }
  }
  return fields;
}

/** Makes every thing, giving the first slots to their places. */
export function createThings(program: Program, slots: SlotTable, words: string[]): Thing[] {
  program.entities.forEach(({ name, place, site }, entity) =>
    slots.allocate({
      name: `${name}.place`,
      kind: 'place',
      holds: 'entity',
      initial: place?.holder ?? NOWHERE,
      entity,
      site,
    }),
  );
  const othersCanHide = program.conventions.peopleAct && program.entities.some(({ traits }) => traits['hiding-spot']);
  const { hasChord4Actions } = program.conventions;
  const hasKnots = isPlayedIn(tying, program);
  return program.entities.map((entity, id): Thing => {
    const { traits, kind, starts, name } = entity;
    const allocate = ({ name: own, kind: of, role, holds, initial, site }: SlotRequest): Slot =>
      slots.allocate({ name: `${name}.${own}`, kind: of, role, holds, initial, entity: id, site });
    const flag = (what: string, has: unknown, initial: unknown = false): Slot =>
      has
        ? allocate({
            name: what,
            kind: what,
            holds: 'flag',
            initial: initial ? 1 : 0,
            role: what === 'visited' ? 'wording' : 'world',
          })
        : NO_SLOT;
    const number = (what: string, initial: number | undefined): Slot =>
      initial === undefined ? NO_SLOT : allocate({ name: what, kind: what, initial });
    const states = entity.states.flatMap(({ names }) => names);
    const startsLocked =
      starts.includes('locked') || (kind === 'door' && !starts.includes('unlocked') && !starts.includes('open'));
    const fixed = !isPortable(entity);
    // The order in which slots are made is that of the State tab.
    const open = flag('open', traits.openable ?? kind === 'door', starts.includes('open'));
    const locked = flag('locked', traits.lockable, startsLocked);
    const isLight = hasChord4Actions && traits['light-source'] !== undefined && !traits.flammable;
    const on = flag('on', traits.switchable, starts.includes('on') || (isLight && starts.includes('lit')));
    const startsLit = isLight ? !starts.includes('unlit') : starts.includes('lit');
    return {
      id,
      entity,
      name,
      kind,
      traits,
      fixed,
      open,
      locked,
      on,
      worn: flag('worn', traits.wearable, entity.place?.relation === 'worn'),
      concealed: flag('concealed', traits.concealed, true),
      pulled: flag('pulled', traits.pullable),
      visited: flag('visited', kind === 'room'),
      // A light with a switch is lit by that.
      burning:
        isLight && on >= 0
          ? on
          : flag('burning', traits.flammable ?? (isLight || starts.some((word) => word.endsWith('lit'))), startsLit),
      broken: flag('broken', traits.breakable ?? traits.fragile, starts.includes('broken')),
      attached: flag('attached', traits.attached, true),
      tied: flag('tied', hasKnots && !fixed),
      anchor:
        hasKnots && !fixed
          ? allocate({ name: 'anchor', kind: 'anchor', holds: 'entity', initial: NOWHERE, role: 'wording' })
          : NO_SLOT,
      unpaid: flag('unpaid', traits.costs, true),
      hidden: flag('hidden', kind === 'person' && othersCanHide),
      servings: number('servings', traits.servings?.count ?? (traits.drinkable && 1)),
      health: number('health', traits.combatant && (traits.combatant.health ?? traits.combatant['max-health'] ?? 10)),
      state: states.length > 0 ? allocate({ name: 'state', kind: 'state', holds: states }) : NO_SLOT,
      states,
      counters: new Map(),
      fields: fieldSlots(program, entity, allocate, words),
      ways: new Map(),
      passages: [],
      regions: [],
      fixtures: [],
      deadly: undefined,
      needsLight: undefined,
      headings: [],
      rules: new Map(),
      turnRules: [],
      topics: [],
      phrases: new Map(),
    };
  });
}
