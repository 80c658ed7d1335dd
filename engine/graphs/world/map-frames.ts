import type { Model } from '../../compiler/analysis/model';
import type { Board, Card } from '../board';
import type { WorldGraph } from './graph';
import { blockByKey } from './keys';
import { type Box, boundsOf, frameAround, grown, overlap } from './layout/frames';

/** The ground of each region, drawn behind its rooms. */

export function addFrames(
  board: Board,
  model: Model,
  graph: WorldGraph,
  chainOf: (key: string | undefined) => string[],
  hidden: (key: string | undefined) => string | undefined,
): void {
  const parents = new Map([...graph.rooms, ...graph.regions].map(({ key, region }) => [key, region]));
  const areaOf = ({ width, height }: Box): number => width * height;
  const inside = new Map(graph.regions.map(({ key }) => [key, new Set<Card>()]));
  for (const card of board.cards) for (const key of chainOf(parents.get(card.id))) inside.get(key)!.add(card);
  const extents = new Map([...inside].map(([key, cards]) => [key, boundsOf([...cards])]));
  for (const region of graph.regions) {
    const members = [...inside.get(region.key)!];
    if (hidden(region.key) || members.length === 0) continue;
    const levels = Math.max(...members.map(({ id }) => chainOf(parents.get(id)).indexOf(region.key)));
    const pad = (box: Box): Box => grown(box, 22 + levels * 12, 36 + levels * 26);
    // The larger of two regions gives way to the whole of the smaller, so that they never share ground.
    const neighbours = [...extents.values()].filter(
      (box) => areaOf(box) < areaOf(extents.get(region.key)!) && !members.some((card) => overlap(card, box)),
    );
    const reach = grown(pad(extents.get(region.key)!), 44);
    const others = [...board.cards.filter((card) => !inside.get(region.key)!.has(card)), ...neighbours];
    const ground = frameAround(
      members.map(pad),
      others.filter((box) => overlap(box, reach)).map((box) => grown(box, 44)),
    );
    board.frames.push(
      board.bind(
        { ...ground, id: region.key, label: region.name, tone: 'world' as const },
        blockByKey(model, region.key),
      ),
    );
  }
}
