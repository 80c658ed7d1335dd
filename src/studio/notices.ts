import { createStore, type StoreApi } from 'zustand';
import { explain } from '../storage/format';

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

export type ToastOptions = Pick<Notice, 'tone' | 'actions'>;

export interface NoticesState {
  readonly toasts: readonly Notice[];
  readonly lasting: readonly Notice[];
}

/** The studio has one of these, and each project its own, which ends with it. */
export interface Notices extends StoreApi<NoticesState> {
  /** A message that goes away by itself. */
  toast(message: string, options?: ToastOptions): void;
  /** A message that stays under the top bar until it is dismissed. */
  show(notice: Notice): void;
  dismiss(id: string): void;
  /** Does some work, and tells the designer of anything that goes wrong, in a notice that stays. */
  reportErrors<T>(work: () => Promise<T>): Promise<T | undefined>;
}

const MOST_TOASTS = 3;
/** The id of the notice that `reportErrors` shows. */
export const ERROR_NOTICE = 'error';

function without(notices: readonly Notice[], id: string): readonly Notice[] {
  return notices.some((notice) => notice.id === id) ? notices.filter((notice) => notice.id !== id) : notices;
}

export function createNotices(): Notices {
  const store = createStore<NoticesState>(() => ({ toasts: [], lasting: [] }));
  const show = (notice: Notice): void =>
    store.setState(({ lasting }) => ({ lasting: [...without(lasting, notice.id), notice] }));
  const dismiss = (id: string): void =>
    store.setState(({ toasts, lasting }) => ({ toasts: without(toasts, id), lasting: without(lasting, id) }));
  return {
    ...store,
    show,
    dismiss,
    toast(message, options) {
      const notice = { id: message, message, ...options };
      store.setState(({ toasts }) => ({ toasts: [...without(toasts, message), notice].slice(-MOST_TOASTS) }));
    },
    async reportErrors(work) {
      try {
        dismiss(ERROR_NOTICE);
        return await work();
      } catch (error) {
        show({ id: ERROR_NOTICE, tone: 'danger', message: explain(error) });
        return undefined;
      }
    },
  };
}
