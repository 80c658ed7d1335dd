import type { QueryContext } from '../service/context';
import { type Coverage, currentPlay, type Marks, marksOn } from './marks';
import { sendBoard, type SentBoard } from './sent-board';
import { afloatInPlay } from './world/afloat';
import { drawMap, type MapOptions } from './world/board';
import { mapPlan } from './world/map-plan';
import { statesInPlay } from './world/states';

function mapBoard({ story }: QueryContext, options: MapOptions): SentBoard {
  return sendBoard(story, drawMap(story.model, options));
}

function mapMarks(context: QueryContext, { coverage }: { readonly coverage?: Coverage }): Marks {
  const { model } = context.story;
  const [{ nodes, rooms }, playing] = [mapPlan(model), currentPlay(context)];
  return marksOn(context, nodes, coverage, {
    isMap: true,
    inPlay: playing && new Map([...statesInPlay(model, playing.world), ...afloatInPlay(model, playing.world)]),
    testable: coverage && new Set(rooms.map(({ card }) => card.id)),
  });
}

export const MAP_QUERIES = { mapBoard, mapMarks };
