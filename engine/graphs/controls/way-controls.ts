import { termsOf } from '../../compiler/analysis/entity-names';
import { entityMadeBy, entityNamed, symbolOf } from '../../compiler/analysis/symbols';
import { isPortable } from '../../compiler/program/entity';
import type { Compilation } from '../../compiler/compilation';
import { declarationOf, type Node } from '../../compiler/syntax/tree';
import { wordsIn } from '../../editing/offers';
import { DIRECTIONS, type Direction, OPPOSITES } from '../../language/words';
import { filling } from './fill';
import { skeleton } from './gaps';
import { asking, changing, type Choice, type Meaning, performing, refusing } from './meaning';
import { entitiesOf, type Handler, newChoice, searching } from './searching';

/** Exits, doors, locks and patrols. */

function freeDirections({ model }: Compilation, room: Node): Direction[] {
  const { exits = [] } = entityMadeBy(model, room) ?? {};
  return wordsIn(model.dialect, 'direction', DIRECTIONS).filter(
    (way) => !exits.some(({ direction }) => direction === way),
  );
}

/** From a room aboard a vehicle, unless the story has something of its own called “outside”. */
function waysOff({ model }: Compilation, room: Node, direction: Direction): Choice[] {
  const id = symbolOf(model, room)?.index ?? -1;
  const host = model.draft.entities.find(({ vehicle }) => vehicle?.aboard.includes(id));
  if (!host || entityNamed(model, 'outside')) return [];
  const meaning = changing({ gesture: 'connectRooms', from: room, to: 'outside', direction });
  return [{ label: 'outside', detail: `Leads to wherever “${host.name}” is`, meaning }];
}

const exit: Handler<'exit'> = (story, { node: room, direction }, typed) => {
  const { model } = story;
  if (!direction) {
    const ways = freeDirections(story, room).map((way) => ({
      label: way,
      meaning: asking({ control: 'exit', node: room, direction: way }),
    }));
    return searching('Exit', 'world', 'Which way?', ways, typed);
  }
  const taken = entityMadeBy(model, room)?.exits.find((way) => way.direction === direction);
  const { entities } = model.draft;
  if (taken?.isOutside) return refusing(`There is already a way ${direction}, to outside.`);
  if (taken) return refusing(`There is already a way ${direction}, to “${entities[taken.to]?.name}”.`);
  const rooms = entitiesOf(model, ({ kind, expanse }) => kind === 'room' && !expanse);
  const outside = waysOff(story, room, direction);
  const back = OPPOSITES[direction];
  const free = rooms.filter(({ node, entity }) => node !== room && !entity.exits.some((way) => way.direction === back));
  const blocked = filling(story, {
    destination: { to: 'block', parent: room },
    spec: skeleton(model.dialect, 'barrier', { direction }),
  });
  const choices: Choice[] = [
    ...outside,
    ...free.map(({ entity, node: to }) => ({
      label: entity.name,
      detail: 'Leads to this room',
      meaning: performing({ gesture: 'connectRooms', from: room, to, direction }),
    })),
    { label: 'Block this way', detail: 'Says why the player cannot go there', meaning: blocked },
    ...newChoice(
      'room',
      typed,
      (name) =>
        performing({ gesture: 'addEntity', name, kind: 'room', from: { room, direction } }, { focus: ['Description'] }),
      [...entities.map(({ name }) => name), ...outside.map(({ label }) => label)],
    ),
  ];
  return {
    ...searching('Room', 'world', 'Its name', choices, typed),
    sentence: `${direction} of ${entityMadeBy(model, room)?.name}`,
  };
};

const turn: Handler<'turn'> = (story, { node, isFromFarSide }, typed) => {
  const choices = freeDirections(story, declarationOf(node)).map((direction) => ({
    label: isFromFarSide ? OPPOSITES[direction] : direction,
    meaning: changing({ gesture: 'turnExit', exit: node, direction }),
  }));
  return searching('Exit', 'world', 'Which way?', choices, typed);
};

const door: Handler<'door'> = ({ model }, { node }, typed) => {
  const hang = (name: string): Meaning => changing({ gesture: 'setDoor', exit: node, name });
  const loose = entitiesOf(model, ({ kind, sides }) => kind === 'door' && !sides);
  const choices = loose.map(({ entity }) => ({ label: entity.name, meaning: hang(entity.name) }));
  return searching(
    'Door',
    'world',
    'Its name',
    [
      ...choices,
      ...newChoice(
        'door',
        typed,
        hang,
        choices.map(({ label }) => label),
      ),
    ],
    typed,
  );
};

const key: Handler<'key'> = ({ model }, { node: lock }, typed) => {
  const locking = (name: string): Meaning => performing({ gesture: 'lockWith', lock, key: name });
  const choices = entitiesOf(model, isPortable).map(({ entity }) => ({
    label: entity.name,
    meaning: locking(entity.name),
  }));
  const known = model.draft.entities.map(({ name }) => name);
  const made = newChoice('key', typed, locking, known).map((choice) => ({
    ...choice,
    detail: 'It starts on this side of the lock.',
  }));
  return searching('Lock', 'world', 'Which key opens it?', [...choices, ...made], typed);
};

interface Patrol {
  readonly term: Node;
  readonly route: readonly string[];
}

function patrolOf({ model }: Compilation, person: Node): Patrol | undefined {
  const term = termsOf(person).find((one) => one.form === 'trait-use' && one.holes.trait.text === 'patrol');
  const route = entityMadeBy(model, person)?.traits.patrol?.route ?? [];
  return term && { term, route: route.flatMap((room) => model.draft.entities[room]?.name ?? []) };
}

/** Adds a room to the end of a person's patrol, which begins where they stand. */
export function patrolling(story: Compilation, person: Node, room: Node): Meaning {
  const { model } = story;
  const [known, to] = [patrolOf(story, person), entityMadeBy(model, room)?.name ?? ''];
  const start = model.draft.entities[entityMadeBy(model, person)?.place?.holder ?? -1];
  const route = known?.route ?? (start?.kind === 'room' ? [start.name] : []);
  const last = route.at(-1);
  if (last === undefined) return refusing('Put them in a room first, where the patrol can begin.');
  if (last === to) return refusing(`The patrol is already in “${to}” by then.`);
  const { exits = [] } = model.draft.entities[entityNamed(model, last)?.index ?? -1] ?? {};
  if (!exits.some((way) => model.draft.entities[way.to]?.name === to))
    return refusing(`No exit leads there from “${last}”.`);
  return performing({ gesture: 'setPatrol', person, route: [...route, to] }, { keepSelection: true });
}

const patrol: Handler<'patrol'> = (story, { node }, typed) => {
  const choices = entitiesOf(story.model, ({ kind }) => kind === 'room')
    .map(({ entity, node: room }) => ({ label: entity.name, meaning: patrolling(story, node, room) }))
    .sort((a, b) => Number(a.meaning.kind === 'refuse') - Number(b.meaning.kind === 'refuse'));
  return searching('Patrol', 'world', 'To which room next?', choices, typed);
};

const cutPatrol: Handler<'cutPatrol'> = (story, { node, leg }) => {
  const person = declarationOf(node);
  const { route = [] } = patrolOf(story, person) ?? {};
  if (route.length <= 2) return { kind: 'remove', lines: [node] };
  return changing({ gesture: 'setPatrol', person, route: route.toSpliced(Math.min(leg + 1, route.length - 1), 1) });
};

export const WAY_CONTROLS = { exit, turn, door, key, patrol, cutPatrol };
