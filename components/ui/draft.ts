import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Refusal } from '../../engine/editing/gesture';
import { ProjectContext, useIsReadOnly } from '../studio/context';

type Verdict = Refusal | object | boolean | void;

/** Giving a refusal keeps what was typed, and shows the reason. */
export type Commit<T = string> = (value: T) => Verdict | Promise<Verdict>;

export async function reasonFor(verdict: ReturnType<Commit>): Promise<string | undefined> {
  const given = await verdict;
  return typeof given === 'object' && 'refused' in given ? given.refused : undefined;
}

export interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onCommit: Commit;
  readonly placeholder?: string;
  /** The label is for screen readers only. */
  readonly bare?: boolean;
  /** Commits on every key, for a form that is only submitted later. */
  readonly live?: boolean;
  /** What it commits to is no part of the project, so a comment link can use it too. */
  readonly isPersonal?: boolean;
  readonly autoFocus?: boolean;
  /** It empties after each entry, as for adding to a list. */
  readonly entry?: boolean;
}

export interface Draft {
  readonly text: string;
  readonly problem: string | undefined;
  /** It shows typing that has not been sent, or that was refused. */
  readonly isUnsaved: boolean;
  readonly isReadOnly: boolean;
  readonly type: (text: string) => void;
  /** Commits the given text, or else whatever has been typed since the last commit. */
  readonly commit: (text?: string) => void;
  readonly drop: () => void;
}

/** Has `commit` called when the field goes, and whenever the project needs all that has been typed. */
function useFlushing(commit: () => void, isUnsent: () => boolean): void {
  const project = use(ProjectContext);
  const flush = useEffectEvent(commit);
  const check = useEffectEvent(isUnsent);
  useEffect(() => {
    const release = project?.drafts.hold(
      () => flush(),
      undefined,
      () => check(),
    );
    return () => {
      release?.();
      flush();
    };
  }, [project]);
}

/** What is typed in a line stays in view until the story has it, or until it is dropped. */
export function useDraft({ value, onCommit, live, entry, isPersonal }: FieldProps): Draft {
  const project = use(ProjectContext);
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [isTyped, setIsTyped] = useState(false);
  const uncommitted = useRef<string>(undefined);
  /** Counts keys and commits, so that a late verdict does not touch what was typed after it. */
  const acts = useRef(0);

  async function send(text: string): Promise<void> {
    const act = ++acts.current;
    uncommitted.current = undefined;
    setIsTyped(false);
    setDraft(entry ? undefined : text);
    const refused = await reasonFor(onCommit(text));
    if (refused === undefined && !live) await project?.story.settled();
    const isLatest = act === acts.current;
    if (isLatest || refused !== undefined) setProblem(refused);
    if (isLatest && !live) setDraft(refused === undefined ? undefined : text);
  }

  function commit(text = uncommitted.current): void {
    if (text !== undefined) void send(text);
    else if (live && !problem) setDraft(undefined);
  }

  useFlushing(commit, () => uncommitted.current !== undefined);
  const isReadOnly = useIsReadOnly() && !live && !isPersonal;
  return {
    text: draft ?? value,
    problem,
    isReadOnly,
    isUnsaved: isTyped || problem !== undefined,
    commit,
    type(text) {
      if (isReadOnly) return;
      acts.current++;
      setIsTyped(true);
      setDraft((uncommitted.current = text));
      if (live) commit(text);
    },
    drop() {
      acts.current++;
      setIsTyped(false);
      setDraft((uncommitted.current = undefined));
      setProblem(undefined);
    },
  };
}
