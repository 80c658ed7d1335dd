import type { EndingSite } from './goals';
import type { Answer, AuditReport } from './report';

export interface Verdict {
  readonly label: string;
  readonly tone: 'success' | 'danger' | 'warning' | 'neutral';
  readonly text: string;
  readonly commands?: readonly string[] | undefined;
  readonly site?: number;
}

/** The library's reports give each ending a line in place of its site. */
type Answers = Pick<AuditReport, 'win' | 'best' | 'stuck' | 'routes' | 'routesComplete' | 'maxScore' | 'searched'> & {
  readonly endings: readonly (Omit<EndingSite, 'site'> & Answer & { readonly site?: number })[];
};

function winVerdict({ commands, shortest, verdict }: AuditReport['win'], effort: string): Verdict {
  if (commands) {
    const text = `in ${commands.length} commands${shortest ? ', and no fewer' : ''}.`;
    return { label: 'Winnable', tone: 'success', text, commands };
  }
  if (verdict === 'impossible') return { label: 'Not winnable', tone: 'danger', text: 'no play reaches a win.' };
  return { label: 'No win found', tone: 'warning', text: `${effort}. There may still be one.` };
}

/** A report's main answers in words. */
export function summarise({
  win,
  best,
  stuck,
  endings,
  routes,
  routesComplete,
  maxScore,
  searched,
}: Answers): Verdict[] {
  const effort = `after ${searched.states.toLocaleString('en')} states`;
  const lines = [winVerdict(win, effort)];
  if (maxScore > 0)
    lines.push({
      label: 'Best score',
      tone: best.score === maxScore ? 'success' : 'warning',
      text: `${best.proved ? '' : 'at least '}${best.score} of ${maxScore}, in ${best.commands.length} commands.`,
      commands: best.commands,
    });
  if (stuck.verdict !== 'found')
    lines.push(
      stuck.verdict === 'impossible'
        ? {
            label: 'No dead ends',
            tone: 'success',
            text: 'every state that a player can reach can still be won, given time.',
          }
        : { label: 'No dead end found', tone: 'neutral', text: `${effort}. There may still be one.` },
    );
  if (maxScore > 0)
    lines.push({
      label: 'Routes',
      tone: 'neutral',
      text: `${routesComplete ? '' : 'at least '}${routes.length} earn${routes.length === 1 ? 's' : ''} three stars.`,
    });
  for (const { kind, phrase, verdict, commands, site } of endings)
    if (verdict !== 'impossible')
      lines.push({
        label: 'Ending',
        tone: 'neutral',
        text: `${phrase ?? kind} (${kind}) ${commands ? `in ${commands.length} commands` : `not found ${effort}`}.`,
        commands,
        site,
      });
  return lines;
}
