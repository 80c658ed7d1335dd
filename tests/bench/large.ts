import type { Locator, Page } from '@playwright/test';
import { ANSWERED, drag, frames, open, pan, reportMemory } from './page';
import { gridStory, report } from './stories';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click();

const description = (page: Page, within: string) => page.locator(within).getByRole('textbox', { name: 'Description' });

/** Finding an element runs the driver's own script in the page, so it is done before the hold is watched. */
async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.first().boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

async function editByButton(page: Page, what: string, name: string | RegExp) {
  await page.evaluate(ANSWERED);
  const at = await middleOf(page.getByRole('button', { name, exact: true }));
  await edit(page, what, () => page.mouse.click(...at));
}

async function find(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(`${name}\n`);
  await page.getByRole('heading', { name }).waitFor();
}

/** Fails if the edit changed nothing, since its time would then mean nothing. */
async function edit(page: Page, what: string, act: () => Promise<unknown>) {
  await page.evaluate('void (window.before = fretboard.source())');
  await frames(page, `1000 rooms: ${what}`, act);
  await page.waitForFunction('fretboard.source() !== before');
}

async function benchButtons(page: Page) {
  await find(page, 'alalalbe crate');
  await page.getByRole('textbox', { name: 'Add states' }).fill('cold, warm');
  await edit(page, 'adding states', () => page.keyboard.press('Enter'));
  await page.getByRole('combobox', { name: 'Add a trait' }).fill('lockable');
  await edit(page, 'adding a trait', () => page.keyboard.press('Enter'));
  await press(page, 'Rename');
  await page.getByRole('dialog').getByRole('textbox').fill('old chest');
  await edit(page, 'renaming', () => page.keyboard.press('Enter'));
  await editByButton(page, 'duplicating', 'Duplicate');
  await editByButton(page, 'deleting', 'Delete');
  await editByButton(page, 'undoing', /^Undo/);
  await press(page, '+ Room');
  await page.locator('.search-card input').fill('Attic');
  await page.locator('.search-card .choice').waitFor();
  await edit(page, 'adding a room', () => page.keyboard.press('Enter'));
  const wait = await page.evaluate<number>(`(async () => {
    const start = performance.now();
    document.querySelector('[aria-label^=Undo]').click();
    await ${ANSWERED};
    return performance.now() - start;
  })()`);
  report('1000 rooms: an undo, until the screen shows it', wait, 'ms');
}

export async function benchLargeStory(page: Page) {
  report('1000 rooms: opens in the studio', await open(page, gridStory(1000)), 'ms');
  await reportMemory(page, '1000 rooms: memory');
  const bead = await middleOf(page.locator('[data-row="alalalal bead"]'));
  const nextRoom = await middleOf(page.locator('[data-card="Cell alalalbe"] strong'));
  await frames(page, '1000 rooms: dragging a thing to another room', async () => {
    await page.mouse.move(...bead);
    await page.mouse.down();
    await page.mouse.move(...nextRoom, { steps: 3 });
    await page.mouse.up();
  });
  await page.waitForFunction(`fretboard.source().includes('alalalal bead\\n  in the Cell alalalbe')`);
  const title = page.locator('[data-card="Cell alalalal"] strong');
  const { x, y } = (await title.boundingBox())!;
  await frames(page, '1000 rooms: dragging a room', () => drag(page, 'left', [x + 9, y + 6], [40, 120]));
  // The first pans leave the map's corner, so that rooms fill the canvas.
  for (let count = 0; count < 3; count++) await pan(page);
  await frames(page, '1000 rooms: panning as it opens', () => pan(page));
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await frames(page, '1000 rooms: panning at 100%', () => pan(page));
  await find(page, 'Cell alalalal');
  await description(page, '.inspector').focus();
  await frames(page, '1000 rooms: typing in the inspector', () =>
    page.keyboard.type('A few more words for this room. ', { delay: 80 }),
  );
  await description(page, '.canvas').focus();
  await frames(page, '1000 rooms: typing on a card', () =>
    page.keyboard.type('A few more words for this room. ', { delay: 80 }),
  );
  await frames(page, '1000 rooms: typing a marker that names no phrase', () =>
    page.keyboard.type('{a-new-phrase} And some more words after it. ', { delay: 80 }),
  );
  await page.waitForFunction(
    `fretboard.source().replace(/\\s+/g, ' ').includes('{a-new-phrase} And some more words after it.')`,
  );
  await benchButtons(page);
  await page.getByRole('button', { name: 'Fit to view' }).click();
  await frames(page, '1000 rooms: panning with all in view', () => pan(page));
  await page.getByRole('button', { name: 'Split' }).click();
  await page.locator('.monaco-editor[role=code]').click();
  await page.keyboard.press('ControlOrMeta+End');
  await frames(page, '1000 rooms: typing in the source', () =>
    page.keyboard.type('## A comment of a few words.', { delay: 80 }),
  );
  await press(page, 'Graph');
}

const SENTENCE = 'The rain had found every gap in the slates, and the floor was a map of it. ';
const WORDS = 'A few more words for this room. ';

export async function benchLongParagraph(page: Page) {
  const paragraph = SENTENCE.repeat(Math.ceil(100_000 / SENTENCE.length)).trim();
  await open(page, `create the Loft\n  a room\n\n  ${paragraph}\n\ncreate the player\n  starts in the Loft\n`);
  await find(page, 'Loft');
  for (const [key, where] of [
    ['End', 'end'],
    ['Home', 'start'],
  ]) {
    await description(page, '.inspector').focus();
    await page.keyboard.press(`ControlOrMeta+${key}`);
    await frames(page, `100 KB paragraph: typing at its ${where}`, () => page.keyboard.type(WORDS, { delay: 80 }));
  }
  await press(page, 'Split');
  await page.locator('.view-line', { hasText: 'A few more' }).first().click();
  await frames(page, '100 KB paragraph: typing in the source', () => page.keyboard.type(WORDS, { delay: 80 }));
  await press(page, 'Graph');
}
