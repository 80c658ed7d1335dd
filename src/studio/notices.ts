import { create } from 'zustand';

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  /** A notice replaces any other with its id. */
  readonly id: string;
  readonly message: string;
  readonly tone?: 'neutral' | 'success' | 'warning' | 'danger';
  readonly actions?: readonly NoticeAction[];
  /** Only its owner can take it away, once the cause is gone. */
  readonly fixed?: boolean;
}

const MOST_TOASTS = 3;

export const useNotices = create<{ readonly toasts: readonly Notice[]; readonly lasting: readonly Notice[] }>(() => ({
  toasts: [],
  lasting: [],
}));

/** A message that goes away by itself. */
export function toast(message: string, options: Pick<Notice, 'tone' | 'actions'> = {}): void {
  const notice = { id: message, message, ...options };
  useNotices.setState(({ toasts }) => ({ toasts: [...without(toasts, message), notice].slice(-MOST_TOASTS) }));
}

/** A message that stays under the top bar until it is dismissed. */
export function showNotice(notice: Notice): void {
  useNotices.setState(({ lasting }) => ({ lasting: [...without(lasting, notice.id), notice] }));
}

export function dismissNotice(id: string): void {
  useNotices.setState(({ toasts, lasting }) => ({ toasts: without(toasts, id), lasting: without(lasting, id) }));
}

function without(notices: readonly Notice[], id: string): readonly Notice[] {
  return notices.some((notice) => notice.id === id) ? notices.filter((notice) => notice.id !== id) : notices;
}
