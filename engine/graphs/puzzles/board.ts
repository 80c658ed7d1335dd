import type { Milestone } from '../../audit/puzzles';
import type { AuditReport } from '../../audit/report';
import type { Model } from '../../compiler/analysis/model';
import { byId } from '../../compiler/program/ids';
import { counted } from '../../compiler/text/wording';
import { routeNames } from '../../rewards/routes';
import type { Revision } from '../../service/context';
import { Board, type CardRow, type Tone } from '../board';
import type { Point } from '../world/layout/frames';

/** What is drawn of an audit. */
export interface Search extends Pick<AuditReport, 'puzzles' | 'stuck' | 'routes' | 'routesComplete'> {
  /** The revision that was searched. */
  readonly revision: number | undefined;
}

const [WIDTH, GAP, LEVEL_HEIGHT] = [190, 24, 132];
const [WAY_WIDTH, WAYS_ACROSS] = [297, 4];
const TONES: Readonly<Record<Milestone['kind'], Tone>> = {
  thing: 'world',
  state: 'rule',
  score: 'score',
  win: 'success',
  loss: 'danger',
};

function playButton(id: string, commands: readonly string[] | undefined, text = 'Play to here'): CardRow[] {
  return commands ? [{ id, text: `▶ ${text} (${commands.length})`, style: 'button', plays: commands }] : [];
}

/** Milestones by what they need, from the top down. Gives how many levels they take. */
function addMilestones(board: Board, puzzles: readonly Milestone[], sites: Model['sites']): number {
  const levels: number[] = [];
  const across: number[] = [];
  const columns: number[] = [];
  // A score that comes with another milestone is a line on that card, which keeps the graph small.
  const hosts = puzzles.map(({ kind, after, commands }) =>
    kind === 'score' ? after.find((other) => puzzles[other]?.commands?.length === commands?.length) : undefined,
  );
  const scoresOn = (host: number): CardRow[] =>
    puzzles.flatMap(({ label }, at) =>
      hosts[at] === host ? [{ id: `score ${at}`, text: '', chips: [{ text: `+ ${label}`, tone: 'score' }] }] : [],
    );
  puzzles.forEach(({ label, kind, site, after, commands }, at) => {
    if (hosts[at] !== undefined) return;
    const level = Math.max(-1, ...after.map((other) => levels[other] ?? 0)) + 1;
    // Under its first need where there is room, which keeps most wires short.
    const column = Math.max((across[level] ?? -1) + 1, Math.min(columns[after[0] ?? -1] ?? 0, 2));
    [levels[at], columns[at], across[level]] = [level, column, column];
    board.add(
      {
        id: `milestone ${at}`,
        x: column * (WIDTH + GAP),
        y: level * LEVEL_HEIGHT,
        width: WIDTH,
        tone: TONES[kind],
        title: label,
        note: kind === 'win' || kind === 'loss' ? kind : undefined,
        rows: [...scoresOn(at), ...playButton(`play ${at}`, commands)],
      },
      sites[site ?? -1],
    );
    for (const other of after) board.join(`milestone ${other}`, `milestone ${at}`, { path: 'drop', arrow: true });
  });
  return across.length;
}

/** The dead end, and the routes to three stars. */
function addWays(board: Board, model: Model, { stuck, routes, routesComplete }: Search, level: number): void {
  let count = 0;
  const next = (): Point & { width: number } => ({
    x: (count % WAYS_ACROSS) * (WAY_WIDTH + GAP),
    y: (level + Math.floor(count++ / WAYS_ACROSS)) * LEVEL_HEIGHT + GAP,
    width: WAY_WIDTH,
  });
  if (stuck.commands?.length) {
    const rows: CardRow[] = [
      { id: 'damage', text: `after “${stuck.commands.at(-1)}”`, style: 'wrapped' },
      ...playButton('play dead end', stuck.commands, 'Play it'),
    ];
    board.add({ id: 'dead end', ...next(), tone: 'danger', title: 'Dead end', rows });
  }
  routeNames(routes).forEach((title, at) => {
    const { score, scores, commands } = byId(routes, at);
    const missed = model.draft.scores.filter(({ id }) => !scores.includes(id)).map(({ name }) => name);
    const text = missed.length > 0 ? `${counted(scores.length, 'score')}; not ${missed.join(', ')}` : 'every score';
    const rows: CardRow[] = [
      { id: `route ${at} scores`, text, style: 'wrapped' },
      ...playButton(`play route ${at}`, commands, 'Play it'),
    ];
    const note = `${score} · ${at + 1} of ${routes.length}${routesComplete ? '' : '+'}`;
    board.add({ id: `route ${at}`, ...next(), tone: 'arc', title, note, rows });
  });
}

/** What depends on what, with the dead end and the routes underneath. */
export function puzzlesBoard({ model, revision }: Revision, search: Search | undefined): Board {
  const board = new Board();
  if (!search) return board;
  // The sites of an older text are not lines of this one.
  const levels = addMilestones(board, search.puzzles, search.revision === revision ? model.sites : []);
  addWays(board, model, search, levels);
  board.subject = String(board.cards.length);
  return board;
}
