import type { Model } from '../analysis/model';
import { Board } from './board';
import type { WorldGraph } from './world/graph';
import { blockByKey } from './world/keys';
import { type Box, boundsOf, frameAround, grown, overlap } from './world/layout/frames';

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
  const extents = new Map(
    graph.regions.map(({ key }) => [
      key,
      boundsOf(board.cards.filter(({ id }) => chainOf(parents.get(id)).includes(key))),
    ]),
  );
  for (const region of graph.regions) {
    const isMember = ({ id }: { id: string }): boolean => chainOf(parents.get(id)).includes(region.key);
    const members = board.cards.filter(isMember);
    if (hidden(region.key) || members.length === 0) continue;
    const levels = Math.max(...members.map(({ id }) => chainOf(parents.get(id)).indexOf(region.key)));
    const pad = (box: Box): Box => grown(box, 22 + levels * 12, 36 + levels * 26);
    // The larger of two regions gives way to the whole of the smaller, so that they never share ground.
    const neighbours = [...extents.values()].filter(
      (box) => areaOf(box) < areaOf(extents.get(region.key)!) && !members.some((card) => overlap(card, box)),
    );
    const ground = frameAround(
      members.map(pad),
      [...board.cards.filter((card) => !isMember(card)), ...neighbours].map((box) => grown(box, 44, 44)),
    );
    board.frames.push(
      board.bind(
        { ...ground, id: region.key, label: region.name, tone: 'world' as const },
        blockByKey(model, region.key),
      ),
    );
  }
}
