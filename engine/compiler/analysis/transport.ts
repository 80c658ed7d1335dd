import { bearingOf, NO_BEARING, PUSHING } from '../../language/transport-words';
import type { Kind } from '../../language/words';
import type { Entity } from '../program/entity';
import type { Admission, Expanse, PushRoute } from '../program/transport';
import { childOf, childrenOf, type Hole, itemsOf, type Node } from '../syntax/tree';
import { type Analysis, present } from './analysis';
import { lowerHoles } from './conditions';
import { resolveEntity } from './entity-names';
import { isPlayedKind } from './kinds';
import { lowerInlineProse } from './phrases';
import { lineIn, lowerVehicle } from './vehicles';

/** What an entity's block says of vehicles, expanses and pushing. */

export const DEFAULT_SIZE = { width: 8, height: 6 } as const;

function windOf(analysis: Analysis, create: Node): number {
  const { direction, degrees } = lineIn(analysis, create, 'wind') ?? {};
  if (direction) return bearingOf(direction);
  return degrees === undefined ? NO_BEARING : ((degrees % 360) + 360) % 360;
}

function lowerExpanse(analysis: Analysis, create: Node): Expanse {
  const { width, height } = lineIn(analysis, create, 'size') ?? DEFAULT_SIZE;
  const landmarks = childrenOf(childOf(create, 'landmarks'), 'landmark').flatMap((row) => {
    const holes = lowerHoles(analysis, row);
    return holes ? { site: analysis.site(row), ...holes } : [];
  });
  return {
    site: analysis.site(childOf(create, 'size') ?? create),
    width: Math.max(1, width),
    height: Math.max(1, height),
    landmarks,
    visibility: lineIn(analysis, create, 'visibility')?.units,
    drift: lineIn(analysis, create, 'drift')?.turns,
    wind: windOf(analysis, create),
  };
}

export function admissionOf(analysis: Analysis, line: Node, list: Hole | undefined): Admission | undefined {
  if (!list) return undefined;
  const vehicles = itemsOf(list).filter(({ text }) => text !== PUSHING);
  return {
    site: analysis.site(line),
    vehicles: present(vehicles.map((item) => resolveEntity(analysis, item, line, ['vehicle']))),
    pushing: vehicles.length < itemsOf(list).length,
  };
}

function pushRoutesOf(analysis: Analysis, block: Node | undefined): PushRoute[] | undefined {
  if (!block) return undefined;
  return childrenOf(block, 'push-between', 'push-from').flatMap((row) => {
    const [holes, site] = [lowerHoles(analysis, row), analysis.site(row)];
    if (!holes) return [];
    const { from, to } = holes;
    return [{ site, from, to }, ...(row.form === 'push-between' ? [{ site, from: to, to: from }] : [])];
  });
}

type Transport = Pick<Entity, 'vehicle' | 'expanse' | 'admits' | 'pushRoutes' | 'sight' | 'seenFromAfar'>;

/** Nothing for most entities, which are spared the look for each line. */
export function lowerTransport(analysis: Analysis, create: Node, written: Kind): Transport | undefined {
  const isSpecial = (written === 'vehicle' || written === 'expanse') && isPlayedKind(analysis, create);
  if (!isSpecial && !create.children.some(({ row }) => row.from === '4.1')) return undefined;
  const [admits, afar] = [childOf(create, 'admits'), childOf(create, 'seen-from-afar')];
  return {
    vehicle: isSpecial && written === 'vehicle' ? lowerVehicle(analysis, create) : undefined,
    expanse: isSpecial && written === 'expanse' ? lowerExpanse(analysis, create) : undefined,
    admits: admits && admissionOf(analysis, admits, admits.holes.admits),
    pushRoutes: pushRoutesOf(analysis, childOf(create, 'pushing-block')),
    sight: lineIn(analysis, create, 'sight')?.units,
    seenFromAfar: afar?.holes.text && lowerInlineProse(analysis, afar, afar.holes.text),
  };
}

export function hasTransport({ vehicle, expanse, pushRoutes, admits, exits }: Entity): boolean {
  return (vehicle ?? expanse ?? pushRoutes ?? admits) !== undefined || exits.some((exit) => exit.admits);
}
