import { listIn } from '../compiler/analysis/analysis';
import { counted, quote, series } from '../compiler/text/wording';
import type { Tone } from '../graphs/tone';
import type { EndingSite } from './goals';
import type { Answer, AuditReport, Finding, Reach } from './report';

export interface Verdict {
  readonly label: string;
  readonly tone: Tone;
  readonly text: string;
  readonly commands?: readonly string[] | undefined;
  readonly site?: number | undefined;
}

/** The library's reports give each ending a line in place of its site. */
type Answers = Pick<
  AuditReport,
  'win' | 'best' | 'stuck' | 'routes' | 'routesComplete' | 'maxScore' | 'searched' | 'order' | 'undone'
> & {
  readonly reach: readonly Pick<Reach, 'kind' | 'name' | 'verdict'>[];
  readonly obstacles: readonly { readonly message: string; readonly site?: number | undefined }[];
  readonly endings: readonly (Omit<EndingSite, 'site'> & Answer & { readonly site?: number })[];
};

const MOST_UNREACHED = 8;

function winVerdict({ commands, shortest, verdict }: AuditReport['win'], effort: string): Verdict {
  if (commands) {
    const text = `in ${counted(commands.length, 'command')}${shortest ? ', and no fewer' : ''}.`;
    return { label: 'Winnable', tone: 'success', text, commands };
  }
  if (verdict === 'impossible') return { label: 'Not winnable', tone: 'danger', text: 'no play reaches a win.' };
  return { label: 'No win found', tone: 'warning', text: `${effort}. There may still be one.` };
}

function orderVerdict(order: AuditReport['order']): Verdict[] {
  const [held = 0, broken, open] = ['holds', 'broken', 'unknown'].map(
    (wanted) => order.filter(({ verdict }) => verdict === wanted).length,
  );
  const drawn = order.filter(({ verdict }) => verdict !== 'dropped').length;
  const rest = [broken && `${broken} can be skipped`, open && `${open} could not be settled`].filter(Boolean);
  const text = [`${held} of ${counted(drawn, 'drawn wire')} proved`, ...rest].join('; ');
  return drawn > 0 ? [{ label: 'Order', tone: held === drawn ? 'success' : 'warning', text: `${text}.` }] : [];
}

/** Several lines of a story may lead to one ending. Those that were reached share a verdict, and so do the rest. */
function endingVerdicts(endings: Answers['endings'], effort: string): Verdict[] {
  const alike = new Map<string, Answers['endings'][number][]>();
  for (const ending of endings)
    if (ending.verdict !== 'impossible')
      listIn(alike, `${ending.kind} ${ending.phrase} ${!ending.commands}`).push(ending);
  return [...alike.values()].flatMap((ways): Verdict[] => {
    const [quickest] = ways.toSorted((a, b) => (a.commands?.length ?? 0) - (b.commands?.length ?? 0));
    if (!quickest) return [];
    const { kind, phrase, commands, site } = quickest;
    const isFoundOtherwise = alike.has(`${kind} ${phrase} false`);
    const outcome = commands
      ? `in ${counted(commands.length, 'command')}${ways.length > 1 ? `, by the quickest of ${ways.length} ways` : ''}`
      : `not found ${isFoundOtherwise ? `by ${counted(ways.length, 'other way')} ` : ''}${effort}`;
    return [{ label: 'Ending', tone: 'neutral', text: `${phrase ?? kind} (${kind}) ${outcome}.`, commands, site }];
  });
}

/** What a designer who is about to publish is told of the win, and of the dead ends that they do not mean. */
export function outlookOf(
  { verdict, commands = [] }: Answer,
  findings: readonly Finding[],
  meant: readonly string[],
): string | undefined {
  if (verdict !== 'found') return undefined;
  const { length } = findings.filter(({ code, key = '' }) => code === 'dead-end' && !meant.includes(key));
  const stuck = length > 0 ? ` But a player can get stuck: the audit shows ${counted(length, 'dead end')}.` : '';
  return `The game can be won: the search did it in ${counted(commands.length, 'command')}.${stuck}`;
}

/** A report's main answers in words. */
export function summarise({
  win,
  best,
  stuck,
  endings,
  reach,
  obstacles,
  routes,
  routesComplete,
  maxScore,
  searched,
  order,
  undone,
}: Answers): Verdict[] {
  const effort = `after ${searched.states.toLocaleString('en')} states`;
  const lines = [winVerdict(win, effort)];
  const unreached = reach
    .filter(({ verdict }) => verdict === 'unknown')
    .map(({ kind, name }) => `the ${kind} ${quote(name)}`);
  if (unreached.length > 0 && !searched.finished)
    lines.push({ label: 'Never reached', tone: 'warning', text: `${series(unreached, 'and', MOST_UNREACHED)}.` });
  for (const { message, site } of obstacles) lines.push({ label: 'In the way', tone: 'warning', text: message, site });
  if (maxScore > 0)
    lines.push({
      label: 'Best score',
      tone: best.score === maxScore ? 'success' : 'warning',
      text: `${best.proved ? '' : 'at least '}${best.score} of ${maxScore}, in ${counted(best.commands.length, 'command')}.`,
      commands: best.commands,
    });
  for (const { chapter, steps } of undone?.chapters ?? [])
    lines.push({
      label: 'Left undone',
      tone: 'warning',
      text: `the best win found ends in the chapter ${quote(chapter)}, without ${series(steps.map(quote), 'or')}.`,
      commands: undone?.commands,
    });
  if (stuck.verdict === 'found' && win.verdict === 'found' && !searched.finished)
    lines.push({ label: 'Other dead ends', tone: 'neutral', text: `were not ruled out ${effort}.` });
  if (stuck.verdict !== 'found' && win.verdict === 'found')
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
      text: `${routesComplete || routes.length === 0 ? '' : 'at least '}${routes.length || (routesComplete ? 'none' : 'none found')} earn${routes.length > 1 ? '' : 's'} three stars.`,
    });
  return [...lines, ...orderVerdict(order), ...endingVerdicts(endings, effort)];
}
