import { type JSX, type ReactNode, useState } from 'react';
import { isRefusal } from '../../engine/editing/gesture';
import { Dialog } from '../ui/Dialog';
import { type Commit } from '../ui/draft';
import { TextField } from '../ui/TextField';
import { Button } from '../ui/parts';
import { closeDialog, useDialog } from './dialogs';

interface FormProps {
  readonly title: string;
  readonly about?: string;
  readonly verb: string;
  readonly wide?: boolean;
  readonly onSubmit: () => ReturnType<Commit>;
  readonly children?: ReactNode;
}

/** A dialog that closes once what it submits has been done, and otherwise says why not. */
export function FormDialog({ title, about, verb, wide, onSubmit, children }: FormProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const submit = (): void => {
    const { serial } = useDialog.getState();
    const outcome = onSubmit();
    if (typeof outcome === 'object' && isRefusal(outcome)) setProblem(outcome.refused);
    else if (useDialog.getState().serial === serial) closeDialog();
  };
  return (
    <Dialog title={title} about={about} wide={wide} onClose={closeDialog}>
      <form
        className="stack"
        style={{ gap: 10 }}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {children}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <footer style={{ flexDirection: 'row-reverse', justifyContent: 'flex-start' }}>
          <Button type="submit" look="primary">
            {verb}
          </Button>
          <Button onClick={closeDialog}>Cancel</Button>
        </footer>
      </form>
    </Dialog>
  );
}

export interface NameProps extends Omit<FormProps, 'onSubmit'> {
  readonly label?: string;
  readonly value?: string;
  readonly onSubmit: Commit;
}

export function NameDialog({ label = 'Name', value = '', onSubmit, ...rest }: NameProps): JSX.Element {
  const [name, setName] = useState(value);
  return (
    <FormDialog {...rest} onSubmit={() => onSubmit(name)}>
      <TextField label={label} value={name} onCommit={setName} live />
    </FormDialog>
  );
}
