import { FORMS, type FormId } from '../../language/forms';
import type { Movement } from '../../language/transport-words';
import type { Entity } from '../program/entity';
import { byId, type EntityId } from '../program/ids';
import type { Program } from '../program/program';
import type { Cell, Expanse, Vehicle } from '../program/transport';
import { statementsOf } from '../program/walk';
import { insertChild, setHoles } from '../syntax/placing';
import type { NodeSpec } from '../syntax/print';
import { childOf, childrenOf, holeEntries, itemsOf, type Node } from '../syntax/tree';
import { quote, series } from '../text/wording';
import type { Analysis } from './analysis';
import {
  AFAR_LINE,
  DRIFT_LINE,
  EXPANSE_LINES,
  formOf,
  hasWayOff,
  isAfloat,
  neededLines,
  SIZE_LINE,
  VEHICLE_LINES,
} from './transport-needs';

/** What is missing or amiss in vehicles, expanses and pushing. All of it plays here, and Sharpee refuses it. */

const labelOf = (line: NodeSpec | FormId): string => quote(FORMS[formOf(line)].label);

class Advice {
  constructor(
    private readonly analysis: Analysis,
    private readonly entities: readonly Entity[],
  ) {}

  private name(id: EntityId): string {
    return quote(byId(this.entities, id).name);
  }

  private warn(site: number, message: string): void {
    this.analysis.reportAt('warning', 'transport-mismatch', message, site);
  }

  private need(create: Node, name: string, lines: readonly (NodeSpec | FormId)[]): void {
    const [first] = lines;
    if (first === undefined) return;
    const fix =
      typeof first === 'string'
        ? undefined
        : { title: `Add ${labelOf(first)}`, change: [insertChild(this.analysis, create, first)] };
    const message = `${quote(name)} lacks ${series(lines.map(labelOf), 'and')}, which Sharpee needs.`;
    this.analysis.warn('transport-incomplete', message, create.head, fix);
  }

  private checkOwners(create: Node, { vehicle, expanse, kind }: Entity): void {
    for (const line of create.children) {
      const movements: readonly Movement[] | undefined = VEHICLE_LINES[line.form as keyof typeof VEHICLE_LINES];
      const idle = (whose: string): void =>
        this.analysis.warn('transport-mismatch', `This line does nothing here: it is for ${whose}.`, line.head);
      if (movements && !vehicle) idle('a vehicle');
      else if (vehicle && movements?.includes(vehicle.movement) === false)
        idle(`a vehicle whose movement is ${series(movements.map(quote), 'or')}`);
      else if (EXPANSE_LINES.includes(line.form) && !expanse) idle('an expanse');
      else if (line.form === 'admits' && kind !== 'room' && kind !== 'region') idle('a room or a region');
    }
  }

  private checkCounts(create: Node, name: string): void {
    for (const line of create.children)
      for (const [hole, { spec, text, span }] of holeEntries(line)) {
        if (!spec.isCount || Number(text) >= 1) continue;
        const what = `The ${line.row.label.toLowerCase()} of ${quote(name)}`;
        const fix = { title: 'Make it 1', change: setHoles(this.analysis, line, { [hole]: 1 }) };
        this.analysis.warn('count-too-small', `${what} must be at least 1, and cannot be ${text}.`, span, fix);
      }
  }

  private checkSailing({ site, sailing }: Vehicle): void {
    const covering = (angle: number): number =>
      sailing?.bands.filter(({ least, most }) => least <= angle && angle <= most).length ?? 1;
    const angle = Array.from({ length: 181 }, (_, at) => at).find((at) => covering(at) !== 1);
    if (angle !== undefined)
      this.warn(
        site,
        `The sailing rows must cover 0 to 180 degrees once. ${covering(angle) === 0 ? 'None covers' : 'Several cover'} ${angle}.`,
      );
  }

  private checkSettings(create: Node, { sails }: Vehicle): void {
    const paces = childrenOf(childOf(create, 'sailing'), 'sailing-band').flatMap(({ holes }) => itemsOf(holes.paces));
    for (const setting of [childOf(create, 'sails-start'), ...paces.map(({ node }) => node)].map(
      (line) => line?.holes.setting,
    ))
      if (setting && sails.length > 0 && !sails.includes(setting.text))
        this.analysis.warn(
          'transport-mismatch',
          `${quote(setting.text)} is not one of its sails: ${series(sails.map(quote), 'and')}.`,
          setting.span,
        );
  }

  private checkVehicle(id: EntityId, create: Node, vehicle: Vehicle): void {
    const { name, place } = byId(this.entities, id);
    const { site, movement, calls, position } = vehicle;
    this.need(create, name, neededLines(create, vehicle));
    this.checkSailing(vehicle);
    this.checkSettings(create, vehicle);
    if (vehicle.aboard.length > 0 && !hasWayOff(this.entities, vehicle))
      this.warn(site, `Nothing leads off ${quote(name)}. Give a room aboard an exit such as “west to outside”.`);
    if (vehicle.commands.length > 0 && this.analysis.dialect < '4.1')
      this.warn(
        site,
        `Most orders to ${quote(name)} need Chord 4, and this story reads as Chord ${this.analysis.dialect}.`,
      );
    if (movement === 'line' && itemsOf(childOf(create, 'stops')?.holes.rooms).length > calls.length)
      this.warn(site, `${quote(name)} has a stop twice. A line cannot be a circle, so only the first counts.`);
    if (calls.length === 1) this.warn(site, `${quote(name)} needs a second place to go to.`);
    if (place && calls.length > 0 && !calls.includes(place.holder))
      this.warn(place.site, `${quote(name)} starts in ${this.name(place.holder)}, which is not on its route.`);
    for (const row of position)
      if (!calls.includes(row.stop)) this.warn(row.site, `${this.name(row.stop)} is not one of its stops.`);
    const last = position.at(-1);
    if (last?.when) this.warn(last.site, 'The last row of a position must be “otherwise”.');
    if (movement === 'open' && place && !isAfloat(this.entities, byId(this.entities, id)))
      this.warn(place.site, `${quote(name)} cannot move from here. Put it on an expanse, or in one of its landmarks.`);
    const admits = ({ admits: own, exits }: Entity): boolean =>
      [own, ...exits.map((exit) => exit.admits)].some((one) => one?.vehicles.includes(id));
    if ((movement === 'compass' || movement === 'streets') && !this.entities.some(admits))
      this.warn(site, `No room admits ${quote(name)}, so it cannot be steered anywhere.`);
  }

  private checkCell(name: string, site: number, { x, y }: Cell, { width, height }: Expanse): void {
    if (x < 0 || y < 0 || x >= width || y >= height)
      this.warn(
        site,
        `${quote(name)} is outside the expanse, whose cells run from 0, 0 to ${width - 1}, ${height - 1}.`,
      );
  }

  private checkExpanse(id: EntityId, create: Node, expanse: Expanse): void {
    const { name, exits } = byId(this.entities, id);
    const floats = this.entities.some(({ traits, place }) => traits.floats && place?.holder === id);
    const needed = floats ? [SIZE_LINE, DRIFT_LINE] : [SIZE_LINE];
    this.need(
      create,
      name,
      needed.filter(({ form }) => !childOf(create, form)),
    );
    for (const { site } of exits) this.warn(site, 'An expanse has no exits. Make the room one of its landmarks.');
    expanse.landmarks.forEach((landmark, at) => {
      const { room, site, x, y } = landmark;
      const twin = expanse.landmarks.slice(0, at).find((one) => one.room === room || (one.x === x && one.y === y));
      if (twin) this.warn(site, `An earlier row has this ${twin.room === room ? 'room' : 'cell'}.`);
      this.checkCell(byId(this.entities, room).name, site, landmark, expanse);
      const { seenFromAfar, site: own } = byId(this.entities, room);
      const block = this.analysis.sites[own];
      if (block && !seenFromAfar) this.need(block, byId(this.entities, room).name, [AFAR_LINE]);
    });
  }

  private checkPlace({ name, place, vehicle, traits, kind }: Entity): void {
    const expanse = place && this.entities[place.holder]?.expanse;
    if (!place || (!expanse && !place.cell)) return;
    if (!expanse) return this.warn(place.site, 'Only an expanse has cells.');
    if (place.cell) this.checkCell(name, place.site, place.cell, expanse);
    else this.warn(place.site, 'Say which cell it is on, as in “at 0, 0”.');
    if (vehicle?.movement !== 'open' && !traits.floats && kind !== 'person')
      this.warn(
        place.site,
        `${quote(name)} is on an expanse, and so must be an open vehicle or have the trait “floats”.`,
      );
  }

  private checkWays(id: EntityId, { exits, passages = [], pushRoutes = [], traits, name }: Entity): void {
    const isAboard = this.entities.some(({ vehicle }) => vehicle?.aboard.includes(id));
    for (const { site, isOutside } of [...exits, ...passages])
      if (isOutside && !isAboard) this.warn(site, `No vehicle has ${quote(name)} aboard, so this leads nowhere.`);
    for (const { site, from, to } of pushRoutes) {
      if (!traits.pushable) this.warn(site, `${quote(name)} needs the trait “pushable” to be pushed.`);
      else if (!byId(this.entities, from).exits.some((exit) => exit.to === to))
        this.warn(site, `No exit leads from ${this.name(from)} to ${this.name(to)}.`);
    }
  }

  checkEntity(entity: Entity, id: EntityId): void {
    const create = this.analysis.sites[entity.site];
    if (!create) return;
    this.checkOwners(create, entity);
    this.checkPlace(entity);
    if (entity.pushRoutes || [...entity.exits, ...(entity.passages ?? [])].some(({ isOutside }) => isOutside))
      this.checkWays(id, entity);
    if (entity.vehicle ?? entity.expanse) this.checkCounts(create, entity.name);
    if (entity.vehicle) this.checkVehicle(id, create, entity.vehicle);
    if (entity.expanse) this.checkExpanse(id, create, entity.expanse);
  }

  checkStatements(program: Program): void {
    for (const line of statementsOf(program)) {
      if (line.kind !== 'drive' && line.kind !== 'send') continue;
      const { movement = 'none', drive, calls = [] } = byId(this.entities, line.vehicle).vehicle ?? {};
      const name = this.name(line.vehicle);
      const fitting = line.kind === 'send' ? ['flight', 'open'] : ['line', 'compass', 'open'];
      if (!fitting.includes(movement) || drive === 'state')
        this.warn(
          line.site,
          `This does nothing: ${name} ${drive === 'state' ? 'follows its position rows' : `has the movement ${quote(movement)}`}.`,
        );
      else if (line.kind === 'send' && movement === 'flight' && !calls.includes(line.to ?? -1))
        this.warn(line.site, `This does nothing: that is not one of the destinations of ${name}.`);
      else if (line.kind === 'drive' && line.verb === 'start' && movement === 'compass' && line.bearing === undefined)
        this.warn(line.site, `Say which way ${name} goes, as in “heading north”.`);
    }
  }
}

export function adviseOnTransport(analysis: Analysis, program: Program): void {
  const advice = new Advice(analysis, program.entities);
  if (analysis.dialect < '4.1' && !program.hasTransport) return;
  program.entities.forEach((entity, id) => advice.checkEntity(entity, id));
  if (program.hasTransport) advice.checkStatements(program);
}
