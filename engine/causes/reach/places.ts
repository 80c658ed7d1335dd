import type { Site } from '../../compiler/program/ids';
import { capitalize } from '../../compiler/text/names';
import type { Game, Thing } from '../../runtime/game';
import type { Whereabouts } from '../facts';
import { equals } from '../facts';
import type { Invariants } from '../invariants';
import { isHolder } from '../surroundings';
import { isPlural, nameOf } from '../words';
import {
  all,
  any,
  type Atom,
  atomOf,
  constant,
  ever,
  FALSE,
  type Formula,
  lazy,
  maybe,
  type Note,
  noted,
  type Script,
  set,
  TRUE,
  type ValueWords,
  type Variable,
} from './logic';
import type { Variables } from './variables';

/** `loose` is wherever the player could have left it, which spares a value for each room and holder. */
export type Place = Thing | 'nowhere' | 'loose' | 'anywhere';

const CODES = ['nowhere', 'loose', 'anywhere'] as const;
/** A thing with more places than this is taken to be able to be out of any one of them. */
const MOST_DENIED = 40;

export interface Placing {
  readonly when: Formula;
  readonly place: Place;
}

const isGround = ({ kind }: Thing): boolean => kind === 'room' || kind === 'region';

/** Where things are. Its formulas are lazy, since they go through every place that any step gives a thing. */
export class Places {
  readonly game: Game;
  /** Where statements and people's own walks put each thing. */
  readonly movedByStory = new Map<Thing, Set<Place>>();
  private readonly byThing = new Map<Thing, Variable>();
  private readonly placings = new Map<Thing, { all: Placing[]; inRooms: Map<Place, Placing>; others: Placing[] }>();
  private readonly known = new Map<string, Formula>();

  constructor(
    readonly invariants: Invariants,
    private readonly variables: Variables,
    readonly player: Thing,
  ) {
    this.game = invariants.game;
  }

  private placeAt(value: number): Place {
    return this.game.things[value] ?? CODES[-value - 1] ?? 'anywhere';
  }

  wordsFor(thing: Thing, place: Place): ValueWords {
    const { game, player } = this;
    const name = nameOf(game, thing);
    const { site } = thing.entity;
    if (typeof place === 'string')
      return { comes: `${capitalize(name)} ${place === 'nowhere' ? 'leaves play' : 'is moved'}`, site };
    const there = nameOf(game, place);
    return {
      comes: `${capitalize(name)} comes to ${there}`,
      never:
        thing === player
          ? `No way leads to ${there} from anywhere that the player can get to.`
          : `Nothing brings ${name} to ${there}.`,
      place: thing === player ? there : undefined,
      site: (thing === player ? place : thing).entity.site,
    };
  }

  private variableOf(thing: Thing): Variable {
    let variable = this.byThing.get(thing);
    if (!variable) {
      const start = this.variables.world.get(thing.id);
      variable = this.variables.create(start, (value) => this.wordsFor(thing, this.placeAt(value)));
      this.byThing.set(thing, variable);
    }
    return variable;
  }

  atom(thing: Thing, place: Place): Atom {
    return atomOf(this.variableOf(thing), typeof place === 'string' ? -CODES.indexOf(place) - 1 : place.id);
  }

  startOf(thing: Thing): Place {
    return this.placeAt(this.variables.world.get(thing.id));
  }

  startNote(thing: Thing, holder: Thing): Note {
    const relation = { person: 'with', supporter: 'on' }[String(holder.kind)] ?? 'in';
    const says = `${capitalize(nameOf(this.game, thing))} ${isPlural(thing) ? 'are' : 'is'} ${relation} ${nameOf(this.game, holder)}.`;
    return { says, site: thing.entity.place?.site ?? thing.entity.site };
  }

  /** `site` is the statement or the person's trait that does it. A stock action of the player's has none. */
  put(thing: Thing, given: Place | Whereabouts, site?: Site): Script {
    if (isGround(thing)) return [];
    const unknown = site === undefined ? 'loose' : 'anywhere';
    const place = given === 'underfoot' || given === 'anywhere' ? unknown : given;
    if (site !== undefined) this.movedByStory.set(thing, (this.movedByStory.get(thing) ?? new Set()).add(place));
    const undressing = thing.worn < 0 ? [] : maybe(this.variables.write(equals(thing.worn, 0)));
    return [...set(this.atom(thing, place), site), ...undressing];
  }

  /** What it held has gone to where it was. */
  spilled(holder: Thing): Atom {
    return this.variables.happening(`spilled ${holder.id}`);
  }

  /** The player has tipped out what it held, which is as if they had let go of that. */
  poured(holder: Thing): Atom {
    return this.variables.happening(`poured ${holder.id}`);
  }

  private placingsIn(thing: Thing): { all: Placing[]; inRooms: Map<Place, Placing>; others: Placing[] } {
    let found = this.placings.get(thing);
    if (found) return found;
    const own = [...this.variableOf(thing).atoms.values()].flatMap((when): Placing[] => {
      const place = this.placeAt(when.value);
      const after = (how: string, to: Place): Placing[] => {
        const happened = typeof place === 'object' && this.variables.knownHappening(`${how} ${place.id}`);
        return happened ? [{ when: all([when, happened]), place: to }] : [];
      };
      return [{ when, place }, ...after('spilled', 'anywhere'), ...(thing.fixed ? [] : after('poured', 'loose'))];
    });
    const isInRoom = ({ place }: Placing): boolean => typeof place === 'object' && place.kind === 'room';
    const inRooms = new Map(own.filter(isInRoom).map((placing) => [placing.place, placing]));
    this.placings.set(thing, (found = { all: own, inRooms, others: own.filter((placing) => !isInRoom(placing)) }));
    return found;
  }

  /** Only for the inside of a lazy formula. */
  placingsOf(thing: Thing): readonly Placing[] {
    return this.placingsIn(thing).all;
  }

  /** One formula for each question, so that what is found to hold is not worked out again. */
  shared(question: string, make: () => Formula): Formula {
    let formula = this.known.get(question);
    if (!formula) this.known.set(question, (formula = lazy(make)));
    return formula;
  }

  /** The placings that could put a thing in or under a holder. */
  private placingsNear(thing: Thing, holder: Thing): readonly Placing[] {
    const { all: every, inRooms, others } = this.placingsIn(thing);
    if (holder.kind === 'region') return every;
    const own = inRooms.get(holder);
    return own ? [own, ...others] : others;
  }

  fixedNote(thing: Thing): Note {
    const { scenery } = thing.traits;
    const what = scenery ? 'scenery' : `a ${thing.kind}`;
    const says = `${capitalize(nameOf(this.game, thing))} is ${what}, and so cannot be picked up.`;
    return { says, site: scenery?.site ?? thing.entity.site };
  }

  /** It never holds, and is there for what it says. */
  private neverPickedUp(thing: Thing, holder: Thing): Formula {
    const isStuck = holder === this.player && thing !== holder && !this.invariants.mayBeCarried(thing);
    return isStuck ? noted(FALSE, () => this.fixedNote(thing)) : FALSE;
  }

  directlyIn(thing: Thing, holder: Thing): Formula {
    return this.shared(`on ${thing.id} ${holder.id}`, () =>
      any([
        ...this.placingsNear(thing, holder).map(({ when, place }) => {
          if (place === 'loose') return holder === this.player ? FALSE : all([when, this.takesLoose(holder)]);
          return place === holder || place === 'anywhere' ? when : FALSE;
        }),
        this.neverPickedUp(thing, holder),
      ]),
    );
  }

  within(thing: Thing, holder: Thing): Formula {
    return any([this.neverPickedUp(thing, holder), this.inside(thing, holder, false)]);
  }

  /** `isExact` leaves out what is loose, to find where loose things can get to at all. */
  private inside(thing: Thing, holder: Thing, isExact: boolean): Formula {
    if (isGround(thing)) return constant(thing.regions.includes(holder));
    if (thing === holder) return FALSE;
    return this.shared(`in ${thing.id} ${holder.id} ${isExact}`, () =>
      any(
        this.placingsNear(thing, holder).map(({ when, place }) => {
          if (place === holder || place === 'anywhere') return when;
          if (place === 'nowhere') return FALSE;
          if (place === 'loose') return isExact ? FALSE : all([when, this.takesLoose(holder)]);
          const outer = this.inside(place, holder, isExact);
          const isTold = outer !== FALSE && place === this.startOf(thing) && thing !== this.player;
          return all([when, isTold ? noted(outer, () => this.startNote(thing, place)) : outer]);
        }),
      ),
    );
  }

  /** Not directly in a holder, or not in it at any depth. */
  outside(thing: Thing, holder: Thing, isDirect: boolean): Formula {
    if (isGround(thing)) return constant(isDirect || !thing.regions.includes(holder));
    return this.shared(`out ${thing.id} ${holder.id} ${isDirect}`, () => {
      const placings = this.placingsOf(thing);
      if (placings.length > MOST_DENIED) return TRUE;
      return any(
        placings.map(({ when, place }) => {
          if (place === holder) return FALSE;
          return typeof place === 'string' || isDirect ? when : all([when, this.outside(place, holder, false)]);
        }),
      );
    });
  }

  /** In some room, however deep, or in none. */
  inPlay(thing: Thing, wanted: boolean): Formula {
    if (isGround(thing)) return constant((thing.kind === 'room') === wanted);
    return this.shared(`play ${thing.id} ${wanted}`, () =>
      any(
        this.placingsOf(thing).map(({ when, place }) => {
          if (place === 'nowhere') return wanted ? FALSE : when;
          return typeof place === 'string' ? when : all([when, this.inPlay(place, wanted)]);
        }),
      ),
    );
  }

  /** Whether a thing that the player has let go of could come to be in a holder, at any depth. */
  private takesLoose(holder: Thing): Formula {
    return this.shared(`loose ${holder.id}`, () => {
      const { player, game, invariants } = this;
      const couriers = [player, ...[...this.movedByStory.keys()].filter((thing) => this.canContain(thing))];
      const brought = couriers.map((courier) => this.inside(courier, holder, true));
      if (isGround(holder)) return ever(any(brought));
      if (holder === player) {
        const isBag = (thing: Thing): boolean =>
          thing !== player && this.canContain(thing) && invariants.mayBeCarried(thing);
        return constant(game.things.some(isBag));
      }
      if (!this.canContain(holder)) return FALSE;
      const isOpen =
        holder.open < 0 || holder.kind === 'supporter' ? TRUE : this.variables.test(equals(holder.open, 1), true);
      return ever(any([all([this.inPlay(holder, true), isOpen]), ...brought]));
    });
  }

  /** Whether any step so far puts a thing directly in a holder. */
  mayHold(holder: Thing, thing: Thing): boolean {
    return this.variableOf(thing).atoms.has(holder.id);
  }

  /** Whether a thing that starts concealed may lie in it. Only statements move what has not been found. */
  mayConceal(holder: Thing): boolean {
    this.hidingPlaces ??= new Set(
      this.game.things.flatMap((thing) =>
        thing.concealed < 0 ? [] : [this.startOf(thing), ...(this.movedByStory.get(thing) ?? [])],
      ),
    );
    return this.hidingPlaces.has(holder);
  }

  private hidingPlaces: ReadonlySet<Place> | undefined;

  /** By its kind, or because the story puts something there. */
  canContain(thing: Thing): boolean {
    return isHolder(thing) || thing.traits.enterable !== undefined || this.oddHolders.has(thing);
  }

  private odd: ReadonlySet<Place> | undefined;

  private get oddHolders(): ReadonlySet<Place> {
    const { things } = this.game;
    const places = (): Place[] => [
      ...things.map((thing) => this.startOf(thing)),
      ...[...this.movedByStory.values()].flatMap((own) => [...own]),
    ];
    return (this.odd ??= new Set(places()));
  }
}
