import { useEffect, useRef, useState } from 'react';
import { isRefusal, type Outcome } from '../../engine/editing/gesture';
import { holdDraft } from '../../src/store/drafts';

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
}

export function useDraft({ value, onCommit, live }: FieldProps): {
  text: string;
  problem?: string;
  type: (text: string) => void;
  commit: (text?: string, keep?: boolean) => void;
  drop: () => void;
} {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const pending = useRef<string>(undefined);
  const latest = useRef(onCommit);
  useEffect(() => void (latest.current = onCommit));
  const commit = (text = pending.current, keep = false): void => {
    pending.current = undefined;
    const outcome = text === undefined ? undefined : latest.current(text);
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
    type: (text) => {
      setDraft((pending.current = text));
      if (live) commit(text, true);
    },
    drop: () => {
      setDraft((pending.current = undefined));
      setProblem(undefined);
    },
  };
}
