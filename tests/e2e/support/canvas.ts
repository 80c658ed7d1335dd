import { expect, type Locator, type Page } from '@playwright/test';

export const canvas = (page: Page) => page.locator('.canvas');
export const search = (page: Page) => page.locator('.search-card');
export const field = (within: Locator, label: string) => within.locator(`[data-field="${label}"]`);
export const wireLabel = (page: Page, text: string) => page.locator(`[data-wire="${text}"]`);

/** The pages that are worked with no pointer. */
export const BY_KEYBOARD = new WeakSet<Page>();
export const activate = (it: Locator) => (BY_KEYBOARD.has(it.page()) ? it.press('Enter') : it.click());

/** Waits until the canvas shows the story as it is, with every card in its place. */
export async function laidOut(page: Page) {
  await page.evaluate(async () => {
    for (let calm = 0; calm < 4;) {
      await (window as any).fretboard.settled();
      await new Promise(requestAnimationFrame);
      const isBusy =
        !document.querySelector('.canvas[aria-busy=false]') ||
        document.querySelector('textarea.visually-hidden, .search-card[aria-busy=true]');
      calm = isBusy ? 0 : calm + 1;
    }
  });
}

/** Types each answer at the open search, and takes its best match. */
export async function answer(page: Page, ...answers: string[]) {
  await expect(search(page).getByRole('combobox')).toBeFocused();
  for (const text of answers) await page.keyboard.type(`${text}\n`);
  await laidOut(page);
}

/** Types in the field that has been handed the focus. */
export async function write(page: Page, text: string) {
  await expect(canvas(page).locator(':is(.card, .note) :is(textarea, input):focus')).toHaveCount(1);
  await page.keyboard.type(text);
}

export async function fit(page: Page) {
  await laidOut(page);
  await activate(page.getByRole('button', { name: 'Fit to view' }));
  await laidOut(page);
}

/** Presses a field, port or button of a card, and answers its search. */
export async function use(within: Locator, label: string, ...answers: string[]) {
  const page = within.page();
  await fit(page);
  await activate(field(within, label).first());
  await (answers.length > 0 ? answer(page, ...answers) : laidOut(page));
}

export async function addToCanvas(page: Page, name: string, ...answers: string[]) {
  await activate(canvas(page).getByRole('button', { name: `+ ${name}`, exact: true }));
  await answer(page, ...answers);
}

export const middleOf = (of: Locator) =>
  of.boundingBox().then((box) => [box!.x + box!.width / 2, box!.y + box!.height / 2] as const);

/** Carries something to an item or by a distance. `beforeLettingGo` runs while it is held there. */
export async function drag(
  from: Locator,
  to: Locator | [dx: number, dy: number],
  beforeLettingGo?: () => Promise<unknown>,
) {
  const { mouse } = from.page();
  await from.hover();
  const [x, y] = await middleOf(from);
  const [toX, toY] = Array.isArray(to) ? [x + to[0], y + to[1]] : await middleOf(to);
  await mouse.down();
  await mouse.move(toX, toY, { steps: 8 });
  await mouse.move(toX + 1, toY);
  await beforeLettingGo?.();
  await mouse.up();
}

/** The port on a row of a card. */
export async function portOf(row: Locator, side: 'in' | 'out' = 'out') {
  await row.hover();
  const id = await row.getAttribute('data-item');
  return row.page().locator(`[data-handleid=${JSON.stringify(`${side} ${id}`)}]`);
}

export async function exitPort(room: Locator, direction: string) {
  await room.locator('strong').hover();
  return room.getByTitle(`Drag to make an exit ${direction}`, { exact: true });
}

export async function dragOutRoom(page: Page, from: string, direction: string, name: string) {
  await fit(page);
  await page.getByRole('button', { name: 'Zoom out' }).click();
  await page.getByRole('button', { name: 'Zoom out' }).click();
  const step = { north: [0, -30], south: [0, 30], east: [40, 0], west: [-40, 0] }[direction] as [number, number];
  await drag(await exitPort(page.locator(`[data-card="${from}"]`), direction), step);
  await answer(page, name);
}
