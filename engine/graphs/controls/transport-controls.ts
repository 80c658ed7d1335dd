import { entityMadeBy } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { Cell } from '../../compiler/program/transport';
import type { HoleValues } from '../../compiler/syntax/print';
import { anyHoles, childOf, declarationOf, type Node, textsOf } from '../../compiler/syntax/tree';
import type { SingleIntent } from '../../editing/gestures/list';
import { withDefinite } from '../../editing/names';
import { freeCell } from '../../editing/transport';
import { FORMS, type FormId } from '../../language/forms';
import { filling } from './fill';
import { clauseFor } from './flow-controls';
import { changing, type Meaning, refusing } from './meaning';
import { entitiesOf, type Handler, newChoice, searching } from './searching';

/** Vehicles' lists and routes, and the cells of an expanse. */

/** The one hole of a form that is a list, such as a vehicle's stops. */
const listHoleOf = (form: FormId): string => Object.keys(FORMS[form].holes)[0] ?? '';

export function itemsOn(line: Node | undefined): string[] {
  return line ? textsOf(anyHoles(line)[listHoleOf(line.form)]) : [];
}

function appending(block: Node, form: FormId, item: string): SingleIntent {
  const line = childOf(block, form);
  const holes: HoleValues = { [listHoleOf(form)]: [...itemsOn(line), item] };
  return line
    ? { gesture: 'editLine', node: line, values: holes }
    : { gesture: 'addLine', parent: block, spec: { form, holes } };
}

/** Makes a room the next stop or destination of a vehicle that has a route. */
export function routing({ model }: Compilation, vehicle: Node, room: Node): Meaning | undefined {
  const { movement, calls = [] } = entityMadeBy(model, vehicle)?.vehicle ?? {};
  const [to] = entitiesOf(model).filter(({ node }) => node === room);
  if (!to || (movement !== 'line' && movement !== 'flight')) return undefined;
  if (calls.some((id) => model.draft.entities[id] === to.entity))
    return refusing(`“${to.entity.name}” is on its route already.`);
  return changing(appending(vehicle, movement === 'line' ? 'stops' : 'destinations', to.written));
}

const addItem: Handler<'addItem'> = ({ model }, { node, form }, typed) => {
  const [spec, has] = [FORMS[form].holes[listHoleOf(form)], itemsOn(childOf(node, form))];
  const isOfVehicles = form === 'admits';
  const named = entitiesOf(model, ({ kind, vehicle, expanse }) =>
    isOfVehicles ? !!vehicle : kind === 'room' && !expanse,
  );
  const known =
    spec?.words?.map((word) => ({ label: word, written: word })) ??
    named.map(({ entity, written }) => ({ label: entity.name, written }));
  const choices = known
    .filter(({ written }) => !has.includes(written))
    .map(({ label, written }) => ({ label, meaning: changing(appending(node, form, written)) }));
  const making = (name: string): Meaning =>
    changing([{ gesture: 'addEntity', name, kind: 'room' }, appending(node, form, withDefinite(name, 'room'))]);
  const made =
    spec?.words || isOfVehicles
      ? []
      : newChoice(
          'room',
          typed,
          making,
          model.draft.entities.map(({ name }) => name),
        );
  const question = isOfVehicles ? 'Which vehicle?' : 'Which room?';
  return searching(FORMS[form].label, 'world', spec?.words ? 'Choose' : question, [...choices, ...made], typed);
};

const cutItem: Handler<'cutItem'> = (_, { node, at }) => {
  const kept = itemsOn(node).toSpliced(at, 1);
  if (kept.length === 0) return { kind: 'remove', lines: [node] };
  return changing({ gesture: 'editLine', node, values: { [listHoleOf(node.form)]: kept } });
};

const holesOf = ({ x, y }: Cell): HoleValues => ({ x: String(x), y: String(y) });

const addLandmark: Handler<'addLandmark'> = ({ model }, { node, cell: given }, typed) => {
  const sea = entityMadeBy(model, node);
  if (!sea?.expanse) return refusing('Only an expanse has landmarks.');
  const [cell, block] = [given ?? freeCell(model.draft, sea), childOf(node, 'landmarks')];
  const marking = (room: string): SingleIntent => {
    const row = { form: 'landmark', holes: { room, ...holesOf(cell) } } as const;
    return { gesture: 'addLine', parent: block ?? node, spec: block ? row : { form: 'landmarks', children: [row] } };
  };
  const { entities } = model.draft;
  const marked = new Set(entities.flatMap(({ expanse }) => expanse?.landmarks.map(({ room }) => entities[room]) ?? []));
  const choices = entitiesOf(model, (one) => one.kind === 'room' && !one.expanse && !marked.has(one)).map(
    ({ entity, written }) => ({ label: entity.name, meaning: changing(marking(written)) }),
  );
  const making = (name: string): Meaning =>
    changing([{ gesture: 'addEntity', name, kind: 'room' }, marking(withDefinite(name, 'room'))]);
  const made = newChoice(
    'room',
    typed,
    making,
    entities.map(({ name }) => name),
  );
  return {
    ...searching('Landmark', 'world', 'Which room?', [...choices, ...made], typed),
    sentence: `at ${cell.x}, ${cell.y}`,
  };
};

/** What is moored at a landmark by its cell goes with it. */
const moveTo: Handler<'moveTo'> = ({ model }, { node, cell }) => {
  const { entities } = model.draft;
  const { landmarks = [] } = entityMadeBy(model, declarationOf(node))?.expanse ?? {};
  const own = landmarks.find(({ site }) => model.sites[site] === node);
  const other = landmarks.find((one) => one !== own && one.x === cell.x && one.y === cell.y);
  if (other) return refusing(`“${entities[other.room]?.name}” is on that cell already.`);
  const moored = entities.flatMap(({ place }) => {
    const line = own && place?.holder === own.room ? model.sites[place.site] : undefined;
    return line?.form === 'placement' && line.holes.x ? line : [];
  });
  return changing([...moored, node].map((line) => ({ gesture: 'editLine', node: line, values: holesOf(cell) })));
};

const startOnBoarding: Handler<'startOnBoarding'> = (story, { node }) => {
  const timer = node.form === 'create' ? node.holes.name?.text : undefined;
  const spec = clauseFor(story.model, 'entering', [{ form: 'timer', holes: { verb: 'start', timer } }]);
  return filling(story, { destination: { to: 'block', parent: node }, spec });
};

export const TRANSPORT_CONTROLS = { addItem, cutItem, addLandmark, moveTo, startOnBoarding };
