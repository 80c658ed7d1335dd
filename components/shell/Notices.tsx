import { X } from 'lucide-react';
import { type JSX, use, useEffect } from 'react';
import { useStore } from 'zustand';
import type { Notice, Notices as NoticeStore } from '../../src/studio/notices';
import { ProjectContext, useStudio } from '../studio/context';
import { Button, IconButton } from '../ui/parts';

const TOAST_MS = 6000;

interface Props {
  readonly store: NoticeStore;
  readonly fades: boolean;
}

function Message({ store: { dismiss }, notice, fades }: Props & { readonly notice: Notice }): JSX.Element {
  const { id, message, tone = 'neutral', actions = [], fixed } = notice;
  useEffect(() => {
    const timer = fades ? setTimeout(dismiss, TOAST_MS, notice.id) : undefined;
    return () => clearTimeout(timer);
  }, [dismiss, notice, fades]);
  return (
    <div className={`notice row tone-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <span className="grow">{message}</span>
      {actions.map(({ label, run }) => (
        <Button
          key={label}
          look="small"
          onClick={() => {
            if (fades) dismiss(id);
            run();
          }}
        >
          {label}
        </Button>
      ))}
      {!fixed && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />}
    </div>
  );
}

function Messages(props: Props): JSX.Element[] {
  const notices = useStore(props.store, ({ toasts, lasting }) => (props.fades ? toasts : lasting));
  return notices.map((notice) => <Message key={notice.id} notice={notice} {...props} />);
}

/** The studio's own notices, and then the open project's. */
export function Notices(): JSX.Element {
  const [studio, project] = [useStudio(), use(ProjectContext)];
  const stores = project ? [studio.notices, project.notices] : [studio.notices];
  const messages = (fades: boolean): JSX.Element[] =>
    stores.map((store, at) => <Messages key={at} store={store} fades={fades} />);
  return (
    <section aria-label="Notices">
      {messages(false)}
      <div className="toasts stack">{messages(true)}</div>
    </section>
  );
}
