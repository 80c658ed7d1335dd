import { importFiles } from '../../src/studio/projects/opening';
import { closeDialog, openDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { ClashQuestion } from './ClashQuestion';
import { RestoreBackup } from './RestoreBackup';

/** Takes in files that were opened or dropped, and asks whatever is left to decide. */
export async function openFiles(
  files: readonly File[],
  how: 'opened' | 'dropped',
  showProjects: () => void,
): Promise<void> {
  const { offers = [], clashes = [], isRestored } = (await importFiles(files, how)) ?? {};
  const askAboutBackup = (): void => openDialog(<RestoreBackup offers={offers} onRestored={showProjects} />);
  const goOn = offers.length > 0 ? askAboutBackup : closeDialog;
  if (clashes.length > 0) {
    openDialog(
      <Dialog title="Replace what the project has?" onClose={goOn}>
        <ClashQuestion clashes={clashes} onDone={goOn} />
      </Dialog>,
    );
  } else if (offers.length > 0) askAboutBackup();
  else if (isRestored) showProjects();
}
