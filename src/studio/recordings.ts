import { counted, quote } from '../../engine/compiler/text/wording';
import { remembering } from '../../engine/compiler/text/remembering';
import { withLines } from '../../engine/playtest/branches';
import type { Recording } from '../../engine/rewards/recording';
import type { Bundle } from '../storage/bundle';
import { type Bytes, sameBytes } from '../storage/files';
import { explain, refuse } from '../storage/format';
import { checkLimits } from '../storage/limits';
import { baseName, freePath, kindOf, safeFileName } from '../storage/paths';
import { isOfStory, readRecording } from '../storage/recordings';
import { pacingFor } from './pacing';
import type { Project } from './project';

/** Real players' playthroughs, which a project keeps among its files. */

export interface KeptRecording {
  readonly path: string;
  readonly name: string;
  /** None for a file that cannot be read, which has a `problem`. */
  readonly recording: Recording | undefined;
  readonly problem: string | undefined;
}

const FOLDER = 'playthroughs/';
const nameOf = (path: string): string => baseName(path).replace(/\.playthrough|\.json$/gi, '');
const readOnce = remembering((bytes: Bytes) => readRecording(bytes));

export const recordingsIn: (others: Bundle['others']) => readonly KeptRecording[] = remembering(
  (others: Bundle['others']) =>
    [...others]
      .filter(([path]) => kindOf(path) === 'playthrough')
      .map(([path, bytes], at) => {
        const reading = readOnce(bytes);
        // A game names the file after itself, which says nothing of who played.
        const isUnnamed = !reading.fault && nameOf(path).startsWith(safeFileName(reading.value.story.title));
        return {
          path,
          name: isUnnamed ? `Player ${at + 1}` : nameOf(path),
          recording: reading.fault ? undefined : reading.value,
          problem: reading.fault && `It ${reading.reason}.`,
        };
      }),
);

/**
 * A recording's first commands, for the pane. A published game understands none of the pane's own, such as `/set` and
 * `@2`, so those are left out.
 */
export function inputsIn({ commands }: Recording, steps = Infinity): string[] {
  return commands.slice(0, steps).flatMap(({ input }) => (/^\s*([/@]|$)/.test(input) ? [] : input));
}

/** Adds playthroughs to the project as one step of undo, and to the branch tree. Gives a sentence for each that is refused. */
export async function addRecordings(project: Project, picked: ReadonlyMap<string, Bytes>): Promise<string[]> {
  const { document, story, edits, play, history, notices, workspace } = project;
  const identity = await story.ask('storyIdentity', undefined);
  const files = new Map(document.contents().files);
  const [problems, added] = [[] as string[], new Map<string, Recording>()];
  for (const [name, bytes] of picked) {
    try {
      const reading = readRecording(bytes);
      if (reading.fault) refuse(`It ${reading.reason}.`);
      const { value } = reading;
      if (identity && !isOfStory(value, identity))
        refuse(`It is a playthrough of ${quote(value.story.title)}, and the open story is ${quote(identity.title)}.`);
      if ([...files.values()].some((other) => sameBytes(other, bytes))) {
        notices.toast(`${quote(name)} is in the project already.`);
        continue;
      }
      checkLimits(
        'With it the project',
        [...files.values(), bytes].map(({ length }) => length),
      );
      const path = freePath(`${FOLDER}${safeFileName(`${nameOf(name)}.playthrough.json`)}`, files.keys());
      files.set(path, bytes);
      added.set(path, value);
    } catch (error) {
      problems.push(`${quote(name)} was not added. ${explain(error)}`);
    }
  }
  if (added.size === 0) return problems;
  edits.writeFiles(
    [...added.keys()].map((path) => [path, files.get(path)]),
    'Add playthroughs',
  );
  const lines = [...added.values()].flatMap((one) =>
    one.isPartial ? [] : [inputsIn(one).map((input) => ({ input, isShown: true }))],
  );
  play.setState(({ branches }) => ({ branches: withLines(branches, lines) }));
  pacingFor(project).setState({ showsChart: true });
  workspace.showView('scores');
  history.toast(`${counted(added.size, 'playthrough')} joined the pacing chart and the branches.`, 'success');
  return problems;
}
