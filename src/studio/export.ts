import type { Target } from '../../engine/export/targets';
import { download } from '../storage/download';
import type { Contents } from '../storage/files';
import { baseName, kindOf, withoutExtension } from '../storage/paths';
import { writeProjectZip } from '../storage/zip';
import type { Project } from './project';
import { confirmDownload, startDownload } from './projects/downloads';

/** A lone story leaves as itself, and anything more as a zip. An export is named for its dialect. */
function nameFor({ main, files }: Contents, target?: Target): string {
  const stem = withoutExtension(main);
  return `${stem}${target ? `-chord-${target}` : ''}${files.size === 1 ? main.slice(stem.length) : '.zip'}`;
}

async function downloadContents(contents: Contents, target?: Target): Promise<void> {
  const story = contents.files.get(contents.main);
  download(nameFor(contents, target), story && contents.files.size === 1 ? story : await writeProjectZip(contents));
}

/** The whole project: a `.story` file if that is all it holds, and otherwise a zip. */
export function downloadAsWritten({ document, drafts, notices, saving }: Project): void {
  startDownload(notices, async () => {
    await drafts.flush();
    const contents = document.contents();
    await downloadContents(contents);
    confirmDownload(notices, nameFor(contents));
    await saving.noteOutsideCopy(contents);
  });
}

/** One of the project's files. */
export function downloadFile({ document, drafts, notices }: Project, path: string): void {
  startDownload(notices, async () => {
    await drafts.flush();
    const bytes = document.contents().files.get(path);
    if (bytes) download(baseName(path), bytes);
  });
}

/** A converted story's arcs are lowered, so it is no copy of the project. */
export function downloadExport({ notices }: Project, contents: Contents, target: Target): void {
  startDownload(notices, () => downloadContents(contents, target));
}

export interface DownloadSummary {
  readonly name: string;
  /** The story comes first. */
  readonly paths: readonly string[];
  readonly hasTests: boolean;
}

/** What a download of these files would be. With no target, it is the project as written. */
export function describeDownload(contents: Contents, target?: Target): DownloadSummary {
  const others = [...contents.files.keys()].filter((path) => path !== contents.main).sort();
  return {
    name: nameFor(contents, target),
    paths: [contents.main, ...others],
    hasTests: others.some((path) => kindOf(path) === 'tests'),
  };
}
