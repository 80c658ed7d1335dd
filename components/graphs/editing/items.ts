import type { Plan } from '../../../engine/chart/plan';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Args } from '../../../engine/service/protocol';
import { planOf } from '../../../src/studio/chart-plan';
import type { CanvasHandle } from '../canvas/context';
import { type CardPort, portsOf } from '../canvas/ports';

/** What is on a canvas, as the story service takes it. */

export type Item = Args<'joinOffers'>['items'][number];
export type Source = Args<'joinOffers'>['from'];

/** The puzzle chart's controls need what the designer has put on it. */
export function planFor({ view, project }: CanvasHandle): Plan | undefined {
  return view === 'puzzles' ? planOf(project.document.getState().sidecar.settings) : undefined;
}

export function itemOf({ now: { board, drawing } }: CanvasHandle, id: string): Item {
  const row = drawing.cards
    .find((card) => id.startsWith(`${card.id}:`) && card.rows.some((one) => one.id === id))
    ?.rows.find((one) => one.id === id);
  return { id, node: board.lineOf(id), fact: row?.fact };
}

/** Those that are drawn, which on a large board are the ones near the view. */
export function drawnItems(canvas: CanvasHandle): Item[] {
  const elements = canvas.now.element?.querySelectorAll<HTMLElement>('[data-item]') ?? [];
  const ids = new Set([...elements].flatMap(({ dataset }) => dataset.item ?? []));
  return [...ids].map((id) => itemOf(canvas, id)).filter(({ node, fact }) => node ?? fact);
}

/** The ids of the items at a point on the screen, innermost first. */
export function itemsAt({ x, y }: Point, except?: string): string[] {
  return document.elementsFromPoint(x, y).flatMap((element) => {
    const card = element.closest<HTMLElement>('.react-flow__node')?.dataset.id;
    const own = element.closest<HTMLElement>('[data-item]')?.dataset.item;
    return card !== undefined && card === except ? [] : [own ?? [], card ?? []].flat();
  });
}

export function sourceOf({ now }: CanvasHandle, { port, item }: Pick<CardPort, 'port' | 'item'>): Source | undefined {
  return port?.control && { ...port.control, node: now.board.lineOf(port.line ?? item) };
}

export function portOn(canvas: CanvasHandle, card: string | null, handle: string | null): CardPort | undefined {
  const found = canvas.now.drawing.cards.find(({ id }) => id === card);
  return found && portsOf(found, canvas.view === 'world').find(({ id }) => id === handle);
}
