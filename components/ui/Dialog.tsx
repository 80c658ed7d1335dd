import { Dialog as Modal } from 'radix-ui';
import type { JSX, ReactNode } from 'react';

interface DialogProps {
  readonly title: string;
  readonly about?: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, about, wide, onClose, children }: DialogProps): JSX.Element {
  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Portal>
        {/* The library’s overlay locks the page’s scrolling, which restyles every element. This page never scrolls. */}
        <div className="scrim" />
        <Modal.Content
          className={`dialog nokey${wide ? ' wide' : ''}`}
          {...(about ? {} : { 'aria-describedby': undefined })}
          onInteractOutside={(event) => {
            if (event.target instanceof Element && event.target.closest('.toasts')) event.preventDefault();
          }}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Modal.Title>{title}</Modal.Title>
          {about && <Modal.Description className="muted">{about}</Modal.Description>}
          {children}
        </Modal.Content>
      </Modal.Portal>
    </Modal.Root>
  );
}
