import type { Project } from '../../src/studio/project';

const MOST_FRAMES = 120;

/** Resolves once the view in front, whichever that turns out to be, shows the story and the selection as they now are. */
export async function stageDrawn({ story }: Project): Promise<void> {
  for (let calm = 0, frame = 0; calm < 2 && frame < MOST_FRAMES; frame++) {
    await story.settled();
    await new Promise(requestAnimationFrame);
    const isBusy = document.querySelector('.stage-view:empty, .stage-view .canvas[aria-busy=true]');
    calm = isBusy ? 0 : calm + 1;
  }
}

/** The chosen card, or else the one in sight that is nearest the top left corner. */
function cardToFocus(stage: HTMLElement): HTMLElement | undefined {
  const { left, right, top, bottom } = stage.getBoundingClientRect();
  const cards = [...stage.querySelectorAll<HTMLElement>('.react-flow__node-card')];
  const [first] = cards
    .map((card) => ({ card, box: card.getBoundingClientRect() }))
    .filter(({ box: { x, y } }) => x >= left && x < right && y >= top && y < bottom)
    .sort((a, b) => a.box.x + a.box.y - b.box.x - b.box.y);
  return cards.find((card) => card.querySelector('.chosen')) ?? first?.card ?? cards[0];
}

/** The view takes the focus at once. It goes on to a card once there is one, unless it has been moved meanwhile. */
export async function focusStage(project: Project): Promise<void> {
  // A dialog hands the focus back as it closes.
  if (document.activeElement?.closest('[role=dialog]')) await stageDrawn(project);
  const stage = document.querySelector<HTMLElement>('.stage-view');
  if (!stage || project.dialogs.getState().dialog) return;
  stage.focus({ preventScroll: true });
  await stageDrawn(project);
  if (document.activeElement === stage) cardToFocus(stage)?.focus({ preventScroll: true });
}
