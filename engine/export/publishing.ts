import { runAudit } from '../audit/audit';
import type { AuditReport } from '../audit/report';
import type { Program } from '../compiler/program/program';
import type { RewardNames } from '../rewards/naming';
import type { RewardSettings } from '../rewards/plan';
import { planFrom } from '../rewards/planning';
import type { Thresholds } from '../rewards/stars';
import { termsOf } from '../rewards/terms';
import { CAPABILITIES } from '../runtime/capabilities';
import type { Presentation } from './presentation';
import type { Publication } from './publication';

/** What the project's settings say about its published game. */
export interface Choices {
  readonly settings: RewardSettings;
  readonly names: RewardNames;
  readonly presentation: Presentation;
}

/** Looks for routes, or in a story without scores for a win alone. */
export function searchToPublish(program: Program, thresholds: Thresholds, isOutOfTime: () => boolean): AuditReport {
  const [hasScores, hasWin] = [program.scores.length > 0, termsOf(program).endings.length > 0];
  return runAudit(
    program,
    ({ reached }) => isOutOfTime() || (!hasScores && (!hasWin || reached.proof('win') !== undefined)),
    { thresholds, huntsDeadEnds: false, capabilities: CAPABILITIES },
  );
}

export function publicationOf(
  program: Program,
  report: AuditReport | undefined,
  { settings, names, presentation }: Choices,
  media: Publication['media'],
): Publication {
  return {
    program,
    plan: planFrom(report, termsOf(program), settings, names),
    presentation: presentation.hints ? presentation : { ...presentation, hintTexts: {} },
    media,
  };
}
