import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Sources } from '../../engine/compiler/text/sources';
import type { Answers } from '../../engine/export/conversion';
import type { Target } from '../../engine/export/targets';
import { type Exported, exportStory } from '../../src/studio/converting';
import { useProject } from '../studio/context';

interface Result {
  readonly exported?: Exported;
  readonly hasErrors?: boolean;
  readonly failure?: string;
}

interface Outcome {
  readonly sources: Sources;
  readonly others: unknown;
  readonly target: Target;
  readonly answers: Answers;
  readonly result: Result;
}

export interface ConversionState extends Result {
  /** What is shown is from before the last answer, or there is nothing yet. */
  readonly isWorking: boolean;
}

/** The open project as an export to `target` would give it. */
export function useConversion(target: Target | undefined, answers: Answers): ConversionState {
  const { document, drafts } = useProject();
  const { sources, others } = useStore(document);
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (!target) return undefined;
    const wanted = new AbortController();
    const settle = (result: Result): void => {
      if (!wanted.signal.aborted) setOutcome({ sources, others, target, answers, result });
    };
    // If a field's last words change the text, this is begun again before anything can be downloaded.
    Promise.all([exportStory({ sources, others }, target, answers, wanted.signal), drafts.flush()]).then(
      ([exported]) => settle({ exported, hasErrors: !exported }),
      (error: Error) => settle({ failure: error.message }),
    );
    return () => wanted.abort();
  }, [drafts, sources, others, target, answers]);
  const shown = outcome?.sources === sources && outcome.target === target ? outcome : undefined;
  const isCurrent = shown?.answers === answers && shown.others === others;
  return { ...shown?.result, isWorking: target !== undefined && !isCurrent };
}
