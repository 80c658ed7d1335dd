import { type JSX, useLayoutEffect, useRef, useState } from 'react';
import type { Locale } from '../../engine/compiler/program/program';
import { pageSays } from '../../engine/wordings/page';
import { Button } from '../ui/Button';

/** A command to send, or something to do, which may lead to a further choice. */
export type Next = string | (() => Choice | void);

export interface Choice {
  readonly title: string;
  readonly offers: readonly (readonly [label: string, next: Next, about?: string])[];
}

interface Props {
  readonly first: Choice;
  readonly locale: Locale | undefined;
  readonly send: (input: string) => void;
  readonly onClose: () => void;
}

/** A modal `dialog` holds the focus, closes on Escape, and gives the focus back. */
export function MenuSheet({ first, locale, send, onClose }: Props): JSX.Element {
  const [trail, setTrail] = useState([first]);
  const dialog = useRef<HTMLDialogElement>(null);
  const { title, offers } = trail.at(-1) ?? first;
  const close = (): void => {
    dialog.current?.close();
    onClose();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.offers *')?.focus();
  }, [trail]);
  const pick = (next: Next): void => {
    const further = typeof next === 'string' ? send(next) : next();
    if (further) setTrail([...trail, further]);
    else close();
  };
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div className="row">
        <h2 className="grow prose">{title}</h2>
        {trail.length > 1 && (
          <Button look="quiet" onClick={() => setTrail(trail.slice(0, -1))}>
            {pageSays(locale, 'back')}
          </Button>
        )}
        <Button look="quiet" onClick={close}>
          {pageSays(locale, 'close')}
        </Button>
      </div>
      <div key={trail.length} className="offers">
        {offers.map(([label, next, about], at) => (
          <Button key={at} title={about} onClick={() => pick(next)}>
            {label}
          </Button>
        ))}
      </div>
    </dialog>
  );
}
