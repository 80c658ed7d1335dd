import { X } from 'lucide-react';
import { type JSX, useEffect } from 'react';
import { dismissNotice, type Notice, useNotices } from '../../src/studio/notices';
import { Button, IconButton } from '../ui/parts';

const TOAST_MS = 6000;

function Message({ notice, fades }: { readonly notice: Notice; readonly fades: boolean }): JSX.Element {
  const { id, message, tone = 'neutral', actions = [], fixed } = notice;
  useEffect(() => {
    const timer = fades ? setTimeout(dismissNotice, TOAST_MS, notice.id) : undefined;
    return () => clearTimeout(timer);
  }, [notice, fades]);
  return (
    <div className={`notice row tone-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <span className="grow">{message}</span>
      {actions.map(({ label, run }) => (
        <Button
          key={label}
          look="small"
          onClick={() => {
            if (fades) dismissNotice(id);
            run();
          }}
        >
          {label}
        </Button>
      ))}
      {!fixed && <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />}
    </div>
  );
}

export function Notices(): JSX.Element {
  const { lasting, toasts } = useNotices();
  return (
    <section aria-label="Notices">
      {lasting.map((notice) => (
        <Message key={notice.id} notice={notice} fades={false} />
      ))}
      <div className="toasts stack">
        {toasts.map((notice) => (
          <Message key={notice.id} notice={notice} fades />
        ))}
      </div>
    </section>
  );
}
