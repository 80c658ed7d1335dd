import { frameHolds, type Point } from '../../../engine/graphs/world/layout/frames';
import type { CanvasHandle } from '../canvas/context';
import { carryOut } from './acting';
import { itemOf, itemsAt } from './items';

/** Cards and rows that are carried onto other items. Each says whether anything came of it. */

export async function dropRow(canvas: CanvasHandle, id: string, target: string, at: Point): Promise<boolean> {
  const wire = canvas.now.drawing.wires.find((one) => one.id === target);
  const drop = {
    view: canvas.view,
    dragged: itemOf(canvas, id),
    target: { ...itemOf(canvas, target), cut: wire?.cut },
  };
  const meaning = await canvas.project.story.ask('dropMeaning', drop);
  return meaning !== undefined && carryOut(canvas, meaning, { at });
}

/** One of the card's own wires cannot take it. */
function wireUnder({ now }: CanvasHandle, card: string, at: Point): string | undefined {
  const under = itemsAt(at, card);
  return now.drawing.wires.find(({ id, from, to }) => under.includes(id) && from !== card && to !== card)?.id;
}

export function carryCard(canvas: CanvasHandle, card: string, at: Point): void {
  const wire = canvas.now.drawing.wires.find(({ id }) => id === wireUnder(canvas, card, at));
  canvas.store.setState({ over: wire?.cut?.control === 'cutFlow' ? wire.id : undefined });
}

export async function dropCard(canvas: CanvasHandle, card: string, at: Point): Promise<boolean> {
  const { drawing, toBoard } = canvas.now;
  const under = itemsAt(at, card);
  const onMap =
    drawing.cards.find(({ id }) => under.includes(id)) ??
    drawing.frames.findLast((frame) => frameHolds(frame, toBoard(at)));
  const target = canvas.view === 'world' ? onMap?.id : wireUnder(canvas, card, at);
  return target !== undefined && dropRow(canvas, card, target, at);
}
