import { type JSX, type ReactNode, useState } from 'react';
import type { Refusal } from '../../engine/editing/gesture';
import { Button } from '../ui/parts';

interface Props {
  readonly verb: string;
  readonly isReady: boolean;
  /** A refusal is shown, and leaves the dialog open. */
  readonly onApply: () => Promise<Refusal | undefined>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** The foot of a dialog that previews changes. */
export function ChangeFooter({ verb, isReady, onApply, onClose, children }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  async function apply(): Promise<void> {
    setBusy(true);
    const refusal = await onApply().finally(() => setBusy(false));
    if (refusal) setProblem(`${refusal.refused} Nothing was changed.`);
    else onClose();
  }
  return (
    <>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <footer className="script-footer">
        <div className="row wrap grow">{children}</div>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={!isReady} aria-busy={isBusy} onClick={() => isBusy || void apply()}>
          {verb}
        </Button>
      </footer>
    </>
  );
}
