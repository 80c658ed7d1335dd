import type { StoryCause } from '../causes/cause';
import type { Causes } from '../causes/causes';
import type { Game, Thing } from '../runtime/game';
import { FETCHING, hasChangingRefusals, hasRuleFor, PUTTING_DOWN, thingsChangedBy } from './map-safety';

/** Whether anything that matters happens by the clock, so that the walk to fetch a thing has a price. */
export function isHurried(
  { program }: Game,
  storyCauses: ReadonlySet<StoryCause>,
  deadlines: ReadonlySet<number>,
): boolean {
  const rules = [program, ...program.traits, ...program.entities].flatMap((owner) => owner.rules);
  const timed = new Set([
    ...rules.filter(({ trigger }) => trigger.kind !== 'action').map(({ site }) => site),
    ...program.sequences.flatMap(({ site, steps }) => (deadlines.has(site) ? [] : steps.map((step) => step.site))),
    ...program.timers.flatMap(({ site, meanwhile }) => [site, meanwhile?.site ?? site]),
  ]);
  return program.hunger?.fatal !== undefined || [...storyCauses].some(({ rule }) => timed.has(rule));
}

/**
 * One room from each set that a player can always walk round freely. A thing left anywhere in such a set is as good as
 * one left anywhere else in it, so the hunt for dead ends need only put things down in these.
 */
export function dropSites(causes: Causes, storyCauses: ReadonlySet<StoryCause>): Set<Thing> {
  const { game } = causes;
  const eventful = new Set([
    ...[...storyCauses].flatMap(({ playerTrigger }) => playerTrigger?.thing ?? []),
    ...thingsChangedBy(causes, storyCauses),
  ]);
  const isQuiet = (thing: Thing): boolean =>
    !eventful.has(thing) && !hasRuleFor(thing, [...FETCHING, ...PUTTING_DOWN]) && !hasChangingRefusals(causes, thing);
  const isPlainRoom = (room: Thing): boolean =>
    !room.needsLight && !room.deadly && isQuiet(room) && !room.regions.some((region) => eventful.has(region));
  const isPlainDoor = (door: Thing | undefined): boolean =>
    !door || (door.locked < 0 && door.traits.openable?.tool === undefined && isQuiet(door));
  const leadsFreely = ({ entity }: Thing, to: Thing): boolean =>
    entity.exits.some(
      (exit) =>
        exit.to === to.id &&
        !exit.while &&
        isPlainDoor(game.things[exit.door ?? -1]) &&
        !entity.barriers.some(({ direction }) => direction === exit.direction),
    );
  const sites = new Set<Thing>();
  const covered = new Set<Thing>();
  for (const first of game.things) {
    if (first.kind !== 'room' || covered.has(first)) continue;
    sites.add(first);
    const set = new Set(isPlainRoom(first) ? [first] : []);
    for (const room of set) {
      covered.add(room);
      for (const next of room.entity.exits.flatMap(({ to }) => game.things[to] ?? []))
        if (isPlainRoom(next) && leadsFreely(room, next) && leadsFreely(next, room)) set.add(next);
    }
  }
  return sites;
}
