import { type AuditReport, starBasis } from '../audit/report';
import { nameBars, nameRoutes, type RewardNames, type RewardTerms } from './naming';
import type { RewardPlan, RewardSettings } from './plan';

/** With no report yet, there are no routes, and stars are measured against the sum of the scores. */
export function planFrom(
  report: AuditReport | undefined,
  terms: RewardTerms,
  settings: RewardSettings,
  names: RewardNames,
): RewardPlan {
  const hasRoutes = report && terms.scores.length > 0 && (settings.routes || settings.ghost);
  return {
    settings,
    best: report ? starBasis(report) : terms.scores.reduce((sum, { worth }) => sum + worth, 0),
    bars: nameBars(terms, names),
    routes: hasRoutes ? nameRoutes(report.routes, terms, names) : [],
    routesComplete: report?.routesComplete ?? false,
    seed: report?.seed ?? 1,
  };
}
