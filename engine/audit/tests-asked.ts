import type { Program } from '../compiler/program/program';
import type { Site } from '../compiler/program/ids';
import type { SingleTest } from '../compiler/program/rules';
import { remembering } from '../compiler/text/remembering';

const PROGRESS: ReadonlySet<unknown> = new Set<SingleTest['kind']>([
  'score-earned',
  'scored',
  'rank-reached',
  'step-done',
  'arc-chapter',
]);

export interface TestsAsked {
  /** The sites of `one chance in N`, of whose outcomes only yes and no differ. */
  readonly odds: ReadonlySet<Site>;
  /** Something waits for a score or an arc, so the turn on which those come can matter. */
  readonly asksProgress: boolean;
}

export const testsAskedIn: (program: Program) => TestsAsked = remembering((program: Program) => {
  const asked = { odds: new Set<Site>(), asksProgress: false };
  JSON.stringify(program, (_, value) => {
    if (value?.kind === 'chance') asked.odds.add(value.site);
    asked.asksProgress ||= PROGRESS.has(value?.kind);
    return value;
  });
  return asked;
});
