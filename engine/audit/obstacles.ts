import { nameOf } from '../causes/words';
import type { Site } from '../compiler/program/ids';
import { capitalize } from '../compiler/text/names';
import { grouped } from '../compiler/text/wording';
import type { Link } from './because/link';
import type { Explorer } from './explorer';
import { rulesByName } from './rule-names';

const MOST_OBSTACLES = 5;

/** What turned the searches back most often, and never once let them by. */
export function obstaclesOf({ experience, game, reached }: Explorer): Link[] {
  const refusals = new Map<Site, { count: number; line: Site }>();
  for (const space of experience)
    for (const [rule, { count, line }] of space.refusals)
      refusals.set(rule, { line, count: count + (refusals.get(rule)?.count ?? 0) });
  const hasBeenIn = (room: { entity: { site: Site } } | undefined): boolean =>
    reached.possible.has(`site ${room?.entity.site}`);
  const ways = new Map(
    game.things.flatMap((room) =>
      [...room.ways].flatMap(([direction, { to, barriers }]) =>
        to && !hasBeenIn(to)
          ? barriers.map(({ site }) => [site, `the way ${direction} from ${nameOf(game, room)}`] as const)
          : [],
      ),
    ),
  );
  const met = [...refusals]
    .filter(([rule]) => !experience.some(({ fired }) => fired.has(rule)))
    .sort(([, a], [, b]) => b.count - a.count)
    .flatMap(([rule, { count, line }]) => {
      const doing = rulesByName(game).get(rule);
      const what = doing ? `the rule for ${doing}` : ways.get(rule);
      return what ? { message: `${capitalize(what)} refused ${grouped(count)} times.`, site: line } : [];
    });
  const doors = game.things.flatMap((door) => {
    const sides = door.entity.sides?.map((id) => hasBeenIn(game.things[id])) ?? [];
    return sides.includes(true) && sides.includes(false)
      ? { message: `No play got through ${nameOf(game, door)}.`, site: door.entity.site }
      : [];
  });
  return [...met, ...doors].slice(0, MOST_OBSTACLES);
}
