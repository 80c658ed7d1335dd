import type { Model } from '../../compiler/analysis/model';
import { roomOf } from '../../compiler/analysis/starting-places';
import type { Entity, Exit } from '../../compiler/program/entity';
import { byId, type EntityId } from '../../compiler/program/ids';
import { spacedKey } from '../../compiler/text/names';
import { type Direction, OPPOSITES } from '../../language/words';
import { pairsAround, pairsOf } from '../pairs';
import type { DoorNote, Link, Stub, Trail, Way } from './graph';
import { keyOfEntity } from './keys';
import { startsLocked } from './marks';
import { transportTrails } from './transport-trails';

function wayId(room: string, direction: Direction): string {
  return `way:${direction}:${room}`;
}

function wayOf(model: Model, room: EntityId, direction: Direction): Way {
  const barriers = byId(model.draft.entities, room).barriers.filter((barrier) => barrier.direction === direction);
  return {
    room: keyOfEntity(model, room),
    direction,
    barriers: barriers.map(({ kind }) => ({ kind })),
  };
}

/** The exit that undoes this one: straight back if there is such, or else the only one between the two rooms. */
function returnOf(entities: readonly Entity[], from: EntityId, exit: Exit): Exit | undefined {
  const between = (a: EntityId, b: EntityId): Exit[] =>
    entities[a]?.exits.filter(({ to, door }) => to === b && door === exit.door) ?? [];
  const backs = between(exit.to, from);
  const straight = backs.find(({ direction }) => direction === OPPOSITES[exit.direction]);
  return straight ?? (backs.length === 1 && between(from, exit.to).length === 1 ? backs[0] : undefined);
}

export function linksOf(model: Model): Link[] {
  const { entities } = model.draft;
  const keyOf = (id: EntityId): string => keyOfEntity(model, id);
  const doorOf = (id: EntityId): DoorNote => {
    const door = byId(entities, id);
    const opener = entities[door.traits.lockable?.key ?? door.traits.openable?.tool ?? -1]?.name;
    return { key: keyOf(id), name: door.name, locked: startsLocked(door), ...(opener && { opener }) };
  };

  const links = new Map<string, Link>();
  const drawn = new Set<Exit>();
  // Written exits go first, so that an inferred one is always a link's way back.
  for (const inferred of [false, true]) {
    entities.forEach((room, from) => {
      for (const exit of room.exits) {
        if (exit.inferred !== inferred || drawn.has(exit) || exit.to === from) continue;
        if (room.kind !== 'room' || entities[exit.to]?.kind !== 'room') continue;
        const found = returnOf(entities, from, exit);
        const back = found && !drawn.has(found) ? found : undefined;
        drawn.add(exit).add(back ?? exit);
        // Conditional exits can share a direction.
        const wanted = wayId(keyOf(from), exit.direction);
        const id = links.has(wanted) ? `${wanted}#${room.exits.indexOf(exit)}` : wanted;
        links.set(id, {
          id,
          out: wayOf(model, from, exit.direction),
          to: keyOf(exit.to),
          ...(back && { back: wayOf(model, exit.to, back.direction) }),
          ...(exit.door !== undefined && { door: doorOf(exit.door) }),
        });
      }
    });
  }
  return [...links.values()];
}

export function stubsOf(model: Model, id: EntityId): Stub[] {
  const { exits, barriers } = byId(model.draft.entities, id);
  const directions = new Set([...barriers, ...exits].flatMap(({ direction }) => direction ?? []));
  return [...directions].flatMap((direction) => {
    const exit = exits.find((way) => way.direction === direction);
    return exit && exit.to !== id
      ? []
      : [{ ...wayOf(model, id, direction), loops: exit !== undefined, isOutside: exit?.isOutside === true }];
  });
}

/** Where each step of a person's goals leads, if they set out from where they start and find others where those start. */
function goalTrails(model: Model): Trail[] {
  const { entities, cast } = model.draft;
  return (cast?.people ?? []).flatMap(({ entity, goals }) =>
    goals.flatMap(({ name, steps }) => {
      const owner = keyOfEntity(model, entity);
      const trails: Trail[] = [];
      let from = roomOf(model, entity);
      for (const step of steps) {
        if (step.kind !== 'goal-move' && step.kind !== 'goal-seek') continue;
        const to = step.room ?? (step.kind === 'goal-seek' ? roomOf(model, step.target) : undefined);
        if (from !== undefined && to !== undefined && from !== to && entities[to]?.kind === 'room') {
          const [index, label] = [trails.length, `${entities[entity]?.name}: ${spacedKey(name)}`];
          const [start, end] = [keyOfEntity(model, from), keyOfEntity(model, to)];
          trails.push({
            id: `goal:${name}:${index}:${owner}`,
            kind: 'goal',
            index,
            owner,
            from: start,
            to: end,
            label,
            site: step.site,
          });
        }
        from = to ?? from;
      }
      return trails;
    }),
  );
}

export function trailsOf(model: Model): Trail[] {
  const { entities } = model.draft;
  const keyOf = (id: EntityId): string => keyOfEntity(model, id);
  const own = entities.flatMap((entity, id) => {
    const owner = keyOf(id);
    const trail = (kind: Trail['kind'], index: number, from: EntityId, to: EntityId, label: string): Trail[] =>
      from !== to && entities[from]?.kind === 'room' && entities[to]?.kind === 'room'
        ? [{ id: `${kind}:${index}:${owner}`, kind, index, owner, from: keyOf(from), to: keyOf(to), label }]
        : [];
    const { route = [], loop = true } = entity.traits.patrol ?? {};
    const legs = loop ? pairsAround(route) : pairsOf(route);
    return [
      ...legs.flatMap(([from, to], leg) => trail('patrol', leg, from, to, entity.name)),
      ...(entity.passages ?? []).flatMap(({ to, patterns }, index) =>
        trail('passage', index, id, to, patterns[0] ?? 'passage'),
      ),
    ];
  });
  return [...own, ...goalTrails(model), ...(model.draft.hasTransport ? transportTrails(model) : [])];
}
