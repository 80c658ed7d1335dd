import type { Compilation } from '../../engine/compiler/compilation';
import type { Target } from '../../engine/export/targets';
import { convertedContents } from '../storage/converted';
import { download } from '../storage/download';
import type { Contents } from '../storage/files';
import { kindOf, withoutExtension } from '../storage/paths';
import { writeProjectZip } from '../storage/zip';
import type { Project } from './project';
import { confirmDownload } from './projects/downloads';

function exported({ document, story }: Project, converted: Compilation): Contents {
  return convertedContents(document.getState().others, story.current(), converted);
}

/** A lone story leaves as itself, and anything more as a zip. An export is named for its dialect. */
function nameFor({ main, files }: Contents, target?: Target): string {
  const stem = withoutExtension(main);
  return `${stem}${target ? `-chord-${target}` : ''}${files.size === 1 ? main.slice(stem.length) : '.zip'}`;
}

function downloadContents(contents: Contents, target?: Target): void {
  const story = contents.files.get(contents.main);
  download(nameFor(contents, target), story && contents.files.size === 1 ? story : writeProjectZip(contents));
}

/** The whole open project: a `.story` file if that is all it holds, and otherwise a zip. */
export function downloadAsWritten(project: Project): void {
  project.drafts.flush();
  const contents = project.document.contents();
  downloadContents(contents);
  confirmDownload(project.notices, nameFor(contents));
  void project.saving.noteOutsideCopy(contents);
}

/** A converted story with the project's media and tests. Its arcs are lowered, so it is no copy of the project. */
export function downloadExport(project: Project, converted: Compilation, target: Target): void {
  downloadContents(exported(project, converted), target);
}

export interface DownloadSummary {
  readonly name: string;
  /** The story comes first. */
  readonly paths: readonly string[];
  readonly hasTests: boolean;
}

/** What `downloadExport` would give, or with no converted story `downloadAsWritten`. */
export function describeDownload(project: Project, converted?: Compilation, target?: Target): DownloadSummary {
  const contents = converted ? exported(project, converted) : project.document.contents();
  const others = [...contents.files.keys()].filter((path) => path !== contents.main).sort();
  return {
    name: nameFor(contents, target),
    paths: [contents.main, ...others],
    hasTests: others.some((path) => kindOf(path) === 'tests'),
  };
}
