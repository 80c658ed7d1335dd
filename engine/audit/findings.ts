import { NO_WIN } from '../causes/words';
import { byId } from '../compiler/program/ids';
import { counted } from '../compiler/text/wording';
import type { Answers } from './answers';
import type { Explorer, Proof } from './explorer';
import { OUT_OF_REACH, scoreInWords } from './goals';
import type { AuditReport, Finding } from './report';
import { unusedIn } from './unused';

type Verdicts = Omit<AuditReport, 'findings' | 'obstacles' | 'order' | 'searched'>;

const MOST_COMPARED = 60;

/** The scores that can each be earned, but no state has together. */
function exclusiveScores({ space: { table, slice }, goals }: Proof): Finding[] {
  const { program, earned } = slice.game;
  const earnable = program.scores
    .flatMap(({ site }, at) => (goals.has(`site ${site}`) ? at : []))
    .slice(0, MOST_COMPARED);
  const sets = new Set<string>();
  for (let state = 0; state < table.count; state++)
    sets.add(earnable.map((at) => table.valueOf(state, byId(earned, at))).join(''));
  const areTogether = (a: number, b: number): boolean => [...sets].some((set) => set[a] === '1' && set[b] === '1');
  return earnable.flatMap((one, a) =>
    earnable.flatMap((other, b) => {
      if (a >= b || areTogether(a, b)) return [];
      const [first, second] = [byId(program.scores, one), byId(program.scores, other)];
      return {
        code: 'scores-exclusive',
        message: `${scoreInWords(first.id)} and ${scoreInWords(second.id)} cannot both be earned.`,
        site: second.site,
      };
    }),
  );
}

function outOfReach({ win, reach, endings }: Verdicts): Finding[] {
  const isWinnable = win.verdict !== 'impossible';
  return [
    ...reach.flatMap(({ kind, name, site, because }) =>
      because ? { code: OUT_OF_REACH[kind].code, message: OUT_OF_REACH[kind].says(name), site, because } : [],
    ),
    ...endings.flatMap(({ site, kind, phrase, because }) =>
      because && (kind !== 'win' || isWinnable)
        ? { code: 'ending-unreachable', message: `No play reaches the ending “${phrase ?? kind}”.`, site, because }
        : [],
    ),
  ];
}

export function findingsOf(
  explorer: Explorer,
  answers: Answers,
  verdicts: Verdicts,
  meant: readonly string[],
): Finding[] {
  const { win, best, endings, maxScore } = verdicts;
  const { slice, proof, deadEnds, missedSteps } = explorer;
  const { program } = explorer.game;
  const firstWin = endings.find(({ kind }) => kind === 'win');
  const losses = (code: string, found: readonly (Omit<Finding, 'code'> & { readonly key: string })[]): Finding[] =>
    found.map((loss) => ({ code, ...loss, isMeant: meant.includes(loss.key) }));
  const unwinnable = {
    code: 'unwinnable',
    message: firstWin ? 'The story cannot be won.' : NO_WIN,
    site: firstWin?.site,
    because: win.because,
  };
  const slack = (slice?.deadlines ?? []).flatMap(({ site, turn }) => {
    const spare = turn - (win.commands?.length ?? 0) - (program.conventions.openingTakesTurn ? 1 : 0);
    const message = `Time runs out on turn ${turn}. The shortest win found leaves ${counted(spare, 'turn')} to spare.`;
    return win.commands ? { code: 'deadline-slack', message, site, commands: win.commands } : [];
  });
  const isShort = best.proved && best.score < maxScore;
  const short = {
    code: 'full-score-impossible',
    message: `The best score is ${best.score} of ${maxScore}.`,
    site: program.ranks?.site,
    commands: best.commands,
  };
  return [
    ...(win.because
      ? [unwinnable]
      : [...losses('dead-end', deadEnds.all), ...losses('step-missable', missedSteps.all)]),
    ...slack,
    ...(isShort ? [short] : []),
    ...outOfReach(verdicts),
    ...(isShort && proof ? exclusiveScores(proof) : []),
    ...unusedIn(explorer, answers),
  ];
}
