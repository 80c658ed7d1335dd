import * as v from 'valibot';
import { type Branches, grow, NO_BRANCHES } from '../../engine/playtest/branches';
import type { Format } from './format';
import { type LocalRecord, localRecord, type LocalStorage } from './local';

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

const PlayTree = v.pipe(
  v.object({
    seed: v.number(),
    seat: Index,
    isShown: v.boolean(),
    /** Each command with the number of the one before it. They count from 1, and 0 is the opening. */
    commands: v.array(v.tuple([v.string(), Index])),
    current: Index,
  }),
  v.check(({ commands, current }) => current <= commands.length && commands.every(([, parent], at) => parent <= at)),
);
type PlayTree = v.InferOutput<typeof PlayTree>;
export const PLAY_TREE: Format<PlayTree> = { schema: PlayTree, migrations: [] };

/** All that the first release stored: one line of play, for the project that was played last. */
const LAST_PLACE = {
  schema: v.object({ value: v.object({ project: v.string(), seed: v.number(), inputs: v.array(v.string()) }) }),
  migrations: [],
};

/** Everything that was typed at a project's story, and where play stands in it. */
export interface SavedPlay extends Pick<PlayTree, 'seed' | 'seat' | 'isShown'> {
  readonly branches: Branches;
}

/** It is in local storage so that a command typed just before a reload is not lost. */
export function playRecord(local: LocalStorage, project: string): LocalRecord<SavedPlay> {
  const record = localRecord(local, `fretboard.play.${project}`, PLAY_TREE);
  return {
    read() {
      const tree = record.read();
      if (tree) {
        const { commands, current, ...rest } = tree;
        const twigs = [...NO_BRANCHES.twigs, ...commands.map(([input, parent]) => ({ input, parent }))];
        return { ...rest, branches: { twigs, current } };
      }
      const place = localRecord(local, 'fretboard.preference.place', LAST_PLACE).read()?.value;
      if (place?.project !== project) return undefined;
      return { seed: place.seed, seat: 1, isShown: false, branches: grow(NO_BRANCHES, place.inputs) };
    },
    write(play) {
      if (!play) return record.write(undefined);
      const { seed, seat, isShown, branches } = play;
      const commands = branches.twigs.slice(1).map(({ input, parent }): [string, number] => [input, parent]);
      return record.write({ seed, seat, isShown, commands, current: branches.current });
    },
  };
}
