import { counted } from '../../compiler/text/wording';
import type { Model } from '../../compiler/analysis/model';
import type { AuditReport } from '../../audit/report';
import { routeNames } from '../../rewards/routes';
import { Board, type CardRow, type Tone } from '../board';
import type { Point } from '../world/layout/frames';

const [WIDTH, GAP, LEVEL_HEIGHT] = [190, 24, 132];
const [WAY_WIDTH, WAYS_ACROSS] = [297, 4];
const TONES: Readonly<Record<AuditReport['puzzles'][number]['kind'], Tone>> = {
  thing: 'world',
  state: 'rule',
  score: 'score',
  win: 'success',
  loss: 'danger',
};

/** Milestones by what they need, from the top down, with the dead end and the routes under them. `plays` gets each button's commands. */
export function puzzlesBoard(
  model: Model,
  report: AuditReport | undefined,
  plays: Map<string, readonly string[]>,
): Board {
  const board = new Board();
  if (!report) return board;
  const button = (id: string, commands: readonly string[] | undefined, text = 'Play to here'): CardRow[] =>
    commands && plays.set(id, commands) ? [{ id, text: `▶ ${text} (${commands.length})`, style: 'button' }] : [];
  const levels: number[] = [];
  const across: number[] = [];
  const columns: number[] = [];
  const { puzzles } = report;
  // A score that comes with another milestone is a line on that card, which keeps the graph small.
  const hostOf = (at: number): number | undefined =>
    puzzles[at]!.kind === 'score'
      ? puzzles[at]!.after.find((other) => puzzles[other]!.commands?.length === puzzles[at]!.commands?.length)
      : undefined;
  const scoresOn = (host: number): CardRow[] =>
    puzzles.flatMap(({ label }, at) =>
      hostOf(at) === host
        ? [{ id: `score ${at}`, text: '', chips: [{ text: `+ ${label}`, tone: 'score' as const }] }]
        : [],
    );
  puzzles.forEach(({ label, kind, site, after, commands }, at) => {
    if (hostOf(at) !== undefined) return;
    const level = (levels[at] = Math.max(-1, ...after.map((other) => levels[other] ?? 0)) + 1);
    // Under its first need where there is room, which keeps most wires short.
    const column =
      (columns[at] =
      across[level] =
        Math.max((across[level] ?? -1) + 1, Math.min(columns[after[0] ?? -1] ?? 0, 2)));
    board.add(
      {
        id: `milestone ${at}`,
        x: column * (WIDTH + GAP),
        y: level * LEVEL_HEIGHT,
        width: WIDTH,
        tone: TONES[kind],
        title: label,
        note: kind === 'win' || kind === 'loss' ? kind : undefined,
        rows: [...scoresOn(at), ...button(`play ${at}`, commands)],
      },
      model.sites[site ?? -1],
    );
    for (const other of after) board.join(`milestone ${other}`, `milestone ${at}`, { path: 'drop', arrow: true });
  });
  const { stuck, routes, routesComplete } = report;
  let count = 0;
  const next = (): Point & { width: number } => ({
    x: (count % WAYS_ACROSS) * (WAY_WIDTH + GAP),
    y: (across.length + Math.floor(count++ / WAYS_ACROSS)) * LEVEL_HEIGHT + GAP,
    width: WAY_WIDTH,
  });
  if (stuck.commands?.length)
    board.add({
      id: 'dead end',
      ...next(),
      tone: 'danger',
      title: 'Dead end',
      rows: [
        { id: 'damage', text: `after “${stuck.commands.at(-1)}”`, style: 'wrapped' },
        ...button('play dead end', stuck.commands, 'Play it'),
      ],
    });
  routeNames(routes).forEach((name, at) => {
    const { score, scores, commands } = routes[at]!;
    const missed = model.draft.scores.filter(({ id }) => !scores.includes(id)).map(({ name }) => name);
    const rows: CardRow[] = [
      {
        id: `route ${at} scores`,
        text: missed.length > 0 ? `${counted(scores.length, 'score')}; not ${missed.join(', ')}` : 'every score',
        style: 'wrapped',
      },
      ...button(`play route ${at}`, commands, 'Play it'),
    ];
    board.add({
      id: `route ${at}`,
      ...next(),
      tone: 'arc',
      title: name,
      note: `${score} · ${at + 1} of ${routes.length}${routesComplete ? '' : '+'}`,
      rows,
    });
  });
  return board;
}
