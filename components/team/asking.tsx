import { type JSX, useEffect, useEffectEvent, useState } from 'react';
import type { Refusal } from '../../engine/editing/gesture';
import { messageOf } from '../../src/studio/team/sharing';

export interface Asking {
  readonly isBusy: boolean;
  /** Why the last request failed, ready to show. */
  readonly problem: JSX.Element | undefined;
  readonly run: (work: () => Promise<unknown>) => void;
}

export const refusalOf = (error: unknown): Refusal => ({ refused: messageOf(error) });

/** A dialog's requests to the server, beginning with `first`. */
export function useAsking(first?: () => Promise<unknown>): Asking {
  const [{ isBusy, reason }, setState] = useState<{ isBusy: boolean; reason?: string }>({ isBusy: false });
  function run(work: () => Promise<unknown>): void {
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, reason: messageOf(error) }),
    );
  }
  const begin = useEffectEvent(() => first?.().catch((error) => setState({ isBusy: false, reason: messageOf(error) })));
  useEffect(() => void begin(), []);
  const problem = reason ? (
    <p className="problem" role="alert">
      {reason}
    </p>
  ) : undefined;
  return { isBusy, problem, run };
}
