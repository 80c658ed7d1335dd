import { findStockAction } from '../actions';
import { RESERVED_PHRASES } from '../language/words';
import { byId, type Site } from '../compiler/program/ids';
import { branchesOf, statementsIn } from '../compiler/program/walk';
import { counted } from '../compiler/text/wording';
import type { AuditReport, Finding } from './report';
import type { Slice } from './slice';

type Verdicts = Omit<AuditReport, 'findings' | 'puzzles' | 'searched'>;

const OUT_OF_REACH = {
  room: ['room-unreachable', 'The player can never get to'],
  score: ['score-never-awarded', 'No play earns the score'],
  rank: ['rank-out-of-reach', 'No play reaches the rank'],
  step: ['step-out-of-reach', 'No play ticks the step'],
} as const;
const MOST_COMPARED = 60;

/** Rules that no play can fire: those that a finished search watched and never saw, and those of a place or action that is never there. */
function deadRules(
  { game, relevant: { storyCauses }, deadlines }: Slice,
  { reach }: Verdicts,
  fired: ReadonlySet<Site> | undefined,
): Set<Site> {
  const { program } = game;
  const bodies = new Set(branchesOf(program).map(({ site }) => site));
  // A search that merges turns never waits for a deadline's steps.
  for (const { site, steps } of program.sequences)
    if (deadlines.some((deadline) => deadline.site === site)) for (const step of steps) bodies.delete(step.site);
  const closed = new Set(
    reach.filter(({ kind, verdict }) => kind === 'room' && verdict === 'impossible').map(({ site }) => site),
  );
  const unanswerable = [...program.entities, ...program.traits]
    .flatMap(({ rules }) => rules)
    .filter(
      ({ trigger }) =>
        trigger.kind === 'action' &&
        !findStockAction(trigger.action) &&
        trigger.action !== 'leaving' &&
        !game.actions.has(trigger.action),
    );
  const shutAway = program.entities
    .filter(({ site }) => closed.has(site) && program.conventions.turnRulesNeedPresence)
    .flatMap(({ rules }) => rules);
  return new Set([
    ...[...unanswerable, ...shutAway].map(({ site }) => site),
    ...(fired ? [...storyCauses].map(({ rule }) => rule).filter((site) => bodies.has(site) && !fired.has(site)) : []),
  ]);
}

function unsaidPhrases({ game }: Slice, dead: ReadonlySet<Site>): Finding[] {
  const { program } = game;
  const text = JSON.stringify(program, (_, value) => (value?.body && dead.has(value.site) ? undefined : value));
  const named = new Set(
    [...text.matchAll(/"(?:phrase|says|event)":"([^"]+)"|\{([^{}"]+)\}|"kind":"phrase","text":"([^"]+)"/g)].map(
      ([, key, marker, projected]) => (key ?? marker ?? projected)?.toLowerCase(),
    ),
  );
  return [...program.phrases, ...program.phrasebooks.flatMap(({ phrases }) => phrases)]
    .filter(
      ({ key, owner }) =>
        !named.has(key) && !(owner !== undefined && (RESERVED_PHRASES as readonly string[]).includes(key)),
    )
    .map(({ key, site }) => ({ code: 'phrase-never-said', message: `The phrase “${key}” is never said.`, site }));
}

/** `together` says whether any state has both scores, and is only given where the search finished. */
export function findingsOf(
  slice: Slice,
  verdicts: Verdicts,
  finished?: { readonly fired: ReadonlySet<Site>; together(a: number, b: number): boolean },
): Finding[] {
  const { win, best, stuck, endings, reach, maxScore } = verdicts;
  const { program } = slice.game;
  const findings: Finding[] = [];
  const firstWin = endings.find(({ kind }) => kind === 'win');
  if (win.verdict === 'impossible')
    findings.push({
      code: 'unwinnable',
      message: firstWin ? 'The story cannot be won.' : 'Nothing in the story says “win”.',
      site: firstWin?.site,
    });
  if (stuck.commands?.length)
    findings.push({
      code: 'dead-end',
      message: `After one way of playing that ends in “${stuck.commands.at(-1)}”, the story goes on, but can no longer be won.`,
      commands: stuck.commands,
    });
  for (const { site, turn } of slice.deadlines) {
    const spare = turn - (win.commands?.length ?? 0) - (program.conventions.openingTakesTurn ? 1 : 0);
    if (win.commands)
      findings.push({
        code: 'deadline-slack',
        message: `Time runs out on turn ${turn}. The shortest win found leaves ${counted(spare, 'turn')} to spare.`,
        site,
        commands: win.commands,
      });
  }
  if (best.proved && best.score < maxScore)
    findings.push({
      code: 'full-score-impossible',
      message: `The best score is ${best.score} of ${maxScore}.`,
      site: program.ranks?.site,
      commands: best.commands,
    });
  for (const { kind, name, site, verdict } of reach)
    if (verdict === 'impossible')
      findings.push({ code: OUT_OF_REACH[kind][0], message: `${OUT_OF_REACH[kind][1]} “${name}”.`, site });
  for (const { site, verdict, kind, phrase } of endings)
    if (verdict === 'impossible' && (kind !== 'win' || win.verdict !== 'impossible'))
      findings.push({ code: 'ending-unreachable', message: `No play reaches the ending “${phrase ?? kind}”.`, site });
  const earnable =
    finished && best.score < maxScore
      ? program.scores.flatMap((score, at) => (finished.together(at, at) ? [at] : [])).slice(0, MOST_COMPARED)
      : [];
  for (const a of earnable)
    for (const b of earnable)
      if (a < b && finished?.together(a, b) === false)
        findings.push({
          code: 'scores-exclusive',
          message: `“${byId(program.scores, a).id}” and “${byId(program.scores, b).id}” cannot both be earned.`,
          site: byId(program.scores, b).site,
        });
  if (program.unsimulated.some((feature) => feature !== 'hatches')) return findings;
  const dead = deadRules(slice, verdicts, finished?.fired);
  for (const { site, body } of branchesOf(program))
    if (dead.has(site) && statementsIn(body).length > 0)
      findings.push({ code: 'rule-never-fires', message: 'No play sets this rule off.', site });
  return [...findings, ...unsaidPhrases(slice, dead)];
}
