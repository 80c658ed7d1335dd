import type { Condition } from '../../compiler/program/rules';
import { capitalize } from '../../compiler/text/names';
import type { Thing } from '../../runtime/game';
import { transportOf } from '../../runtime/transport/transport';
import { factsOfLight } from '../conditions';
import { equals } from '../facts';
import { isLight } from '../surroundings';
import { isPlural, nameOf } from '../words';
import { all, any, type Atom, ever, FALSE, type Formula, type Note, noted, TRUE } from './logic';
import type { Place, Places } from './places';
import type { Variables } from './variables';

/** To be in the player's room; to be nameable too; to be touchable as well. */
export type Nearness = 'near' | 'seen' | 'touched';

/** What the player can see and reach. */
export class Sight {
  private fixtures: Map<Thing, Thing[]> | undefined;

  constructor(
    private readonly places: Places,
    private readonly variables: Variables,
    /** The formula for a room's condition. */
    private readonly ask: (condition: Condition, room: Thing, wanted: boolean) => Formula,
    /** The check starts from the story's own beginning, and not from a state of play. */
    private readonly isOpening: boolean,
  ) {}

  searched(holder: Thing): Atom {
    return this.variables.happening(`searched ${holder.id}`);
  }

  isLit(thing: Thing): Formula {
    return isLight(thing) ? all(factsOfLight(thing).map((fact) => this.variables.test(fact, true))) : FALSE;
  }

  private name(thing: Thing): string {
    return nameOf(this.places.game, thing);
  }

  private hasLight(room: Thing): Formula {
    const { dark } = room.traits;
    if (!dark) return TRUE;
    const { places } = this;
    return places.shared(`light ${room.id}`, () => {
      const { things } = places.game;
      if (things.some(({ traits }) => traits['night-vision'])) return TRUE;
      const lights = things.filter(isLight).map((light) =>
        noted(all([this.reaches(light, 'near'), this.isLit(light)]), () => ({
          needs: `${this.name(light)} to be there, and lit`,
          site: light.entity.site,
        })),
      );
      const formula = any([...lights, dark.while ? this.ask(dark.while, room, false) : FALSE]);
      const lack = lights.length > 0 || dark.while ? '' : ', and nothing in the story gives light';
      return noted(formula, () => ({ says: `${capitalize(this.name(room))} is dark${lack}.`, site: dark.site }));
    });
  }

  private inRoom(room: Thing, nearness: Nearness): Formula {
    const { places } = this;
    return all([places.within(places.player, room), nearness === 'near' ? TRUE : this.hasLight(room)]);
  }

  private isFound(thing: Thing): Formula {
    if (thing.concealed < 0) return TRUE;
    const { places } = this;
    const searches = places.placingsOf(thing).map(({ place }) => {
      if (typeof place === 'string') return place === 'nowhere' ? FALSE : TRUE;
      return any([this.searched(place), ever(places.directlyIn(places.player, place))]);
    });
    return noted(any([...searches, this.variables.test(equals(thing.concealed, 0), true)]), () => ({
      says: `${capitalize(this.name(thing))} is concealed until what holds it is searched.`,
      site: thing.traits.concealed?.site,
    }));
  }

  private throughHolder(holder: Thing, nearness: Nearness): Formula {
    const { places } = this;
    if (holder === places.player) return TRUE;
    if (holder.kind === 'room') return this.inRoom(holder, nearness);
    const hasLid = holder.open >= 0 && holder.kind !== 'supporter';
    const isInTheWay = nearness === 'touched' || (nearness === 'seen' && !holder.traits.transparent);
    const isKept = nearness === 'touched' && holder.kind === 'person' && !holder.traits['open-inventory'];
    const { site } = holder.entity;
    const lid = noted(hasLid && isInTheWay ? this.variables.test(equals(holder.open, 1), true) : TRUE, () => ({
      needs: `${this.name(holder)} to be open`,
      site,
    }));
    const hands = noted(isKept ? FALSE : TRUE, () => ({
      says: `Nothing gets it back from ${this.name(holder)}.`,
      site,
    }));
    return any([
      all([this.reaches(holder, nearness), lid, hands]),
      isKept ? FALSE : places.within(places.player, holder),
    ]);
  }

  private startNote(thing: Thing, place: Place): Note {
    const { entity } = thing;
    const [name, isMany] = [capitalize(this.name(thing)), isPlural(thing)];
    const it = isMany || thing.kind === 'person' ? 'them' : 'it';
    if (typeof place === 'object') return this.places.startNote(thing, place);
    return this.isOpening
      ? {
          says: `${name} ${isMany ? 'start' : 'starts'} nowhere, and no rule brings ${it} into play.`,
          site: entity.site,
          remedy: { kind: 'place', entity: entity.site },
        }
      : { says: `${name} ${isMany ? 'are' : 'is'} gone, and nothing brings ${it} back.`, site: entity.site };
  }

  /** The rooms in which a door or a backdrop is present. */
  private roomsWith(thing: Thing): readonly Thing[] {
    if (!this.fixtures) {
      this.fixtures = new Map();
      for (const room of this.places.invariants.rooms)
        for (const fixture of room.fixtures) this.fixtures.set(fixture, [...(this.fixtures.get(fixture) ?? []), room]);
    }
    return this.fixtures.get(thing) ?? [];
  }

  private isSeenFromAfar(thing: Thing): boolean {
    const fleet = transportOf(this.places.game);
    return fleet !== undefined && (fleet.landmarks.has(thing) || (fleet.positions.has(thing) && fleet.seas.size > 0));
  }

  reaches(thing: Thing, nearness: Nearness): Formula {
    const { places } = this;
    if (thing === places.player) return TRUE;
    // Whatever stands on an expanse may be seen from anywhere else on it.
    if (nearness === 'seen' && this.isSeenFromAfar(thing)) return TRUE;
    if (thing.kind === 'room' || thing.kind === 'region') return places.within(places.player, thing);
    return places.shared(`${nearness} ${thing.id}`, () => {
      const [start, rooms] = [places.startOf(thing), this.roomsWith(thing)];
      const comesIn = rooms.length > 0 || [...(places.movedByStory.get(thing) ?? [])].some((to) => to !== 'nowhere');
      const ways = places.placingsOf(thing).map(({ when, place }) => {
        if (place === 'loose' || place === 'anywhere') return when;
        const there = place === 'nowhere' ? FALSE : this.throughHolder(place, nearness);
        const isTold = place === start && !(place === 'nowhere' && comesIn);
        return all([when, isTold ? noted(there, () => this.startNote(thing, place)) : there]);
      });
      const around = any([...rooms.map((room) => this.inRoom(room, nearness)), ...ways]);
      if (nearness === 'near') return around;
      return any([all([around, this.isFound(thing)]), places.within(places.player, thing)]);
    });
  }
}
