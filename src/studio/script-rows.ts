import { remembering } from '../../engine/compiler/text/remembering';
import { type KeyedRow, type ListedRow, withKeys } from '../../engine/script/listed-row';
import { sideRows } from '../../engine/script/side-rows';
import { wordCounter } from '../../engine/script/words';
import { sideTextsIn } from '../storage/side-texts';
import type { Sidecar } from '../storage/sidecar';
import type { Project } from './project';

// A project's rows, each under a key that lasts for as long as the project is open.

const wordsIn = wordCounter('en');

type Keying = (rows: readonly ListedRow[]) => readonly KeyedRow[];

function keying(prefix: string): Keying {
  let [last, count]: [readonly KeyedRow[], number] = [[], 0];
  return (rows) => (last = withKeys(last, rows, () => `${prefix} ${++count}`));
}

interface RowKeeper {
  readonly ofStory: Keying;
  readonly ofSideFile: (settings: Sidecar['settings']) => readonly KeyedRow[];
}

export const rowKeeperOf: (project: Project) => RowKeeper = remembering((_: Project): RowKeeper => {
  const keyed = keying('side');
  const listed = (settings: Sidecar['settings']): ListedRow[] =>
    sideRows(sideTextsIn(settings)).map((row) => ({
      ...row,
      words: wordsIn(row.text, true),
      hasCard: false,
      isReferredTo: false,
    }));
  return {
    ofStory: keying('story'),
    ofSideFile: remembering((settings: Sidecar['settings']) => keyed(listed(settings))),
  };
});

/** Every row, once all that is being typed is in. */
export async function currentRows(project: Project): Promise<readonly KeyedRow[] | undefined> {
  await project.drafts.flush();
  const answer = await project.story.ask('script', undefined);
  const { ofStory, ofSideFile } = rowKeeperOf(project);
  return answer && [...ofStory(answer.rows), ...ofSideFile(project.document.getState().sidecar.settings)];
}
