import { PICKING_UP } from '../actions';
import { going } from '../actions/going';
import { settingCourse } from '../actions/setting-course';
import { steering } from '../actions/steering';
import { waiting } from '../actions/waiting';
import { endingsOf } from '../audit/goals';
import type { Turn } from '../audit/lists';
import { GETTING_OUT } from '../causes/stock';
import { milestoneId } from '../chart/milestones';
import { foldName } from '../compiler/text/names';
import type { Command } from '../runtime/command';
import type { Game, Thing } from '../runtime/game';
import type { Route, Step } from './route';

/** A part of a route that ends in a milestone. */
export interface Leg {
  /** As the chart names it, so that it follows a rename. */
  readonly id: string;
  readonly steps: Route;
  readonly room: Thing;
  /** The first of its commands that is more than travel. */
  readonly deed: Command | undefined;
}

export const isWalk = ([command]: Turn): boolean => command?.action === going.name;

export const isWait = ([command]: Turn): boolean => command?.action === waiting.name;

export const isOrder = ([command]: Turn): boolean =>
  command?.action === steering.name || command?.action === settingCourse.name;

const isTravel = ({ turn }: Step): boolean =>
  isWalk(turn) || isWait(turn) || isOrder(turn) || GETTING_OUT.some(({ name }) => name === turn[0]?.action);

function idOf({ things }: Game, { action, noun, second, text, slots }: Command): string {
  const thing = things[noun ?? -1];
  if (!thing) return `action:${foldName(action)}#do`;
  if (action === PICKING_UP.name) return milestoneId.get(thing);
  const about =
    !slots && thing.kind === 'person' && text !== undefined ? (things[second ?? -1]?.entity ?? text) : undefined;
  return about === undefined ? milestoneId.act(thing, action) : milestoneId.ask(thing, about);
}

/** Travel that doubles back must be for the sake of the room in which it turns. */
function turningPoint(travel: Route): number {
  const seen = new Set(travel.slice(0, 1).map(({ from }) => from));
  return travel.findIndex(({ from, to }) => from !== to && seen.size === seen.add(to).size);
}

function firstLeg(game: Game, route: Route): Leg | undefined {
  const deedAt = route.findIndex((step) => !isTravel(step));
  const travel = deedAt < 0 ? route : route.slice(0, deedAt);
  const turnsAt = turningPoint(travel);
  const [first] = route.slice(travel.length);
  const [deed] = first?.turn ?? [];
  if (first && deed && turnsAt < 0) {
    // To unlock a door and open it is one milestone, but each thing that is said is its own.
    const carriesOn = ({ turn: [next] }: Step): boolean =>
      next?.noun === deed.noun &&
      (deed.noun !== undefined || next?.action === deed.action) &&
      (deed.text ?? next?.text) === undefined;
    const end = route.findIndex((step, at) => at > deedAt && !carriesOn(step));
    return { id: idOf(game, deed), steps: end < 0 ? route : route.slice(0, end), room: first.from, deed };
  }
  const steps = turnsAt < 0 ? travel : travel.slice(0, turnsAt);
  const last = steps.at(-1);
  if (!last) return undefined;
  const ending =
    last.endingSite === undefined ? undefined : endingsOf(game).find(({ site }) => site === last.endingSite);
  const id = ending ? milestoneId.ending(ending.phrase ?? undefined, ending.kind) : milestoneId.reach(last.to);
  return { id, steps, room: last.to, deed: undefined };
}

export function legsOf(game: Game, route: Route): Leg[] {
  const leg = firstLeg(game, route);
  return leg ? [leg, ...legsOf(game, route.slice(leg.steps.length))] : [];
}
