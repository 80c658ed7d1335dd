import { deferred } from '../ui/deferred';
import { openDialog } from './dialogs';
import type { NameProps } from './FormDialog';

const NameDialog = deferred(async () => ({ default: (await import('./FormDialog')).NameDialog }));

export function askName(props: NameProps): void {
  openDialog(<NameDialog {...props} />);
}
