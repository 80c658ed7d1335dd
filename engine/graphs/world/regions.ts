import { listIn } from '../../compiler/analysis/analysis';
import type { Card, Frame } from '../board';
import type { Region } from './graph';
import { type Box, boundsOf, frameAround, grown, overlap } from './layout/frames';
import { nameField } from './map-rows';

/** How a map's regions nest, and which of them the designer has collapsed. */
export class Regions {
  private readonly byKey: ReadonlyMap<string | undefined, Region>;

  constructor(
    readonly all: readonly Region[],
    private readonly collapsed: ReadonlySet<string>,
  ) {
    this.byKey = new Map(all.map((region) => [region.key, region]));
  }

  /** A region, and each around it. A story with errors may nest them in a ring. */
  chainFrom(key: string | undefined): Region[] {
    const chain: Region[] = [];
    for (let at = this.byKey.get(key); at && !chain.includes(at); at = this.byKey.get(at.region)) chain.push(at);
    return chain;
  }

  /** The collapsed region whose card stands for all that is in this one. */
  standInFor(key: string | undefined): Region | undefined {
    return this.chainFrom(key).findLast((region) => this.collapsed.has(region.key));
  }
}

/** A card where the designer sees it, and the region that it is directly in. */
export interface Member {
  readonly card: Card;
  readonly region: string | undefined;
}

const areaOf = ({ width, height }: Box): number => width * height;

/** The ground of each region, drawn behind its rooms. */
export function regionFrames(regions: Regions, members: readonly Member[]): Frame[] {
  const inside = new Map<Region, { card: Card; depth: number }[]>(regions.all.map((region) => [region, []]));
  for (const { card, region } of members)
    regions.chainFrom(region).forEach((around, depth) => listIn(inside, around).push({ card, depth }));
  const areas = [...inside].map(([region, held]) => {
    const cards = held.map(({ card }) => card);
    return { region, cards, extent: boundsOf(cards), levels: Math.max(...held.map(({ depth }) => depth)) };
  });

  return areas.flatMap(({ region, cards, extent, levels }): Frame[] => {
    if (regions.standInFor(region.key) || cards.length === 0) return [];
    const pad = (box: Box): Box => grown(box, 22 + levels * 12, 36 + levels * 26);
    // The larger of two regions gives way to the whole of the smaller, so that they never share ground.
    const neighbours = areas
      .map((other) => other.extent)
      .filter((box) => areaOf(box) < areaOf(extent) && !cards.some((card) => overlap(card, box)));
    const [own, reach] = [new Set(cards), grown(pad(extent), 44)];
    const others = [...members.map(({ card }) => card).filter((card) => !own.has(card)), ...neighbours];
    const ground = frameAround(
      cards.map(pad),
      others.filter((box) => overlap(box, reach)).map((box) => grown(box, 44)),
    );
    return [
      {
        ...ground,
        id: region.key,
        label: region.name,
        name: nameField(region.key, region.name),
        tone: 'world',
        holds: 'rooms',
      },
    ];
  });
}
