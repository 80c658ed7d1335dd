import { listIn } from '../../compiler/analysis/analysis';
import type { StorySymbol } from '../../compiler/analysis/model';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { byId } from '../../compiler/program/ids';
import { childOf, hasRole, type Node, walk } from '../../compiler/syntax/tree';
import { Board, type Card, CARD_WIDTH } from '../board';
import { idOf, ownerName, ruleOf, titleOf } from '../naming';
import { boundsOf, type Frame, frameAround, grown, type Point } from '../world/layout/frames';
import { addLadder, TOTAL } from './ladder';

const COLUMN = CARD_WIDTH + 70;
const MOST_IDLE_RULES = 60;
/** With more scores than this, a wire from each to the total would hide the rest. */
const MOST_WIRED_SCORES = 40;

export function isOwnerFrame(id: string): boolean {
  return id.startsWith('owner:');
}

function groundUnder(cards: readonly Card[], side: number, top: number): Frame {
  const boxes = cards.map((card) => grown(card, side, top));
  return frameAround(boxes, []);
}

function addRule(story: Compilation, board: Board, rule: Node, at: Point, title = titleOf(story, rule)): Card {
  const id = idOf(story.model, rule);
  const rows = [{ id: `${id}:owner`, text: ownerName(story, rule), style: 'quiet' as const }];
  return board.add({ id, ...at, tone: 'rule', title, rows }, rule);
}

function addScore({ model }: Compilation, board: Board, score: StorySymbol, y: number): Card {
  const isAwarded = score.references.length > 0;
  return board.add(
    {
      id: score.key,
      x: COLUMN,
      y,
      tone: isAwarded ? 'score' : 'warning',
      title: score.name,
      note: String(byId(model.draft.scores, score.index).worth),
      rows: isAwarded ? [] : [{ id: `${score.key}:idle`, text: 'never awarded', style: 'quiet' }],
    },
    score.node,
  );
}

function ownerLabel(owner: StorySymbol | undefined): string {
  if (!owner) return 'the story';
  return owner.kind === 'entity' ? owner.name : `${owner.kind} ${owner.name}`;
}

/** Each owner's scores in a frame, with the rules that award them to the left. Gives those rules, and the lowest edge. */
function addAwards(story: Compilation, board: Board, scores: readonly StorySymbol[]): [Set<Node>, number] {
  const { model } = story;
  const rules = new Set<Node>();
  const owners = new Map<StorySymbol | undefined, StorySymbol[]>();
  for (const score of scores) listIn(owners, score.owner).push(score);
  let [ruleY, y] = [0, 0];
  for (const [owner, own] of owners) {
    const cards = own.map((score) => {
      const card = addScore(story, board, score, Math.max(y, ruleY));
      for (const { node } of score.references) {
        const rule = ruleOf(node);
        if (!rule) continue;
        if (!rules.has(rule)) {
          const title = rule.form === 'define-action' ? 'The action itself' : undefined;
          const added = addRule(story, board, rule, { x: 0, y: Math.max(ruleY, card.y) }, title);
          ruleY = added.y + added.height + 14;
          rules.add(rule);
        }
        const wire = { id: `${idOf(model, node)}:award`, tone: 'score', arrow: true } as const;
        board.join(idOf(model, rule), score.key, wire, node);
      }
      if (scores.length <= MOST_WIRED_SCORES) board.join(score.key, TOTAL, { tone: 'neutral' });
      y = card.y + card.height + 12;
      return card;
    });
    const id = `owner:${owner?.key ?? 'story'}`;
    board.frame(
      { ...groundUnder(cards, 8, 24), id, label: ownerLabel(owner), tone: 'score' },
      owner?.node ?? model.header,
    );
    y += 30;
  }
  return [rules, Math.max(y, ruleY)];
}

function addIdleRules(story: Compilation, board: Board, awarding: ReadonlySet<Node>, top: number): void {
  const idle: Node[] = [];
  for (const node of story.model.declarations)
    walk(node, (line) => hasRole(line, 'rule') && !awarding.has(line) && idle.push(line));
  const cards = idle
    .slice(0, MOST_IDLE_RULES)
    .map((rule, at) =>
      addRule(story, board, rule, { x: (at % 4) * (CARD_WIDTH + 40), y: top + Math.floor(at / 4) * 78 }),
    );
  const label = 'Rules that award nothing: drag from one to a score';
  if (cards.length > 0) board.frame({ ...groundUnder(cards, 12, 30), id: 'idle', label, tone: 'rule' });
}

/** Rules, the scores that they award by owner, the total and the ladder, as they are before play. */
export function scoresBoard(story: Compilation): Board {
  const { model } = story;
  const [board, scores] = [new Board(), symbolsOfKind(model, 'score')];
  const ladder = childOf(model.header, 'use-scoring');
  board.isPinned = true;
  board.owner = ladder && { name: titleOf(story, ladder), node: ladder };
  if (scores.length === 0 && !model.draft.ranks) return board;
  const [awarding, bottom] = addAwards(story, board, scores);
  addLadder(story, board, 2 * COLUMN);
  const bounds = boundsOf(board.cards);
  board.focus = grown(bounds, 12, 30);
  addIdleRules(story, board, awarding, Math.max(bottom, bounds.y + bounds.height) + 50);
  return board;
}
