import { type Arrival, importFiles } from '../../src/studio/projects/importing';
import type { Studio } from '../../src/studio/studio';
import { importTables, isTableFile } from '../script/commands';
import { Dialog } from '../ui/Dialog';
import { ClashQuestion } from './ClashQuestion';
import { RestoreBackup } from './RestoreBackup';

/** Takes in files that were opened or dropped, and asks whatever is left to decide. */
export async function openFiles(
  studio: Studio,
  files: readonly File[],
  how: Arrival,
  showProjects: () => void,
): Promise<void> {
  const open = studio.getState().project;
  if (open && files.length > 0 && files.every(isTableFile)) return importTables(open, files);
  const { project, offers = [], clashes = [], isRestored } = (await importFiles(studio, files, how)) ?? {};
  const askAboutBackup = (): void => studio.dialogs.open(<RestoreBackup offers={offers} onRestored={showProjects} />);
  const goOn = offers.length > 0 ? askAboutBackup : studio.dialogs.close;
  if (project && clashes.length > 0) {
    project.dialogs.open(
      <Dialog title="Replace what the project has?" onClose={goOn}>
        <ClashQuestion clashes={clashes} onDone={goOn} />
      </Dialog>,
    );
  } else if (offers.length > 0) askAboutBackup();
  else if (isRestored) showProjects();
}
