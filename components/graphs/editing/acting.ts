import { isRefusal } from '../../../engine/editing/gesture';
import type { Card } from '../../../engine/graphs/board';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Answer } from '../../../engine/service/protocol';
import { changePlan } from '../../../src/studio/chart-plan';
import { playTo } from '../../../src/studio/play-to';
import { openConversion } from '../../export/commands';
import { deleteLines, wentWithIt } from '../../shell/editing';
import { withTypeAhead } from '../../ui/type-ahead';
import type { CanvasHandle, Prompt } from '../canvas/context';
import { showCircle } from './circle';
import { drawn, focusField, restoreFocus, showMade } from './focus';
import { planFor } from './items';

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
  { at, opener }: Occasion,
): Promise<string | undefined> {
  const { story, history, selection } = canvas.project;
  const { intent, keepSelection, notice, focus = [], card, plan, next } = meaning;
  const before = canvas.now.drawing;
  const outcome = await story.attempt(intent, { keepSelection });
  if (isRefusal(outcome)) return outcome.refused;
  if (plan) changePlan(canvas.project, plan, outcome.change.length > 0 ? undefined : outcome.label);
  if (notice) history.toast(notice + wentWithIt(outcome.alsoGoes ?? []));
  if (next) return void (await drawn(canvas).then(() => canvas.store.setState({ search: { prompt: next, at } })));
  // A view may follow the selection to another board, which takes a second round of answers.
  for (let round = 0; round < (focus.length > 0 ? 3 : 1); round++) {
    await drawn(canvas);
    if (focusField(canvas, focus, card)) return undefined;
    // The overview has no place for a new text, and its rule's own board has.
    const { position } = selection.getState().selection ?? {};
    if (position && canvas.now.board.isTraced && focus.includes('Text')) selection.select(position, 'link');
  }
  restoreFocus(canvas, opener);
  showMade(canvas, before);
  return undefined;
}

/** Does what a gesture was found to mean. Gives the reason if it is refused. */
export async function attempt(canvas: CanvasHandle, meaning: Meaning, occasion: Occasion): Promise<string | undefined> {
  const [{ project, store }, { at, opener, typed }] = [canvas, occasion];
  switch (meaning.kind) {
    case 'refuse':
      showCircle(canvas, meaning);
      return meaning.reason;
    case 'ask':
      return void store.setState({ search: { prompt: meaning.prompt, at, opener } });
    case 'open':
      project.selection.select(meaning.node, 'link');
      return void project.workspace.showView(meaning.view ?? 'rules');
    case 'remove':
      await deleteLines(project, meaning.lines, meaning.keepsTexts);
      return void drawn(canvas).then(() => restoreFocus(canvas));
    case 'convert':
      return void openConversion(project);
    case 'play':
      return void playTo(project, meaning.milestone);
    case 'plan':
      changePlan(project, meaning.plan, meaning.label);
      if (meaning.notice) project.history.toast(meaning.notice);
      if (meaning.show) project.selection.select(meaning.show, 'gesture');
      if (meaning.next) return void store.setState({ search: { prompt: meaning.next, at } });
      return void drawn(canvas).then(() => restoreFocus(canvas, opener));
    case 'perform': {
      const work = perform(canvas, meaning, occasion);
      return meaning.focus?.length || meaning.next ? withTypeAhead(work, typed) : work;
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
export async function press(
  canvas: CanvasHandle,
  prompt: Prompt,
  opener?: HTMLElement,
  near: Element | null | undefined = opener,
): Promise<void> {
  const { left: x = 0, bottom: y = 0 } = near?.getBoundingClientRect() ?? {};
  const asked = canvas.project.drafts
    .flush()
    .then(() => canvas.project.story.ask('respond', { prompt, typed: '', plan: planFor(canvas) }));
  const work = asked.then(async (response): Promise<unknown> => {
    const meaning = response?.kind === 'search' ? ({ kind: 'ask', prompt } as const) : response;
    // The keys that are typed meanwhile are being caught already.
    if (meaning?.kind === 'perform')
      return perform(canvas, meaning, { at: { x, y }, opener }).then(
        (refusal) => refusal && canvas.project.notices.toast(refusal, { tone: 'danger' }),
      );
    return meaning && carryOut(canvas, meaning, { at: { x, y }, opener });
  });
  await withTypeAhead(work);
}

/** `marked` is the act of selecting that the marks show, which may be an earlier one. */
function chosenCard({ now, store, project }: CanvasHandle, marked: number | undefined): Card | undefined {
  const [serial, { clicked }] = [project.selection.getState().selection?.serial, store.getState()];
  if (serial === undefined) return undefined;
  if (marked === serial) {
    const shown = now.element?.querySelector<HTMLElement>('.card.chosen')?.dataset.item;
    return now.drawing.cards.find(({ id }) => id === shown);
  }
  if (clicked?.serial !== serial) return undefined;
  return now.drawing.cards.find(
    ({ id, isStep, rows }) => id === clicked.id || (isStep && rows.some((row) => row.id === clicked.id)),
  );
}

/** Deletes the selected wire, or a card that is more than its line. Says whether the selection was such. */
export function removeChosen(canvas: CanvasHandle, marked: number | undefined): boolean {
  const { element, board, drawing } = canvas.now;
  const wire = drawing.wires.find(({ id }) => id === canvas.store.getState().wire);
  const card = chosenCard(canvas, marked);
  const item = wire ?? (card?.isStep || card?.cut ? card : undefined);
  if (!item) return false;
  const near = element?.querySelector(`[data-item="${CSS.escape(item.id)}"]`);
  void press(canvas, { ...(item.cut ?? { control: 'remove' }), node: board.lineOf(item.id) }, undefined, near);
  return true;
}
