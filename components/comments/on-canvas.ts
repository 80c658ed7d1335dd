import type { ComponentType } from 'react';
import type { CanvasBoard } from '../graphs/canvas/board';
import type { CanvasHandle, ShownDrawing } from '../graphs/canvas/context';
import { lateComponent } from '../ui/lazy';
import type { MenuItem } from '../ui/Menu';
import { withComments } from './lazy';

export const CardComments: ComponentType<{ readonly board: CanvasBoard; readonly drawing: ShownDrawing }> =
  lateComponent(() => import('./CardComments'), null);

/** For the context menu of a card, row or wire. */
export function commentItems({ project, view, now }: CanvasHandle, id: string): MenuItem[] {
  const [line, card] = [now.board.lineOf(id), now.drawing.cards.find((one) => one.id === id)];
  const run = (): unknown =>
    withComments(project, ({ commentOnLine, commentsOf }) =>
      line
        ? commentOnLine(project, line, view)
        : commentsOf(project).begin({ kind: 'card', view, card: id, called: card?.title ?? '' }),
    );
  return (line ?? card) ? [{ label: 'Comment', hint: line && 'Alt C', run }] : [];
}
