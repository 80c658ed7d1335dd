import * as v from 'valibot';
import { type Branches, grow, NO_BRANCHES, pathTo } from '../../engine/playtest/branches';
import type { Format } from './format';
import { type LocalRecord, localRecord, type LocalStorage } from './local';

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

const TREE_FIELDS = {
  seed: v.number(),
  seat: Index,
  /** Each command with the number of the one before it. They count from 1, and 0 is the opening. */
  commands: v.array(v.tuple([v.string(), Index])),
  current: Index,
};
type Tree = Pick<v.InferOutput<v.ObjectSchema<typeof TREE_FIELDS, undefined>>, 'commands' | 'current'>;

function isTree({ commands, current }: Tree): boolean {
  return current <= commands.length && commands.every(([, parent], at) => parent <= at);
}

function branchesOf({ commands, current }: Tree, shown: ReadonlySet<number> = new Set()): Branches {
  const twigs = commands.map(([input, parent], at) => ({ input, parent, ...(shown.has(at + 1) && { isShown: true }) }));
  return { twigs: [...NO_BRANCHES.twigs, ...twigs], current };
}

/** Version 1 knew only whether the line being played had been shown. */
function markShownLine(older: Record<string, unknown>): Record<string, unknown> {
  if (!v.is(v.object({ ...TREE_FIELDS, isShown: v.boolean() }), older) || !isTree(older)) return older;
  return { ...older, shown: older.isShown ? pathTo(branchesOf(older)) : [] };
}

const PlayTree = v.pipe(
  v.object({
    ...TREE_FIELDS,
    /** The numbers of the commands that were played for the designer. */
    shown: v.array(Index),
  }),
  v.check((tree) => isTree(tree)),
);
type PlayTree = v.InferOutput<typeof PlayTree>;
const PLAY_TREE: Format<PlayTree> = { schema: PlayTree, migrations: [markShownLine] };

/** All that the first release stored: one line of play, for the project that was played last. */
const LAST_PLACE = {
  schema: v.object({ value: v.object({ project: v.string(), seed: v.number(), inputs: v.array(v.string()) }) }),
  migrations: [],
};

/** Everything that was typed at a project's story, and where play stands in it. */
export interface SavedPlay extends Pick<PlayTree, 'seed' | 'seat'> {
  readonly branches: Branches;
}

/** It is in local storage so that a command typed just before a reload is not lost. */
export function playRecord(local: LocalStorage, project: string): LocalRecord<SavedPlay> {
  const record = localRecord(local, `fretboard.play.${project}`, PLAY_TREE);
  return {
    read() {
      const tree = record.read();
      if (tree) return { seed: tree.seed, seat: tree.seat, branches: branchesOf(tree, new Set(tree.shown)) };
      const place = localRecord(local, 'fretboard.preference.place', LAST_PLACE).read()?.value;
      if (place?.project !== project) return undefined;
      return { seed: place.seed, seat: 1, branches: grow(NO_BRANCHES, place.inputs) };
    },
    write(play) {
      if (!play) return record.write(undefined);
      const { seed, seat, branches } = play;
      const commands = branches.twigs.slice(1).map(({ input, parent }): [string, number] => [input, parent]);
      const shown = branches.twigs.flatMap(({ isShown }, at) => (isShown ? at : []));
      return record.write({ seed, seat, shown, commands, current: branches.current });
    },
  };
}
