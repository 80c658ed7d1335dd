import { rootOf } from '../../audit/because/link';
import type { OrderVerdict } from '../../audit/report';
import type { Dependency } from '../../chart/chart';
import type { Milestone } from '../../chart/milestones';
import { entriesOf, keyOfPromise, type Promised } from '../../chart/plan';
import { listIn } from '../../compiler/analysis/analysis';
import type { Model } from '../../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { Node } from '../../compiler/syntax/tree';
import { stepFor } from '../../editing/chart/steps';
import { Board, UNDER, type Wire } from '../board';
import { Pen } from '../cards/pen';
import { titleOf } from '../naming';
import { addLadder } from '../scores/board';
import { addIdeaCard, addMilestoneCard, isUnwired, type Standing } from './cards';
import type { Charted } from './charted';

/** The cards in no chapter: those that follow one, and the rest. */
const [LATER, LOOSE] = ['later', `${UNDER}loose`];

export const promiseOf = ({ before, after }: Dependency): Promised => ({
  before: before.map(({ id }) => id),
  after: after.id,
});

/** The cards that cannot happen, by their cause. The first of each is the nearest to it. */
export function stoppedCards({ cards, causes }: Charted): Milestone[][] {
  const byRoot = new Map<string, Milestone[]>();
  for (const card of cards) {
    const because = isUnwired(card) ? undefined : causes.get(card);
    if (because) listIn(byRoot, rootOf(because)).push(card);
  }
  const lengthOf = (card: Milestone): number => causes.get(card)?.length ?? 0;
  return [...byRoot.values()].map((same) => same.sort((a, b) => lengthOf(a) - lengthOf(b)));
}

/** A card stands in the chapter that it is a step of, or else in the first whose steps need it. */
function chaptersOf(model: Model, { cards, wires, promises }: Charted): Map<Milestone, Node> {
  const chapters = new Map<Milestone, Node>();
  for (const card of cards) {
    const chapter = stepFor(model, card)?.step.parent;
    if (chapter) chapters.set(card, chapter);
  }
  for (const { node } of symbolsOfKind(model, 'chapter')) {
    const own = new Set(cards.filter((card) => chapters.get(card) === node));
    for (const card of own)
      for (const { before, after } of [...wires, ...promises.values()])
        for (const need of after === card ? before : [])
          if (!chapters.has(need)) {
            own.add(need);
            chapters.set(need, node);
          }
  }
  return chapters;
}

function looksOf(isProved: boolean, verdict: OrderVerdict['verdict'] | undefined): Partial<Wire> {
  if (isProved || verdict === 'holds') return {};
  if (verdict === 'broken') return { tone: 'warning', dashed: true, label: 'can be skipped' };
  return { dashed: true, label: verdict ? 'not proved' : 'checking…' };
}

function addWire(board: Board, wire: Dependency, group: string, looks: Partial<Wire>): void {
  const promise = promiseOf(wire);
  const { before, after } = promise;
  const cutting = (ids: readonly string[]): Pick<Wire, 'cut'> => ({ cut: { control: 'cutWire', promise, only: ids } });
  const [only, other] = before;
  if (only !== undefined && other === undefined) return void board.join(only, after, { ...looks, ...cutting(before) });
  const id = `${after}#either ${before.join(' ')}`;
  board.add({
    id,
    group,
    width: 72,
    tone: 'neutral',
    title: 'Either',
    gist: 'or',
    rows: [],
    in: { type: 'flow' },
    out: { type: 'flow' },
  });
  for (const one of before) board.join(one, id, { ...looks, label: undefined, ...cutting([one]) });
  board.join(id, after, { ...looks, ...cutting(before) });
}

/** Milestones and what they wait for. `order` has the audit's word on the promises that the model alone cannot prove. */
export function puzzlesBoard(story: Compilation, chart: Charted, order: readonly OrderVerdict[]): Board {
  const { model } = story;
  const board = new Board();
  board.layout = 'row';
  const [chapters, stopped] = [chaptersOf(model, chart), stoppedCards(chart)];
  const later = new Set(chapters.keys());
  for (const card of later)
    for (const { before, after } of [...chart.wires, ...chart.promises.values()])
      if (before.includes(card)) later.add(after);
  const groupOf = (card: Milestone): string =>
    symbolOf(model, chapters.get(card))?.key ?? (later.has(card) ? LATER : LOOSE);
  const standings = new Map(
    stopped.flatMap((same) => same.map((card, at): [Milestone, Standing] => [card, at === 0 ? 'cannot' : 'blocked'])),
  );
  const symbols = symbolsOfKind(model, 'chapter').filter(({ key }) =>
    chart.cards.some((card) => groupOf(card) === key),
  );
  for (const group of [...symbols.map(({ key }) => key), LATER, LOOSE])
    for (const card of chart.cards)
      if (groupOf(card) === group) addMilestoneCard(story, board, chart, card, group, standings.get(card));
  for (const idea of entriesOf(chart.plan, 'idea')) addIdeaCard(story, board, idea, LOOSE);
  board.groupLabels = Object.fromEntries(
    symbols.map(({ key, node }) => {
      board.nodes.set(`group ${key}`, node);
      return [
        key,
        new Pen(story, board, key).field(node, 'Title', titleOf(story, node), { by: 'hole', hole: 'title' }),
      ];
    }),
  );

  const verdicts = new Map(order.map((one) => [keyOfPromise(one), one.verdict]));
  const drawn = new Set<string>();
  const held = [...chart.promises.values()].filter(
    (wire) => wire.before.length === 1 && verdicts.get(keyOfPromise(promiseOf(wire))) === 'holds',
  );
  // A promise that only the search has proved can imply a wire that the model found.
  const isImplied = ({ before: [first, other], after }: Dependency): boolean =>
    first !== undefined &&
    !other &&
    held.some((wire) => wire.after === after && wire.before.every((card) => chart.needs.get(card)?.has(first)));
  for (const wire of [...chart.promises.values(), ...chart.wires.filter((one) => !isImplied(one))]) {
    const key = keyOfPromise(promiseOf(wire));
    if (drawn.size === drawn.add(key).size) continue;
    const isStopped = wire.before.every((card) => standings.has(card));
    const looks = looksOf(chart.proved.has(wire) || chart.wires.includes(wire), verdicts.get(key));
    addWire(board, wire, groupOf(wire.after), isStopped ? { tone: 'danger', dashed: true } : looks);
  }
  const cut = {
    control: 'fixed',
    reason: 'Both are stopped by one cause. Mend that, and the chart shows what needs what.',
  } as const;
  for (const [first, ...others] of stopped)
    for (const card of others)
      if (
        first &&
        ![...chart.promises.values()].some(
          ({ before, after }) =>
            (after === card && before.some((one) => standings.has(one))) || (after === first && before.includes(card)),
        )
      )
        board.join(first.id, card.id, { tone: 'danger', dashed: true, cut });
  if (board.cards.length > 0 && model.draft.ranks?.rungs.length) addLadder(story, board, `${UNDER}ranks`);
  // A card that changes its chapter has to be laid out with the others there.
  board.subject = chart.cards
    .flatMap((card) => (chapters.has(card) ? symbols.findIndex(({ node }) => node === chapters.get(card)) : []))
    .sort((a, b) => a - b)
    .join();
  return board;
}
