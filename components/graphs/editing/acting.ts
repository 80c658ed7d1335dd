import { isRefusal } from '../../../engine/editing/gesture';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Answer } from '../../../engine/service/protocol';
import { deleteLines } from '../../shell/editing';
import { withTypeAhead } from '../../ui/type-ahead';
import type { CanvasHandle, Prompt } from '../canvas/context';
import { drawn, focusField, restoreFocus } from './focus';

export type Meaning = NonNullable<Answer<'dropMeaning'>>;
type Performance = Extract<Meaning, { kind: 'perform' }>;

export interface Occasion {
  /** Where a search would open, on the screen. */
  readonly at: Point;
  readonly opener?: HTMLElement;
  /** What has been typed ahead for the field that comes next. */
  readonly typed?: string;
}

async function perform(
  canvas: CanvasHandle,
  meaning: Performance,
  opener: HTMLElement | undefined,
): Promise<string | undefined> {
  const { story, history, selection } = canvas.project;
  const { intent, keepSelection, notice, focus = [], card } = meaning;
  const outcome = await story.attempt(intent, { keepSelection });
  if (isRefusal(outcome)) return outcome.refused;
  if (notice) history.toast(notice);
  // A view may follow the selection to another board, which takes a second round of answers.
  for (let round = 0; round < (focus.length > 0 ? 3 : 1); round++) {
    await drawn(canvas);
    if (focusField(canvas, focus, card)) return undefined;
    // The overview has no place for a new text, and its rule's own board has.
    const { position } = selection.getState().selection ?? {};
    if (position && canvas.now.board.isTraced && focus.includes('Text')) selection.select(position, 'link');
  }
  restoreFocus(canvas, opener);
  return undefined;
}

/** Does what a gesture was found to mean. Gives the reason if it is refused. */
export async function attempt(
  canvas: CanvasHandle,
  meaning: Meaning,
  { at, opener, typed }: Occasion,
): Promise<string | undefined> {
  const { project, store } = canvas;
  switch (meaning.kind) {
    case 'refuse':
      return meaning.reason;
    case 'ask':
      return void store.setState({ search: { prompt: meaning.prompt, at, opener } });
    case 'open':
      project.selection.select(meaning.node, 'link');
      return void project.workspace.showView('rules');
    case 'remove':
      await deleteLines(project, meaning.lines, meaning.keepsTexts);
      return void drawn(canvas).then(() => restoreFocus(canvas));
    case 'perform': {
      const work = perform(canvas, meaning, opener);
      return meaning.focus?.length ? withTypeAhead(work, typed) : work;
    }
  }
}

/** The same, and shows a refusal. Says whether it was done. */
export async function carryOut(canvas: CanvasHandle, meaning: Meaning, occasion: Occasion): Promise<boolean> {
  const refusal = await attempt(canvas, meaning, occasion);
  if (refusal !== undefined) canvas.project.notices.toast(refusal, { tone: 'danger' });
  return refusal === undefined;
}

/** For a control that acts at once. */
export async function press(canvas: CanvasHandle, prompt: Prompt, opener?: HTMLElement): Promise<void> {
  const { left: x = 0, bottom: y = 0 } = opener?.getBoundingClientRect() ?? {};
  const asked = canvas.project.drafts.flush().then(() => canvas.project.story.ask('respond', { prompt, typed: '' }));
  const work = asked.then(async (response): Promise<unknown> => {
    const meaning = response?.kind === 'search' ? ({ kind: 'ask', prompt } as const) : response;
    // The keys that are typed meanwhile are being caught already.
    if (meaning?.kind === 'perform')
      return perform(canvas, meaning, opener).then(
        (refusal) => refusal && canvas.project.notices.toast(refusal, { tone: 'danger' }),
      );
    return meaning && carryOut(canvas, meaning, { at: { x, y }, opener });
  });
  await withTypeAhead(work);
}

/** Deletes the selected wire, or a card that is more than its line. Says whether the selection was such. */
export function removeChosen(canvas: CanvasHandle): boolean {
  const { element, board, drawing } = canvas.now;
  const wire = drawing.wires.find(({ id }) => id === canvas.store.getState().wire);
  const chosen = element?.querySelector<HTMLElement>('.card.chosen')?.dataset.item;
  const card = drawing.cards.find(({ id }) => id === chosen);
  const item = wire ?? (card?.isStep ? card : undefined);
  if (!item) return false;
  void press(canvas, { ...(wire?.cut ?? { control: 'remove' }), node: board.lineOf(item.id) });
  return true;
}
