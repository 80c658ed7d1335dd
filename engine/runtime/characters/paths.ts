import { remembering } from '../../compiler/text/remembering';
import type { Game, Thing } from '../game';

/** Before Chord 4, as in Sharpee, a goal walks an exit either way. */
const neighboursIn = remembering(({ things, program }: Game): Map<Thing, Thing[]> => {
  const neighbours = new Map(things.flatMap((room) => (room.kind === 'room' ? [[room, [] as Thing[]] as const] : [])));
  for (const [room, own] of neighbours)
    for (const { to } of room.ways.values()) {
      if (!to) continue;
      own.push(to);
      if (!program.conventions.peopleAct) neighbours.get(to)?.push(room);
    }
  return neighbours;
});

/** From one room, the first step toward each other, whatever doors and barriers are in the way. */
export const firstStepsIn: (game: Game) => (from: Thing) => ReadonlyMap<Thing, Thing> = remembering((game: Game) =>
  remembering((from: Thing) => {
    const firsts = new Map<Thing, Thing>();
    const visit = (room: Thing, first?: Thing): void => {
      for (const next of neighboursIn(game).get(room) ?? [])
        if (next !== from && !firsts.has(next)) firsts.set(next, first ?? next);
    };
    visit(from);
    for (const [room, first] of firsts) visit(room, first);
    return firsts;
  }),
);
