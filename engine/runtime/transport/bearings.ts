import { byId } from '../../compiler/program/ids';
import type { Cell } from '../../compiler/program/transport';
import { COMPASS, NO_BEARING } from '../../language/transport-words';
import type { World } from '../game';
import type { Craft, Sea } from './fleet';

/** Headings, and what the wind makes of them. */

export const turned = (bearing: number, by: number): number => (((bearing + by) % 360) + 360) % 360;

/** From −180 to 179. */
export const offWind = (bearing: number, wind: number): number => turned(bearing, 180 - wind) - 180;

/** Without sails, a diagonal step goes a whole cell each way. */
export function vectorOf(bearing: number, isByCells: boolean): Cell {
  const part = (of: (radians: number) => number): number => {
    // A ship that heads east must not be heading north by a hair.
    const exact = Math.round(of((bearing * Math.PI) / 180) * 1e9) / 1e9;
    return isByCells && bearing % 45 === 0 ? Math.sign(exact) : exact;
  };
  return { x: part(Math.sin), y: part(Math.cos) };
}

/** The nearest of the eight. */
export function pointBetween(from: Cell, to: Cell): (typeof COMPASS)[number] {
  const eighths = Math.round((Math.atan2(to.x - from.x, to.y - from.y) * 4) / Math.PI);
  return byId(COMPASS, (eighths + 8) % 8);
}

/** The turns for a step on its present heading, under some setting of the sails. 0 is stopped. */
export function paceUnderSail(world: World, { vehicle, heading }: Craft, { wind }: Sea, setting: number): number {
  const { sailing, pace } = vehicle;
  if (!sailing) return pace;
  if (world.get(wind) === NO_BEARING) return sailing.calm;
  const angle = Math.abs(offWind(world.get(heading), world.get(wind)));
  return sailing.bands.find(({ least, most }) => least <= angle && angle <= most)?.paces[setting] ?? 0;
}

export const settingOf = (world: World, { sails }: Craft): number => (sails < 0 ? 0 : world.get(sails));
