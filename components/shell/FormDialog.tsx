import { type JSX, type ReactNode, useRef, useState } from 'react';
import { Dialog } from '../ui/Dialog';
import { type Commit, reasonFor } from '../ui/draft';
import { TextField } from '../ui/TextField';
import { Button } from '../ui/parts';
import { useStudio } from '../studio/context';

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
  const { dialogs } = useStudio();
  const [problem, setProblem] = useState<string>();
  const isSubmitting = useRef(false);
  const submit = async (): Promise<void> => {
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    const { serial } = dialogs.getState();
    const refused = await reasonFor(onSubmit()).finally(() => (isSubmitting.current = false));
    setProblem(refused);
    if (refused === undefined && dialogs.getState().serial === serial) dialogs.close();
  };
  return (
    <Dialog title={title} about={about} wide={wide} onClose={dialogs.close}>
      <form
        className="stack"
        style={{ gap: 10 }}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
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
          <Button onClick={dialogs.close}>Cancel</Button>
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

export function NameDialog({ label = 'Name', value = '', onSubmit, children, ...rest }: NameProps): JSX.Element {
  const [name, setName] = useState(value);
  return (
    <FormDialog {...rest} onSubmit={() => onSubmit(name)}>
      <TextField label={label} value={name} onCommit={setName} live />
      {children}
    </FormDialog>
  );
}
