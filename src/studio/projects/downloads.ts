import type { Bundle } from '../../storage/bundle';
import { download } from '../../storage/download';
import { withoutExtension } from '../../storage/paths';
import { writeSidecar } from '../../storage/sidecar';
import type { ProjectDocument } from '../document/document';
import type { Drafts } from '../drafts';
import { lazyModule } from '../lazy';
import type { Notices } from '../notices';
import type { Saving } from './saving';

export { download };

interface Parts {
  readonly document: ProjectDocument;
  readonly drafts: Drafts;
  readonly notices: Notices;
  readonly saving: Saving;
}

export const DOWNLOAD_LABEL = 'Download the project';
const withZip = lazyModule(() => import('../../storage/zip'));

export function confirmDownload(notices: Notices, name: string): void {
  notices.toast(`“${name}” is downloading. It leaves History out: a backup has that too.`, { tone: 'success' });
}

export function downloadProject({ document, drafts, notices, saving }: Parts): void {
  drafts.flush();
  const contents = document.contents();
  withZip({ notices }, ({ writeProjectZip }) => {
    const name = `${withoutExtension(contents.main)}.zip`;
    download(name, writeProjectZip(contents));
    confirmDownload(notices, name);
    void saving.noteOutsideCopy(contents);
  });
}

/** Whether the story's own file is all that the project holds. It is quick, whatever the story's size. */
export function isOneFile({ sources, others, sidecar, sidecarBytes }: Bundle): boolean {
  return sources.files.size === 1 && others.size === 0 && !writeSidecar(sidecar, sidecarBytes);
}
