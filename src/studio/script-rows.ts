import { remembering } from '../../engine/compiler/text/remembering';
import { type KeyedRow, type ListedRow, withKeys } from '../../engine/script/listed-row';
import { sideRows } from '../../engine/script/side-rows';
import { wordCounter } from '../../engine/script/words';
import { sideTextsIn } from '../storage/side-texts';
import type { Sidecar } from '../storage/sidecar';
import type { Project } from './project';

// A project's rows, each under a key that lasts for as long as the project is open.

const wordsIn = wordCounter('en');

type PageReader = (pages: readonly string[]) => readonly KeyedRow[];

/** Only the pages that differ from the last ones are read, and their rows matched with those that they replace. */
function pageReader(prefix: string): PageReader {
  let [last, count]: [{ json: string; rows: readonly KeyedRow[] }[], number] = [[], 0];
  return (pages) => {
    const kept = pages.map((json, at) => (last[at]?.json === json ? last[at] : undefined));
    const fresh = pages.map((json, at): ListedRow[] => (kept[at] ? [] : JSON.parse(json)));
    const replaced = last.flatMap(({ rows }, at) => (kept[at] ? [] : rows));
    const keyed = withKeys(replaced, fresh.flat(), () => `${prefix} ${++count}`);
    last = pages.map((json, at) => kept[at] ?? { json, rows: keyed.splice(0, fresh[at]?.length) });
    return last.flatMap(({ rows }) => rows);
  };
}

function listedSideRows(settings: Sidecar['settings']): ListedRow[] {
  return sideRows(sideTextsIn(settings)).map((row) => ({
    ...row,
    words: wordsIn(row.text, true),
    hasCard: false,
    isReferredTo: false,
  }));
}

interface RowKeeper {
  readonly ofStory: PageReader;
  readonly ofSideFile: (settings: Sidecar['settings']) => readonly KeyedRow[];
}

export const rowKeeperOf: (project: Project) => RowKeeper = remembering((_: Project): RowKeeper => {
  const readSide = pageReader('side');
  return {
    ofStory: pageReader('story'),
    ofSideFile: remembering((settings: Sidecar['settings']) => readSide([JSON.stringify(listedSideRows(settings))])),
  };
});

/** Every row, once all that is being typed is in. */
export async function currentRows(project: Project): Promise<readonly KeyedRow[] | undefined> {
  await project.drafts.flush();
  const answer = await project.story.ask('script', undefined);
  const { ofStory, ofSideFile } = rowKeeperOf(project);
  return answer && [...ofStory(answer.pages), ...ofSideFile(project.document.getState().sidecar.settings)];
}
