import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { silentRungsOf } from '../../compiler/program/ladders';
import { awardsOf, symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { byId } from '../../compiler/program/ids';
import { anyHoles, childOf, childrenOf, hasRole, type Node, walk } from '../../compiler/syntax/tree';
import { spacedKey } from '../../compiler/text/names';
import { testsOfRank } from '../../editing/rank-tests';
import type { World } from '../../runtime/game';
import { Board, WIDE } from '../board';
import { Pen } from '../cards/pen';
import { writeSaid } from '../cards/texts';
import { earnedTest, rankTest, totalTest } from '../controls/progress-tests';
import { earnedIn, type InPlay } from '../marks';
import { idOf, ownerName, ruleOf } from '../naming';
import { triggerInWords } from '../plain-words';
import { addWaiters } from './waiters';

const [LADDER, SO_FAR] = ['ladder', 'ladder:now'];
const MOST_IDLE_RULES = 40;
/** With more scores than this, a wire from each to the ladder would hide the rest. */
const MOST_WIRED_SCORES = 40;

const pointsOf = (rank: Node<'rank'>): number => Number(rank.holes.at?.text ?? 0);
const mostPoints = ({ draft }: Model): number => draft.scores.reduce((sum, { worth }) => sum + worth, 0);

function addRule(story: Compilation, board: Board, rule: Node, group: string): string {
  const pen = new Pen(story, board, idOf(story.model, rule));
  pen.words('when', triggerInWords(story, rule), { style: 'wrapped' });
  const [out, corner] = [
    pen.port(rule, 'score', 'awards', { control: 'award' }),
    pen.press(rule, 'Open', 'open ›', { control: 'open' }),
  ];
  board.add(
    { id: pen.id, group, width: 210, tone: 'rule', title: ownerName(story, rule), corner, rows: pen.rows, out },
    rule,
  );
  return pen.id;
}

function addScore(story: Compilation, board: Board, score: StorySymbol, group: string): void {
  const [{ node, owner }, awards] = [score, awardsOf(score)];
  const pen = new Pen(story, board, score.key);
  const whose = pen.pick(node, 'Owner', owner?.name ?? 'the story', { control: 'scoreOwner' }, 'world');
  const out = pen.factPort('is earned', earnedTest(story.model, score));
  const worth = anyHoles(node).worth?.text;
  const { id: row } = pen.row(
    'worth',
    [pen.hole(node, 'worth', worth), worth === '1' ? 'point, of' : 'points, of', whose],
    {
      out,
    },
  );
  if (awards.length === 0) pen.words('idle', 'never awarded: wire a rule to it', { style: 'quiet' });
  const tests = score.references.flatMap((reference) => (awards.includes(reference) ? [] : reference.node));
  addWaiters(story, board, tests, { id: pen.id, row, group });
  const tone = awards.length > 0 ? 'score' : 'warning';
  const port = { type: 'score' } as const;
  board.add(
    {
      id: pen.id,
      group,
      width: 220,
      tone,
      title: spacedKey(score.name),
      name: pen.name(score),
      rows: pen.rows,
      in: port,
      out: port,
    },
    node,
  );
}

export function addLadder(story: Compilation, board: Board, group: string = LADDER): void {
  // In another view's group it has nothing to be wired to.
  const isWired = group === LADDER;
  const [scoring, most] = [childOf(story.model.header, 'use-scoring'), mostPoints(story.model)];
  const pen = new Pen(story, board, LADDER);
  const from = { id: LADDER, group: LADDER };
  if (isWired) pen.rows.push({ id: SO_FAR, text: '0 so far', progress: 0, out: pen.factPort('a total', totalTest()) });
  const totals = story.model.sites.flatMap((node) => (node?.form === 'scored' ? node : []));
  if (isWired) addWaiters(story, board, totals, { ...from, row: SO_FAR });
  for (const rank of childrenOf(scoring, 'rank').sort((a, b) => pointsOf(b) - pointsOf(a))) {
    const rung = new Pen(story, board, board.newId(`${LADDER} rank ${anyHoles(rank).says?.text ?? ''}`));
    const chips = pointsOf(rank) > most ? [{ text: 'out of reach', tone: 'warning' } as const] : [];
    const out = rung.factPort('is reached', rankTest(rank.holes.name?.text ?? ''));
    const row = rung.row('rung', [...rung.sentence(rank), rung.remover(rank, 'this rank')], { chips, out }, rank);
    if (isWired) addWaiters(story, board, testsOfRank(story.model, rank), { ...from, row: row.id });
    const silent = silentRungsOf(story.model.draft).find(({ site }) => story.model.sites[site] === rank);
    if (!silent || rank.holes.says) writeSaid(rung, rank);
    if (silent && rank.holes.says) rung.words('silent', `Never said, since ${silent.why}.`, { style: 'quiet' });
    pen.rows.push(...rung.rows);
  }
  const more = pen.offer(undefined, 'Add a rank', '+ rank', { control: 'canvas', view: 'scores', only: 'rank' });
  pen.row('more', [more, ...(scoring ? ['announce', pen.hole(scoring, 'announce')] : [])]);
  const looks = {
    tone: 'score',
    title: 'Ranks',
    gist: isWired ? undefined : 'Ranks',
    note: `${most} points in all`,
    in: isWired ? ({ type: 'score' } as const) : undefined,
  } as const;
  board.add({ id: LADDER, group, width: WIDE + 20, ...looks, rows: pen.rows }, scoring);
}

/** Rules, the scores that they award, and the ladder, as they are before play. */
export function scoresBoard(story: Compilation): Board {
  const { model } = story;
  const [board, scores] = [new Board(), symbolsOfKind(model, 'score')];
  const scoring = childOf(model.header, 'use-scoring');
  const isWired = scores.length <= MOST_WIRED_SCORES;
  board.layout = isWired ? 'stacked' : 'packed';
  board.owner = scoring && { name: scoring.row.label, node: scoring };
  if (scores.length === 0 && !model.draft.ranks) return board;
  addLadder(story, board);
  const rules = new Map<Node, { id: string; group: string }>();
  for (const score of scores) {
    const awards = awardsOf(score).flatMap(({ node }) => [ruleOf(node) ?? []].flat().map((rule) => ({ node, rule })));
    const group = isWired ? LADDER : (awards.flatMap(({ rule }) => rules.get(rule) ?? [])[0]?.group ?? score.key);
    addScore(story, board, score, group);
    for (const { node, rule } of awards) {
      const { id } = rules.get(rule) ?? { id: addRule(story, board, rule, group) };
      rules.set(rule, { id, group });
      board.join(id, score.key, { tone: 'score', cut: { control: 'remove' } }, node);
    }
    const cut = { control: 'fixed', reason: 'Every score counts towards the ranks.' } as const;
    if (isWired) board.join(score.key, LADDER, { tone: 'neutral', cut });
  }
  const idle: Node[] = [];
  for (const node of model.declarations)
    walk(node, (line) => hasRole(line, 'rule') && !rules.has(line) && idle.push(line));
  for (const rule of idle.slice(0, MOST_IDLE_RULES)) addRule(story, board, rule, 'idle');
  board.groupLabels = { idle: 'Rules that award nothing yet' };
  return board;
}

/** A tick on each score that is earned and each rank that is reached, and the total so far. */
export function scoresInPlay(model: Model, board: Board, world: World | undefined): Map<string, InPlay> {
  const earned = new Set(world ? earnedIn(world).map(({ id }) => id) : []);
  const points = model.draft.scores.reduce((sum, { id, worth }) => sum + (earned.has(id) ? worth : 0), 0);
  const changes = new Map<string, InPlay>();
  if (points > 0) changes.set(SO_FAR, { text: `${points} so far`, progress: points / mostPoints(model) });
  for (const [id, node] of board.nodes) {
    const symbol = symbolOf(model, node);
    if (symbol?.kind === 'score' && earned.has(byId(model.draft.scores, symbol.index).id))
      changes.set(id, { note: '✓ earned' });
    if (node.form === 'rank' && points >= pointsOf(node)) changes.set(id, { chips: [{ text: '✓', tone: 'score' }] });
  }
  return changes;
}
