import { going } from '../../actions/going';
import { isDown, strike } from '../combat';
import type { Game, Thing, Tick, World } from '../game';
import { messageEvent, sayMessage } from '../narration/phrases';
import { endStory } from '../rules/changes';
import { frameFor } from '../rules/frame';
import { here, holderOf, playerOf } from '../scope';
import { createStream } from '../state/chance';
import { walk } from '../travel';

export const MOVERS = ['patrol', 'follower', 'wanderer', 'guard'] as const;

/** The next rooms that its settings allow, whatever is in the way. */
function roomsOpenTo(world: World, person: Thing): Thing[] {
  const settings = person.traits.patrol ?? person.traits.follower ?? person.traits.wanderer;
  if (!settings || settings['can-move'] === false) return [];
  const { 'forbidden-rooms': forbidden, 'allowed-rooms': allowed } = settings;
  const rooms: Thing[] = [];
  for (const { to } of holderOf(world, person)?.ways.values() ?? [])
    if (to && !forbidden?.includes(to.id) && (allowed?.includes(to.id) ?? true)) rooms.push(to);
  return rooms;
}

/** Says whether the person got there. In Chord 3.3, as in Sharpee, no door, barrier or rule has a say. */
export function goTo(world: World, person: Thing, to: Thing, announces = false): boolean {
  const { program, hooks } = world.game;
  if (!program.conventions.peopleAct) return walk(world, person, to, announces) !== undefined;
  const direction = [...(holderOf(world, person)?.ways ?? [])].find(([, way]) => way.to === to)?.[0];
  return hooks.attempt(world, person, { action: going.name, direction, manner: announces ? undefined : 'unannounced' });
}

const BEHAVIOURS: Readonly<Record<(typeof MOVERS)[number], (game: Game, person: Thing) => Tick>> = {
  patrol: ({ slots, things }, person) => {
    const {
      route = [],
      loop = true,
      'wait-turns': wait = 0,
      'announces-movement': announces,
      site,
    } = person.traits.patrol ?? {};
    const stops = loop ? route : [...route, ...route.slice(1, -1).reverse()];
    const [next, waiting] = ['waypoint', 'waiting'].map((kind) =>
      slots.allocate({ name: `${person.name}.${kind}`, kind, entity: person.id, site }),
    ) as [number, number];
    return (world) => {
      if (world.get(waiting) > 0) return world.set(waiting, world.get(waiting) - 1);
      const goal = things[stops[world.get(next)] ?? -1];
      if (goal && world.get(person.id) !== goal.id && roomsOpenTo(world, person).includes(goal))
        return void goTo(world, person, goal, announces);
      world.set(waiting, wait);
      world.set(next, (world.get(next) + 1) % Math.max(1, stops.length));
    };
  },
  follower: (_, person) => (world) => {
    const room = here(world);
    const from = holderOf(world, person);
    if (
      !from ||
      from === room ||
      !from.entity.exits.some(({ to }) => to === room.id) ||
      !roomsOpenTo(world, person).includes(room)
    )
      return;
    if (goTo(world, person, room, false)) sayMessage(world, 'npc-follows', { speaker: person });
  },
  wanderer: ({ slots }, person) => {
    const {
      'move-chance': percent = 30,
      'announces-movement': announces,
      site = person.entity.site,
    } = person.traits.wanderer ?? {};
    const roll = createStream(slots, `${person.name}.wandering`, site);
    return (world) => {
      const rooms =
        percent >= 100 || (percent > 0 && (world.oracle ? roll(world, 2) === 0 : roll(world, 100) < percent))
          ? roomsOpenTo(world, person)
          : [];
      const to = rooms[roll(world, rooms.length)];
      if (to) goTo(world, person, to, announces ?? to === here(world));
    };
  },
  guard: (_, person) => (world, successes) => {
    const room = here(world);
    if (world.get(person.id) !== room.id) return;
    if (successes.some(({ from }) => from !== room)) sayMessage(world, 'npc-blocks', { speaker: person });
    if (!person.traits.combatant?.hostile) return;
    const player = playerOf(world);
    const damage = strike(world, person, player);
    sayMessage(world, damage > 0 ? 'npc-hits' : 'npc-misses', { speaker: person, damage });
    if (isDown(world, player))
      endStory(
        world,
        'death',
        person.traits.combatant.site,
        undefined,
        frameFor(world),
        messageEvent(world, 'attacking-combat-player-died', undefined, 'ending'),
      );
  },
};

export function peopleTicks(game: Game): Tick[] {
  return game.things.flatMap((person) => {
    const behaviour = MOVERS.find((name) => person.traits[name]);
    if (!behaviour) return [];
    const tick = BEHAVIOURS[behaviour](game, person);
    return [
      (world, successes) => void (person.id !== world.player && !isDown(world, person) && tick(world, successes)),
    ];
  });
}
