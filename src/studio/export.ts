import type { Compilation } from '../../engine/compiler/compilation';
import type { Target } from '../../engine/export/targets';
import { convertedContents } from '../storage/converted';
import { download } from '../storage/download';
import type { Contents } from '../storage/files';
import { kindOf, withoutExtension } from '../storage/paths';
import { writeProjectZip } from '../storage/zip';
import { useDocument } from './document';
import { flushDrafts } from './drafts';
import { currentContents } from './projects/contents';
import { useProject } from './projects/project';
import { confirmDownload, noteOutsideCopy, startDownload } from './projects/saving';

function exported(converted: Compilation): Contents {
  return convertedContents(useProject.getState().files, useDocument.getState().compilation, converted);
}

/** A lone story leaves as itself, and anything more as a zip. An export is named for its dialect. */
function nameFor({ main, files }: Contents, target?: Target): string {
  const stem = withoutExtension(main);
  return `${stem}${target ? `-chord-${target}` : ''}${files.size === 1 ? main.slice(stem.length) : '.zip'}`;
}

async function downloadContents(contents: Contents, target?: Target): Promise<void> {
  const story = contents.files.get(contents.main);
  download(nameFor(contents, target), story && contents.files.size === 1 ? story : await writeProjectZip(contents));
}

/** The whole open project: a `.story` file if that is all it holds, and otherwise a zip. */
export function downloadAsWritten(): void {
  flushDrafts();
  const contents = currentContents();
  const { id } = useProject.getState();
  startDownload(async () => {
    await downloadContents(contents);
    confirmDownload(nameFor(contents));
    if (useProject.getState().id === id) await noteOutsideCopy(contents);
  });
}

/** A converted story with the project's media and tests. Its arcs are lowered, so it is no copy of the project. */
export function downloadExport(converted: Compilation, target: Target): void {
  const contents = exported(converted);
  startDownload(() => downloadContents(contents, target));
}

export interface Parcel {
  readonly name: string;
  /** The story comes first. */
  readonly paths: readonly string[];
  readonly hasTests: boolean;
}

/** What `downloadExport` would give, or with no arguments `downloadAsWritten`. */
export function describeDownload(converted?: Compilation, target?: Target): Parcel {
  const contents = converted ? exported(converted) : currentContents();
  const others = [...contents.files.keys()].filter((path) => path !== contents.main).sort();
  return {
    name: nameFor(contents, target),
    paths: [contents.main, ...others],
    hasTests: others.some((path) => kindOf(path) === 'tests'),
  };
}
