import type { Cell, Expanse, Vehicle } from '../../compiler/program/transport';
import { NO_BEARING } from '../../language/transport-words';
import type { Game, Thing, World } from '../game';
import { holderOf } from '../scope';
import { NO_SLOT, type Slot, type SlotRequest } from '../state/slots';

/** A story's vehicles and expanses, with the slots that they keep. */

/** Positions are kept in thousandths of a cell, since a ship on a bearing lies between cells. */
export const CELL_PARTS = 1000;
export const NO_COURSE = -1;

/** A vehicle. A slot that its movement has no use for is `NO_SLOT`. */
export interface Craft {
  readonly thing: Thing;
  readonly vehicle: Vehicle;
  readonly underWay: Slot;
  /** The turns until its next step. */
  readonly wait: Slot;
  /** A line's vehicle is on its way back. */
  readonly returning: Slot;
  readonly heading: Slot;
  /** An index into a flight's calls, or into its expanse's cells, row by row. */
  readonly course: Slot;
  readonly sails: Slot;
  readonly inIrons: Slot;
}

export interface Sea {
  readonly room: Thing;
  readonly expanse: Expanse;
  readonly wind: Slot;
  /** The turns since the last drift. */
  readonly drifted: Slot;
}

/** Somewhere on an expanse, perhaps between cells. */
export interface Spot extends Cell {
  readonly sea: Sea;
}

export const cellAt = ({ x, y }: Cell): Cell => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });
export const isSameCell = (one: Cell, other: Cell): boolean =>
  Math.round(one.x) === Math.round(other.x) && Math.round(one.y) === Math.round(other.y);
export const distanceBetween = (one: Cell, other: Cell): number => Math.hypot(one.x - other.x, one.y - other.y);
export const isInside = ({ width, height }: Expanse, { x, y }: Cell): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export class Fleet {
  readonly crafts = new Map<Thing, Craft>();
  readonly seas = new Map<Thing, Sea>();
  /** For each thing that can be out on an expanse. They are 0 while it is not. */
  readonly positions = new Map<Thing, readonly [x: Slot, y: Slot]>();
  readonly landmarks = new Map<Thing, Spot>();
  /** Each room aboard, with its vehicle. */
  readonly hosts = new Map<Thing, Craft>();

  constructor(readonly game: Game) {
    for (const thing of game.things) {
      const { vehicle, expanse } = thing.entity;
      if (vehicle) this.addCraft(thing, vehicle);
      if (expanse) this.addSea(thing, expanse);
    }
    for (const thing of this.seas.size > 0 ? game.things : []) {
      const { vehicle, place } = thing.entity;
      if (thing.kind !== 'person' && !thing.traits.floats && vehicle?.movement !== 'open' && !this.isOnSea(thing))
        continue;
      const axis = (kind: keyof Cell): Slot =>
        this.slot(thing, kind, true, { initial: (place?.cell?.[kind] ?? 0) * CELL_PARTS });
      this.positions.set(thing, [axis('x'), axis('y')]);
    }
  }

  private isOnSea({ entity }: Thing): boolean {
    return this.game.things[entity.place?.holder ?? -1]?.entity.expanse !== undefined;
  }

  private slot({ name, id, entity }: Thing, kind: string, isNeeded: boolean, rest: Partial<SlotRequest> = {}): Slot {
    const { site } = entity.vehicle ?? entity.expanse ?? entity;
    return isNeeded ? this.game.slots.allocate({ name: `${name}.${kind}`, kind, entity: id, site, ...rest }) : NO_SLOT;
  }

  private addCraft(thing: Thing, vehicle: Vehicle): void {
    const { movement, drive, sails, sailsStart, sailing, aboard } = vehicle;
    const isTimed = movement !== 'none' && movement !== 'streets' && drive !== 'state';
    const isOpen = movement === 'open';
    const craft: Craft = {
      thing,
      vehicle,
      underWay: this.slot(thing, 'under way', isTimed, { holds: 'flag' }),
      wait: this.slot(thing, 'turns to go', isTimed),
      returning: this.slot(thing, 'returning', isTimed && movement === 'line', { holds: 'flag' }),
      heading: this.slot(thing, 'heading', isOpen || movement === 'compass', { initial: NO_BEARING }),
      course: this.slot(thing, 'course', isOpen || movement === 'flight', { initial: NO_COURSE }),
      sails: this.slot(thing, 'sails', isOpen && sails.length > 0, { holds: sails, initial: sailsStart }),
      inIrons: this.slot(thing, 'in irons', isOpen && sailing !== undefined, { holds: 'flag' }),
    };
    this.crafts.set(thing, craft);
    for (const room of aboard.flatMap((id) => this.game.things[id] ?? [])) this.hosts.set(room, craft);
  }

  private addSea(room: Thing, expanse: Expanse): void {
    const sea: Sea = {
      room,
      expanse,
      wind: this.slot(room, 'wind', true, { initial: expanse.wind }),
      drifted: this.slot(room, 'turns adrift', expanse.drift !== undefined),
    };
    this.seas.set(room, sea);
    for (const { room: id, x, y } of expanse.landmarks) {
      const landmark = this.game.things[id];
      if (landmark && !this.landmarks.has(landmark)) this.landmarks.set(landmark, { sea, x, y });
    }
  }

  /** The vehicle that a thing is in or on, at any depth, or in a room of. */
  craftAround(world: World, thing: Thing): Craft | undefined {
    for (let at = holderOf(world, thing); at; at = holderOf(world, at)) {
      const craft = this.crafts.get(at) ?? this.hosts.get(at);
      if (craft) return craft;
    }
    return undefined;
  }

  /** Where a thing is on an expanse: by itself, by what holds it, or by the landmark or vehicle whose room it is in. */
  spotOf(world: World, thing: Thing, depth = 0): Spot | undefined {
    const holder = holderOf(world, thing);
    const [sea, position] = [holder && this.seas.get(holder), this.positions.get(thing)];
    if (sea && position) return { sea, x: world.get(position[0]) / CELL_PARTS, y: world.get(position[1]) / CELL_PARTS };
    // A vehicle can be moved into one of its own rooms.
    const outer = holder ?? (depth < this.game.things.length ? this.hosts.get(thing)?.thing : undefined);
    return this.landmarks.get(thing) ?? (outer && this.spotOf(world, outer, depth + 1));
  }

  setPosition(world: World, thing: Thing, { x, y }: Cell): void {
    const [east = NO_SLOT, north = NO_SLOT] = this.positions.get(thing) ?? [];
    world.set(east, Math.round(x * CELL_PARTS) + 0);
    world.set(north, Math.round(y * CELL_PARTS) + 0);
  }

  landmarkAt(sea: Sea, cell: Cell): Thing | undefined {
    return this.game.things[sea.expanse.landmarks.find((landmark) => isSameCell(landmark, cell))?.room ?? -1];
  }
}
