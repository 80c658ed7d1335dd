import { termsOf } from '../../../engine/compiler/analysis/entity-names';
import type { Compilation } from '../../../engine/compiler/compilation';
import { childrenOf, declarationOf, type Node } from '../../../engine/compiler/syntax/tree';
import { type Direction, DIRECTIONS, OPPOSITES } from '../../../engine/language/words';
import { type Cases, entityIn, nameOf, nodesIn, phrasesSaidOnlyBy, type Places, spansOfPhrases } from './places';

const COMPASS = DIRECTIONS.slice(0, 8);

const holderIn = (after: Compilation, name: string) => nameOf(after, entityIn(after, name).place?.holder);
const exitIn = (after: Compilation, room: string, way: Direction) =>
  entityIn(after, room).exits.find(({ direction }) => direction === way);
const leads = (after: Compilation, from: string, way: Direction, to: string) =>
  nameOf(after, exitIn(after, from, way)?.to) === to && nameOf(after, exitIn(after, to, OPPOSITES[way])?.to) === from;
const wayBetween = (from: string, way: Direction, to: string) => [
  `entities/${from}/exits/${way}/`,
  `entities/${to}/exits/${OPPOSITES[way]}/`,
];

/** An exit as it is written, with the exit lines of its far room. */
function anExit({ story, pick, entities }: Places) {
  const { draft, sites } = story.model;
  const ways = entities.flatMap((room) => room.exits.filter(({ inferred }) => !inferred).map((way) => ({ room, way })));
  const { room, way } = pick(ways);
  const [exit, far, door] = [sites[way.site]!, draft.entities[way.to]!, draft.entities[way.door ?? -1]];
  const back = far.exits.find(({ direction, to }) => direction === OPPOSITES[way.direction] && to === room.id);
  const sides = [exit, ...(back ? [sites[back.site]!] : [])];
  const changes = [
    `entities/${room.name}/exits/${way.direction}/`,
    ...(back ? [`entities/${far.name}/exits/${back.direction}/`] : []),
  ];
  return {
    exit,
    room,
    far,
    door,
    direction: way.direction,
    hasReturn: !!back,
    changes,
    rewrites: sides.map(({ head }) => head),
  };
}

/** The lines that say where something is. */
const placeLines = ({ mentions }: Places, thing: Node) =>
  [
    ...childrenOf(thing, 'placement', 'starts-in'),
    ...mentions(thing).flatMap(({ node }) => (node.form === 'possession' || node.form === 'containing' ? [node] : [])),
  ].map(({ head }) => head);

const termLines = (entity: Node) => termsOf(entity).map(({ head }) => head);

export const WORLD_CASES: Cases = {
  addEntity: {
    'in a holder': ({ entity }) => {
      const holder = entity('room', 'container', 'supporter', 'person');
      return {
        intent: { name: 'zither', kind: 'thing', holder: holder.node },
        holds: (after) => holderIn(after, 'zither') === holder.name,
        changes: ['entities/zither/'],
        addsTo: holder.kind === 'person' ? [holder.node] : [],
      };
    },
    'dragged out of a room': ({ entity, pick }) => {
      const [room, direction] = [entity('room'), pick(COMPASS)];
      return {
        intent: { name: 'Zenith', kind: 'room', from: { room: room.node, direction } },
        holds: (after) => leads(after, room.name, direction, 'Zenith'),
        changes: ['entities/Zenith/', `entities/${room.name}/exits/${direction}/`],
        addsTo: [room.node],
      };
    },
  },
  addAlias: {
    'of a thing': ({ entity }) => {
      const { node, name } = entity('thing', 'container', 'supporter', 'door');
      return {
        intent: { thing: node, alias: 'zither' },
        holds: (after) => entityIn(after, name).aliases.includes('zither'),
        changes: [`entities/${name}/aliases`],
        rewrites: childrenOf(node, 'aka').map(({ head }) => head),
        addsTo: [node],
      };
    },
  },
  addScenery: {
    'in a room': ({ entity, pick }) => {
      const [room, isPlural] = [entity('room'), pick([true, false])];
      const name = isPlural ? 'zitherish quizzes' : 'zitherish quiz';
      return {
        intent: { room: room.node, name, isPlural },
        holds: (after) => {
          const { scenery, plural } = entityIn(after, name).traits;
          return holderIn(after, name) === room.name && scenery && !!plural === isPlural;
        },
        changes: [`entities/${name}/`],
      };
    },
  },
  addExit: {
    'to a typed name': ({ entity, pick }) => {
      const [room, direction, to] = [entity('room'), pick(COMPASS), pick(['Zenith', entity('room').name])];
      return {
        intent: { room: room.node, direction, to },
        holds: (after) => leads(after, room.name, direction, to),
        changes: ['entities/Zenith/', ...wayBetween(room.name, direction, to)],
        addsTo: [room.node],
      };
    },
  },
  connectRooms: {
    'any two': ({ entity, pick }) => {
      const [from, to, direction] = [entity('room'), entity('room'), pick(COMPASS)];
      return {
        intent: { from: from.node, to: to.node, direction },
        holds: (after) => leads(after, from.name, direction, to.name),
        changes: wayBetween(from.name, direction, to.name),
        addsTo: [from.node],
      };
    },
  },
  removeExit: {
    'with its door': (at) => {
      const { exit, room, far, door, direction, hasReturn, changes, rewrites } = anExit(at);
      const doorBlock = door ? [at.story.model.sites[door.site]!] : [];
      const users = doorBlock.flatMap(at.mentions).map(({ node }) => node);
      const blocks = [...doorBlock, ...users].map(declarationOf);
      const said = spansOfPhrases(phrasesSaidOnlyBy(at.story, blocks));
      return {
        intent: { exit },
        holds: (after) =>
          !exitIn(after, room.name, direction) && !(hasReturn && exitIn(after, far.name, OPPOSITES[direction])),
        changes: [
          ...changes,
          ...[...doorBlock, ...users.filter(({ form }) => form !== 'exit')].map(at.factsAt),
          ...(door ? ['phrases/', 'scores/'] : []),
        ],
        rewrites: [...rewrites, ...blocks.map(({ span }) => span), ...said],
      };
    },
  },
  turnExit: {
    'to any direction': (at) => {
      const { exit, room, far, hasReturn, changes, rewrites } = anExit(at);
      const direction = at.pick(COMPASS);
      const barriers = [room, far].flatMap(({ site }) => childrenOf(at.story.model.sites[site], 'barrier'));
      return {
        intent: { exit, direction },
        holds: (after) =>
          hasReturn
            ? leads(after, room.name, direction, far.name)
            : nameOf(after, exitIn(after, room.name, direction)?.to) === far.name,
        changes: [
          ...changes,
          ...wayBetween(room.name, direction, far.name),
          ...[room, far].map(({ name }) => `entities/${name}/barriers/`),
        ],
        rewrites: [...rewrites, ...barriers.map(({ head }) => head)],
      };
    },
  },
  setDoor: {
    'a new one, or a new name': (at) => {
      const { exit, room, door, direction, changes, rewrites } = anExit(at);
      const block = door && at.story.model.sites[door.site]!;
      return {
        intent: { exit, name: 'zinc gate' },
        holds: (after) => nameOf(after, exitIn(after, room.name, direction)?.door) === 'zinc gate',
        changes: door ? [] : [...changes, 'entities/zinc gate/'],
        renames: door && ['zinc gate', door.name],
        rewrites: block ? [block.head, ...termLines(block), ...at.mentions(block).map(({ span }) => span)] : rewrites,
      };
    },
  },
  placeThing: {
    'by block or by name': (at) => {
      const [thing, holder] = [at.entity('thing', 'container'), at.entity('room', 'container', 'supporter', 'person')];
      return {
        intent: { thing: thing.node, holder: at.pick([holder.node, holder.name]) },
        holds: (after) => holderIn(after, thing.name) === holder.name,
        changes: [`entities/${thing.name}/place/`, `entities/${thing.name}/alsoIn/`],
        rewrites: placeLines(at, thing.node),
        addsTo: [thing.node, holder.node],
      };
    },
    'out of play': (at) => {
      const thing = at.entity('thing', 'container');
      return {
        intent: { thing: thing.node, holder: '' },
        holds: (after) => !entityIn(after, thing.name).place,
        changes: [`entities/${thing.name}/place/`, `entities/${thing.name}/alsoIn/`],
        rewrites: placeLines(at, thing.node),
      };
    },
    'a room in a region': (at) => {
      const [room, region] = [at.entity('room'), at.entity('region')];
      return {
        intent: { thing: room.node, holder: region.node },
        holds: (after) => nameOf(after, entityIn(after, room.name).region?.entity) === region.name,
        changes: [`entities/${room.name}/region/`],
        rewrites: placeLines(at, room.node),
        addsTo: [room.node, region.node],
      };
    },
  },
  addTerm: {
    'a stock trait': ({ entity, pick }) => {
      const [thing, term] = [entity('thing', 'container'), pick(['pullable', 'lockable'] as const)];
      return {
        intent: { entity: pick([thing.node, thing.name]), term },
        holds: (after) => entityIn(after, thing.name).traits[term],
        changes: [term, 'openable'].map((trait) => `entities/${thing.name}/traits/${trait}/`),
        rewrites: termLines(thing.node),
        addsTo: [thing.node],
      };
    },
    'a new trait': ({ entity }) => {
      const thing = entity('thing', 'person');
      return {
        intent: { entity: thing.node, term: 'Very zany' },
        holds: (after) =>
          entityIn(after, thing.name).storyTraits.some(
            ({ trait }) => after.program!.traits[trait]!.name === 'very-zany',
          ),
        changes: ['traits/very-zany/', `entities/${thing.name}/storyTraits/`],
        rewrites: termLines(thing.node),
        addsTo: [thing.node],
      };
    },
  },
  setTermSetting: {
    'the key of a lock': ({ entities, pick, entity }) => {
      const [lock, key] = [pick(entities.filter(({ traits }) => traits.lockable)), entity('thing')];
      const term = pick(
        nodesIn([lock.node]).filter((it) => it.form === 'trait-use' && it.holes.trait.text === 'lockable'),
      );
      return {
        intent: { term, key: 'key', text: key.name },
        holds: (after) => nameOf(after, entityIn(after, lock.name).traits.lockable?.key) === key.name,
        changes: [`entities/${lock.name}/traits/lockable/`],
        rewrites: [term.head],
      };
    },
    'the capacity of a kind': ({ entity, pick }) => {
      const holder = entity('container', 'supporter');
      const term = pick(termsOf(holder.node).filter(({ form }) => form === 'kind'));
      return {
        intent: { term, key: holder.kind === 'container' ? 'max items' : 'capacity', text: '77' },
        holds: (after) => entityIn(after, holder.name).capacity === 77,
        changes: [`entities/${holder.name}/capacity/`],
        rewrites: [term, ...childrenOf(holder.node, 'capacity')].map(({ head }) => head),
      };
    },
  },
  setKind: {
    'of a thing or a holder': (at) => {
      const { entity, entities, pick } = at;
      const [thing, kind] = [entity('thing', 'container', 'supporter'), pick(['thing', 'container'] as const)];
      const contents = entities.filter(({ place }) => place?.holder === thing.id);
      return {
        intent: { entity: thing.node, kind },
        holds: (after) => entityIn(after, thing.name).kind === kind,
        changes: [
          ...['kind', 'capacity', 'maxWeight'].map((fact) => `entities/${thing.name}/${fact}/`),
          ...contents.map(({ name }) => `entities/${name}/place/`),
        ],
        rewrites: [
          ...termLines(thing.node),
          ...childrenOf(thing.node, 'capacity').map(({ head }) => head),
          ...contents.flatMap(({ node }) => placeLines(at, node)),
        ],
        addsTo: [thing.node],
      };
    },
  },
  addStates: {
    'after those that it has': ({ entity }) => {
      const thing = entity('thing', 'room');
      const lines = childrenOf(thing.node, 'states');
      const known = lines.length > 0 ? thing.states[0]!.names : [];
      return {
        intent: { owner: thing.node, names: 'zany, zoned out' },
        holds: (after) =>
          entityIn(after, thing.name).states[0]!.names.join() === [...known, 'zany', 'zoned-out'].join(),
        changes: [`entities/${thing.name}/states/`],
        rewrites: lines.map(({ head }) => head),
        addsTo: [thing.node],
      };
    },
  },
  setList: {
    aliases: ({ entity, pick }) => {
      const thing = entity('thing', 'room');
      const items = pick([[...thing.aliases, 'zed'], ['zed'], []]);
      return {
        intent: { owner: thing.node, form: 'aka', items },
        holds: (after) => entityIn(after, thing.name).aliases.join() === items.join(),
        changes: [`entities/${thing.name}/aliases/`],
        rewrites: childrenOf(thing.node, 'aka').map(({ head }) => head),
        addsTo: [thing.node],
      };
    },
  },
};
