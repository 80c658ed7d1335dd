import type { CanvasHandle, ShownDrawing } from '../canvas/context';

const MOST_FRAMES = 90;
const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** Resolves once the canvas shows the story as it now is, with every card in its place. */
export async function drawn(canvas: CanvasHandle): Promise<void> {
  await canvas.project.story.settled();
  for (let calm = 0, frame = 0; calm < 2 && frame < MOST_FRAMES; frame++) {
    await nextFrame();
    calm = canvas.now.element?.ariaBusy === 'true' ? 0 : calm + 1;
  }
}

/** In the chosen item or after it, or else anywhere on its card. */
function findField(
  { now: { element, board, drawing } }: CanvasHandle,
  labels: readonly string[],
  card: string | undefined,
): HTMLElement | undefined {
  const chosen = [
    ...(element?.querySelectorAll(card ? `[data-item="${CSS.escape(card)}"]` : '.chosen[data-item]') ?? []),
  ];
  const nodeOf = (id: string): Element[] => [
    ...(element?.querySelectorAll(`.react-flow__node[data-id="${CSS.escape(id)}"]`) ?? []),
  ];
  // A way that is chosen has its fields on its room's card.
  const cards = [
    ...chosen.flatMap((item) => item.closest('.react-flow__node, .frame-name') ?? []),
    ...(board.open ? nodeOf(board.open.id) : []),
  ];
  // A new rule or block has its first field on one of the cards that follow it.
  const own = chosen[0]?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
  const row = chosen[0]?.getAttribute('data-item');
  const wired = drawing.wires.filter(({ fromRow }) => fromRow === row).map(({ to }) => to);
  const following = [
    ...(element?.querySelectorAll(`.react-flow__node[data-id^="${CSS.escape(`${row}/`)}"]`) ?? []),
    ...wired.flatMap(nodeOf),
    ...(element?.querySelectorAll(
      `.react-flow__node:is([data-id^="${CSS.escape(`${own}/`)}"], [data-id^="${CSS.escape(`${own}:`)}"], [data-id^="${CSS.escape(`${own?.replace(/#owner$/, '')}#`)}"])`,
    ) ?? []),
  ];
  for (const label of labels) {
    const within = (parents: readonly Element[]): HTMLElement[] =>
      parents.flatMap((parent) => [...parent.querySelectorAll<HTMLElement>(`[data-field="${CSS.escape(label)}"]`)]);
    const isAfter = (field: Element): boolean =>
      chosen.some((item) => item.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING);
    const empty = (field: Element): boolean => field.querySelector('textarea')?.value === '';
    const near = [...within(cards).filter(isAfter), ...within(following), ...within(cards)];
    const found = near.find(empty) ?? near[0];
    if (found) return found;
  }
  return undefined;
}

/** Makes a field of the selection ready for typing. Says whether there is one. */
export function focusField(canvas: CanvasHandle, labels: readonly string[], card?: string): boolean {
  const field = findField(canvas, labels, card);
  const area = field?.querySelector('textarea');
  if (area) area.focus({ preventScroll: true });
  else field?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  return field !== undefined;
}

/** The camera follows the selected card. What a gesture made may be the selected way, or a new card wired from there. */
export function showMade({ now: { element, drawing, show } }: CanvasHandle, before: ShownDrawing): void {
  const chosen =
    element?.querySelector<HTMLElement>('.wire-label.chosen') ??
    element?.querySelector<HTMLElement>('.chosen[data-item]');
  if (!element || !chosen) return;
  if (chosen.matches('.wire-label')) return show?.(chosen, element.querySelector('.card:has([data-field=Door])'));
  const isNew = (card: string): boolean => !before.cards.some(({ id }) => id === card);
  const wire = drawing.wires.find(
    ({ fromRow, to }) => fromRow !== undefined && fromRow === chosen.dataset.item && isNew(to),
  );
  const made = wire && element.querySelector(`.card[data-item="${CSS.escape(wire.to)}"]`);
  if (made) show?.(made, chosen);
}

/** Keys go on working after the field that had the focus is gone. */
export function restoreFocus({ now: { element } }: CanvasHandle, opener?: HTMLElement): void {
  const active = document.activeElement;
  if (active !== document.body && !active?.matches('textarea.visually-hidden')) return;
  const chosen = element?.querySelector('.chosen[data-item]')?.closest<HTMLElement>('.react-flow__node');
  (opener?.isConnected ? opener : (chosen ?? element))?.focus({ preventScroll: true });
}
