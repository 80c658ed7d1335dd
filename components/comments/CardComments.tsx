import { type JSX, type ReactNode, useMemo } from 'react';
import { useInternalNode, ViewportPortal } from 'reactflow';
import type { NodeRef } from '../../engine/service/references';
import type { Thread } from '../../src/studio/comments';
import type { Followed } from '../../src/studio/comments-following';
import type { CanvasBoard } from '../graphs/canvas/board';
import { type CanvasHandle, type ShownCard, type ShownDrawing, useCanvas } from '../graphs/canvas/context';
import { Bubble } from './Bubble';
import { useComments } from './use-comments';

/** By card. A thread goes to the card or row of its own line, or else of the nearest line around that. */
function threadsOnCards(
  { project: { revisions }, view }: CanvasHandle,
  { drawing, lineOf }: CanvasBoard,
  { threads, found }: Pick<Followed, 'threads' | 'found'>,
): Map<string, Thread[]> {
  const byCard = new Map<string, Thread[]>();
  const open = threads.filter(({ on, resolved }) => !resolved && on && on.kind !== 'turn');
  if (open.length === 0) return byCard;
  const keyOf = (line: NodeRef | undefined, room = line?.groupedRoom): string | undefined => {
    const now = line && revisions.follow(line);
    return now && `${now.file} ${now.start} ${now.form} ${room ?? ''}`;
  };
  // Several cards can stand for one line, as on the puzzle chart.
  const [cards, rows] = [new Map<string | undefined, string[]>(), new Map<string | undefined, string[]>()];
  for (const card of drawing.cards) {
    const key = keyOf(lineOf(card.id));
    if (key) cards.set(key, [...(cards.get(key) ?? []), card.id]);
    for (const row of card.rows) if (row.isLine) rows.set(keyOf(lineOf(row.id)), [card.id]);
  }
  rows.delete(undefined);
  const cardsOf = ({ id, on }: Thread): readonly string[] => {
    if (on?.kind === 'card') return on.view === view ? [on.card] : [];
    const keys = found.get(id)?.nodes.map((node) => keyOf(node, on?.kind === 'line' ? on.room : undefined));
    return keys?.map((key) => cards.get(key) ?? rows.get(key)).find(Boolean) ?? [];
  };
  for (const thread of open)
    for (const card of cardsOf(thread)) byCard.set(card, [...(byCard.get(card) ?? []), thread]);
  return byCard;
}

function CardBubble({ card, threads }: { readonly card: ShownCard; readonly threads: readonly Thread[] }): JSX.Element {
  // React Flow knows where a card is while it is dragged.
  const { x, y } = useInternalNode(card.id)?.internals.positionAbsolute ?? card;
  return <Bubble threads={threads} on={card.title} style={{ translate: `${x + card.width - 60}px ${y - 17}px` }} />;
}

/** The badges lie over the board, so a card pays nothing for them and keeps its size. */
export default function CardComments(props: {
  readonly board: CanvasBoard;
  readonly drawing: ShownDrawing;
}): ReactNode {
  const { board, drawing } = props;
  const [canvas, threads, found] = [useCanvas(), useComments((all) => all.threads), useComments((all) => all.found)];
  const byCard = useMemo(() => threadsOnCards(canvas, board, { threads, found }), [canvas, board, threads, found]);
  if (byCard.size === 0) return null;
  return (
    <ViewportPortal>
      {drawing.cards.map((card) => {
        const own = byCard.get(card.id);
        return own && !card.isWaiting && <CardBubble key={card.id} card={card} threads={own} />;
      })}
    </ViewportPortal>
  );
}
