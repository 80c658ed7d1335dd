import type { Bundle } from '../../storage/bundle';
import { download } from '../../storage/download';
import { explain } from '../../storage/format';
import { withoutExtension } from '../../storage/paths';
import type { ProjectDocument } from '../document/document';
import type { Drafts } from '../drafts';
import { fetchAfterFirstScreen } from '../lazy';
import type { NoticeAction, Notices } from '../notices';
import type { Saving } from './saving';

export { download };

interface Parts {
  readonly document: ProjectDocument;
  readonly drafts: Drafts;
  readonly notices: Notices;
  readonly saving: Saving;
}

const loadZip = (): Promise<typeof import('../../storage/zip')> => import('../../storage/zip');
fetchAfterFirstScreen(loadZip);

export function confirmDownload(notices: Notices, name: string): void {
  notices.toast(`“${name}” is downloading. It leaves History out: a backup has that too.`, { tone: 'success' });
}

/** For a button, which has nobody to tell of a failure but the designer. */
export function startDownload(notices: Notices, work: () => Promise<void>): void {
  work().catch((error: unknown) =>
    notices.toast(`The download could not be made. ${explain(error)}`, { tone: 'danger' }),
  );
}

export async function downloadProject({ document, drafts, notices, saving }: Parts): Promise<void> {
  await drafts.flush();
  const contents = document.contents();
  const name = `${withoutExtension(contents.main)}.zip`;
  const { writeProjectZip } = await loadZip();
  download(name, await writeProjectZip(contents));
  confirmDownload(notices, name);
  void saving.noteOutsideCopy(contents);
}

/** The way out that a notice offers when work cannot be stored. */
export function downloadAction(find: () => Parts | undefined): NoticeAction {
  return {
    label: 'Download the project',
    run() {
      const project = find();
      if (project) startDownload(project.notices, () => downloadProject(project));
    },
  };
}

/** Whether the story's own file is all that the project holds. It is quick, whatever the story's size. */
export function isOneFile({ sources, others, sidecar, sidecarBytes }: Bundle): boolean {
  const { layout, settings, notes } = sidecar;
  return sources.files.size === 1 && !sidecarBytes && [others, layout, settings, notes].every(({ size }) => size === 0);
}
