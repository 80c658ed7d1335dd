import type { Compilation } from '../../engine/compiler/compilation';
import { convertedContents } from '../storage/converted';
import { download } from '../storage/download';
import type { Contents } from '../storage/files';
import { withoutExtension } from '../storage/paths';
import { writeProjectZip } from '../storage/zip';
import { useDocument } from './document';
import { flushDrafts } from './drafts';
import { currentContents } from './projects/contents';
import { useProject } from './projects/project';
import { noteOutsideCopy } from './projects/saving';

function exported(converted: Compilation): Contents {
  return convertedContents(useProject.getState().files, useDocument.getState().compilation, converted);
}

function downloadContents({ main, files }: Contents): void {
  const story = files.get(main);
  if (story && files.size === 1) download(main, story);
  else download(`${withoutExtension(main)}.zip`, writeProjectZip({ main, files }));
}

/** The whole open project: a `.story` file if that is all it holds, and otherwise a zip. */
export function downloadAsWritten(): void {
  flushDrafts();
  const contents = currentContents();
  downloadContents(contents);
  void noteOutsideCopy(contents);
}

/** A converted story with the project's media and tests. Its arcs are lowered, so it is no copy of the project. */
export function downloadExport(converted: Compilation): void {
  downloadContents(exported(converted));
}

/** The paths that `downloadExport` would give, or with no argument `downloadAsWritten`. The story comes first. */
export function filesInDownload(converted?: Compilation): readonly string[] {
  const { main, files } = converted ? exported(converted) : currentContents();
  return [main, ...[...files.keys()].filter((path) => path !== main).sort()];
}
