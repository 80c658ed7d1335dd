import type { Finding } from '../audit/report';
import type { QueryContext } from '../service/context';

export interface Reachability {
  /** The one that the findings' sites belong to. */
  readonly revision: number;
  readonly findings: readonly Finding[];
}

/** What is out of reach in the story as it stands. Nothing if the text changes before the check is done. */
export async function reachability({ story, giveWay }: QueryContext): Promise<Reachability | undefined> {
  const { program, revision } = story;
  if (!program) return { revision, findings: [] };
  const work = (await import('../audit/checked')).checkedFindings(program);
  let step = work.next();
  for (; !step.done; step = work.next()) if (!(await giveWay())) return undefined;
  return { revision, findings: step.value };
}
