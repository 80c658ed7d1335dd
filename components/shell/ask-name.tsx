import type { Dialogs } from '../../src/studio/dialogs';
import { lazyComponent } from '../ui/lazy';
import type { NameProps } from './FormDialog';

const NameDialog = lazyComponent(async () => ({ default: (await import('./FormDialog')).NameDialog }));

export function askName({ dialogs }: { readonly dialogs: Dialogs }, props: NameProps): void {
  dialogs.open(<NameDialog {...props} />);
}
