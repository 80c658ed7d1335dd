import { useEffect, useRef, useState } from 'react';
import { isRefusal, type Outcome } from '../../engine/editing/gesture';
import { holdDraft } from '../../src/studio/drafts';

/** Returning a refusal keeps what was typed, and shows the reason. */
export type Commit<T = string> = (value: T) => Outcome | boolean | void;

export interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onCommit: Commit;
  readonly placeholder?: string;
  /** The label is for screen readers only. */
  readonly bare?: boolean;
  /** Commits on every key, for a form that is only submitted later. */
  readonly live?: boolean;
  readonly autoFocus?: boolean;
  /** Slow work that can be done ahead of a commit, while the typing goes on. */
  readonly rehearse?: (text: string) => Promise<void>;
}

export interface Draft {
  text: string;
  problem?: string;
  type: (text: string) => void;
  commit: (text?: string, keep?: boolean) => void;
  /** Commits what is typed so far, once it is rehearsed. Tells whether more was typed meanwhile. */
  commitSoon: () => Promise<boolean>;
  drop: () => void;
}

export function useDraft({ value, onCommit, live, rehearse }: FieldProps): Draft {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const pending = useRef<string>(undefined);
  const commits = useRef(0);
  const latest = useRef({ onCommit, rehearse });
  useEffect(() => void (latest.current = { onCommit, rehearse }));
  const commit = (text = pending.current, keep = false): void => {
    pending.current = undefined;
    commits.current++;
    const outcome = text === undefined ? undefined : latest.current.onCommit(text);
    const refused = typeof outcome === 'object' && isRefusal(outcome) ? outcome.refused : undefined;
    if (text !== undefined) setProblem(refused);
    if (!keep && (text === undefined ? !problem : !refused)) setDraft(undefined);
  };
  const flush = useRef(commit);
  useEffect(() => void (flush.current = commit));
  useEffect(() => holdDraft(() => flush.current()), []);
  return {
    text: draft ?? value,
    problem,
    commit,
    commitSoon: async () => {
      const [text, before] = [pending.current, commits.current];
      if (text === undefined) return false;
      await latest.current.rehearse?.(text);
      const newest = pending.current;
      // A commit made meanwhile had newer text, which this one must not write over.
      if (commits.current === before) {
        commit(text, true);
        if (newest !== text) pending.current = newest;
      }
      return pending.current !== undefined;
    },
    type: (text) => {
      setDraft((pending.current = text));
      if (live) commit(text, true);
    },
    drop: () => {
      commits.current++;
      setDraft((pending.current = undefined));
      setProblem(undefined);
    },
  };
}
