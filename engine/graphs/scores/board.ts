import type { StorySymbol } from '../../compiler/analysis/model';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { childOf, childrenOf, holeText, type Node, walk } from '../../compiler/syntax/tree';
import { Board, CARD_WIDTH, type CardRow } from '../board';
import { idOf, ownerName, RULE_HOLDERS, ruleOf, saidBy, titleOf } from '../naming';
import { boundsOf, frameAround, grown } from '../world/layout/frames';

export const TOTAL = 'total';
const COLUMN = CARD_WIDTH + 70;
const LADDER_HEIGHT = 520;
const MOST_IDLE_RULES = 60;

/** The ladder is drawn to scale, so a rung's height on the canvas is its points. */
export function ladderScale({ model }: Compilation): number {
  const { scores, ranks } = model.draft;
  const top = Math.max(
    10,
    scores.reduce((sum, { worth }) => sum + worth, 0),
    ...(ranks?.rungs.map(({ at }) => at) ?? []),
  );
  return LADDER_HEIGHT / top;
}

function addLadder(story: Compilation, board: Board, score: number): void {
  const { header, draft } = story.model;
  const use = childOf(header, 'use-scoring');
  const most = draft.scores.reduce((sum, { worth }) => sum + worth, 0);
  const rows: CardRow[] = [
    { id: 'total:now', text: `${score} so far`, progress: most > 0 ? score / most : 0 },
    { id: 'total:mode', text: 'announce', chips: [{ text: draft.ranks?.announce ?? 'all', tone: 'score' }] },
    { id: 'total:add', text: '+ rank', style: 'button' },
  ];
  board.add(
    { id: TOTAL, x: 2 * COLUMN, y: 0, width: 170, tone: 'score', title: `${most} points`, note: 'maximum', rows },
    use,
  );
  const scale = ladderScale(story);
  let floor = -Infinity;
  let above: string | undefined;
  for (const rank of childrenOf(use, 'rank').sort((a, b) => Number(holeText(b, 'at')) - Number(holeText(a, 'at')))) {
    const [id, at, said] = [idOf(story.model, rank), Number(holeText(rank, 'at')), saidBy(story.model, rank)];
    const y = Math.max(floor, LADDER_HEIGHT - at * scale);
    floor =
      y +
      board.add(
        {
          id,
          x: 2 * COLUMN + 230,
          y,
          tone: at > most ? 'warning' : 'score',
          title: titleOf(story, rank),
          note: `at ${at}${score >= at ? ' ✓' : ''}`,
          rows: said ? [{ id: `${id}:says`, text: said.text, style: 'prose' }] : [],
        },
        rank,
      ).height +
      22;
    if (above) board.join(id, above, { path: 'straight', arrow: true, tone: 'score' });
    else board.join(TOTAL, id, { tone: 'score' });
    above = id;
  }
}

/** Rules, the scores that they award by owner, the total and the ladder. `earned` holds scores by their index. */
export function scoresBoard(story: Compilation, earned: ReadonlySet<string> = new Set()): Board {
  const { model } = story;
  const board = new Board();
  const scores = symbolsOfKind(model, 'score');
  if (scores.length === 0 && !model.draft.ranks) return board;
  const placed = new Set<Node>();
  let [ruleY, y, points] = [0, 0, 0];
  const addRule = (rule: Node, at: number): void => {
    placed.add(rule);
    const id = idOf(model, rule);
    ruleY = Math.max(ruleY, at);
    ruleY +=
      board.add(
        {
          id,
          x: 0,
          y: ruleY,
          tone: 'rule',
          title: rule.form === 'define-action' ? 'The action itself' : titleOf(story, rule),
          rows: [{ id: `${id}:owner`, text: ownerName(story, rule), style: 'quiet' }],
        },
        rule,
      ).height + 14;
  };
  const owners = new Map<StorySymbol | undefined, StorySymbol[]>();
  for (const score of scores) owners.set(score.owner, [...(owners.get(score.owner) ?? []), score]);
  for (const [owner, own] of owners) {
    const cards = own.map((score) => {
      const { worth, id } = model.draft.scores[score.index]!;
      y = Math.max(y, ruleY);
      const card = board.add(
        {
          id: score.key,
          x: COLUMN,
          y,
          tone: score.references.length > 0 ? 'score' : 'warning',
          title: score.name,
          note: `${worth}${earned.has(id) ? ' ✓' : ''}`,
          rows: score.references.length > 0 ? [] : [{ id: `${score.key}:idle`, text: 'never awarded', style: 'quiet' }],
        },
        score.node,
      );
      if (earned.has(id)) points += worth;
      for (const { node } of score.references) {
        const rule = ruleOf(node);
        if (rule && !placed.has(rule)) addRule(rule, y);
        if (rule)
          board.join(
            idOf(model, rule),
            score.key,
            { id: `${idOf(model, node)}:award`, tone: 'score', arrow: true },
            node,
          );
      }
      if (scores.length <= 40) board.join(score.key, TOTAL, { tone: 'neutral' });
      y += card.height + 12;
      return card;
    });
    const label = owner ? `${owner.kind === 'entity' ? '' : `${owner.kind} `}${owner.name}` : 'the story';
    board.frames.push(
      board.bind(
        {
          ...frameAround(
            cards.map((card) => grown(card, 8, 24)),
            [],
          ),
          id: `owner:${owner?.key ?? 'story'}`,
          label,
          tone: 'score' as const,
        },
        owner?.node ?? model.header,
      ),
    );
    y += 30;
  }
  addLadder(story, board, points);

  const idle: Node[] = [];
  for (const node of model.declarations)
    walk(
      node,
      (line) => (RULE_HOLDERS as readonly string[]).includes(line.form) && !placed.has(line) && idle.push(line),
    );
  const top = Math.max(y, ruleY, ...board.cards.map((card) => card.y + card.height)) + 50;
  if (board.cards.length > 0) board.focus = grown(boundsOf(board.cards), 12, 30);
  const spare = idle.slice(0, MOST_IDLE_RULES).map((rule, at) =>
    board.add(
      {
        id: idOf(model, rule),
        x: (at % 4) * (CARD_WIDTH + 40),
        y: top + Math.floor(at / 4) * 78,
        tone: 'rule',
        title: titleOf(story, rule),
        rows: [{ id: `${idOf(model, rule)}:owner`, text: ownerName(story, rule), style: 'quiet' }],
      },
      rule,
    ),
  );
  if (spare.length > 0)
    board.frames.push({
      ...frameAround(
        spare.map((card) => grown(card, 12, 30)),
        [],
      ),
      id: 'idle',
      label: 'Rules that award nothing: drag from one to a score',
      tone: 'rule',
    });
  return board;
}
