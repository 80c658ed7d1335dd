import { useEffect, useState } from 'react';
import type { Compilation } from '../../engine/compiler/compilation';
import type { Answers } from '../../engine/export/conversion';
import type { Converted, Target } from '../../engine/export/convert';
import { startConversion } from '../../src/studio/converting';

interface Outcome {
  readonly story: Compilation;
  readonly target: Target;
  readonly answers: Answers;
  readonly converted?: Converted;
  readonly failure?: string;
}

export interface ConversionState extends Pick<Outcome, 'converted' | 'failure'> {
  /** What is shown is from before the last answer, or there is nothing yet. */
  readonly isWorking: boolean;
}

export function useConversion(story: Compilation, target: Target | undefined, answers: Answers): ConversionState {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (!target || !story.program) return;
    const errand = startConversion(story.sources, target, { answers });
    let isWanted = true;
    const settle = (result: Partial<Outcome>): void => {
      if (isWanted) setOutcome({ story, target, answers, ...result });
    };
    errand.result.then(
      (converted) => settle({ converted }),
      (error: Error) => settle({ failure: error.message }),
    );
    return () => {
      isWanted = false;
      errand.stop();
    };
  }, [story, target, answers]);
  const shown = outcome?.story === story && outcome.target === target ? outcome : undefined;
  return { ...shown, isWorking: target !== undefined && story.program !== undefined && shown?.answers !== answers };
}
