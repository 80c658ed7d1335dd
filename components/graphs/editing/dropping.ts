import { frameHolds, type Point } from '../../../engine/graphs/world/layout/frames';
import type { CanvasHandle } from '../canvas/context';
import { carryOut } from './acting';
import { itemOf, itemsAt, planFor } from './items';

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

/** A milestone that is let go in another chapter's frame joins it, and is laid out with the others there. */
async function dropInChapter(canvas: CanvasHandle, id: string, at: Point): Promise<boolean> {
  const [{ drawing, toBoard }, { story, history, edits }] = [canvas.now, canvas.project];
  const card = drawing.cards.find((one) => one.id === id);
  const chapter = drawing.frames.findLast((frame) => frameHolds(frame, toBoard(at)))?.id.replace(/^group /, '');
  if (chapter === undefined || !card?.cut || !card.out || chapter === card.group) return false;
  const meaning = await story.ask('respond', {
    prompt: { control: 'chapterOf', id, chapter },
    typed: '',
    plan: planFor(canvas),
  });
  if (!meaning || meaning.kind === 'search') return false;
  return history.asOneStep(async () => {
    const isDone = await carryOut(canvas, meaning, { at });
    if (isDone) edits.moveNodes(canvas.view, [[id, undefined]]);
    return isDone;
  });
}

export async function dropCard(canvas: CanvasHandle, card: string, at: Point): Promise<boolean> {
  if (canvas.view === 'puzzles') return dropInChapter(canvas, card, at);
  const { drawing, toBoard } = canvas.now;
  const under = itemsAt(at, card);
  const onMap =
    drawing.cards.find(({ id }) => under.includes(id)) ??
    drawing.frames.findLast((frame) => frameHolds(frame, toBoard(at)));
  const target = canvas.view === 'world' ? onMap?.id : wireUnder(canvas, card, at);
  return target !== undefined && dropRow(canvas, card, target, at);
}
