import { expect, type Page } from '@playwright/test';
import { addToCanvas, answer, drag, field, fit, laidOut, write } from './canvas';

/** A card of the puzzle chart, by some of its words. */
export const milestone = (page: Page, words: string) =>
  page
    .locator('.card')
    .filter({ has: page.locator(`[data-row^="${words}"]`) })
    .first();

/** From far off, a card's gist lies over its title. */
const ON_TITLE = { position: { x: 12, y: 5 } };

export async function dragWire(page: Page, before: string, after: string, beforeLettingGo?: () => Promise<unknown>) {
  await fit(page);
  await drag(field(milestone(page, before), 'leads to'), milestone(page, after), beforeLettingGo);
}

/** Draws a wire, chooses its obstacle, and writes what the player reads until then. */
export async function drawWire(page: Page, before: string, after: string, obstacle?: string, refusal?: string) {
  await dragWire(page, before, after);
  if (obstacle) await answer(page, obstacle);
  if (refusal) await write(page, refusal);
  await laidOut(page);
}

export async function useTool(page: Page, words: string, label: string) {
  await fit(page);
  await milestone(page, words).click(ON_TITLE);
  await field(milestone(page, words), label).click();
  await laidOut(page);
}

export async function givePoints(page: Page, words: string, points: number) {
  await useTool(page, words, 'Add points');
  await write(page, `${points}\n`);
}

export async function makeChapter(page: Page, title: string, ...cards: string[]) {
  await fit(page);
  for (const words of cards) {
    await milestone(page, words).click(ON_TITLE);
    await page.keyboard.down('Shift');
  }
  await page.keyboard.up('Shift');
  await addToCanvas(page, 'Chapter', title);
}

async function addWithText(page: Page, kind: string, text: string, ...answers: string[]) {
  await addToCanvas(page, kind, ...answers);
  await write(page, text);
  await laidOut(page);
}

/** Twelve milestones: two chains side by side, and two ways onto the jetty. */
export async function chartTheFerry(page: Page) {
  await addToCanvas(page, 'Ending', 'Win', 'The far bank rises out of the mist.');
  await addToCanvas(page, 'Get', 'oil can', 'First');
  await addWithText(page, 'Do', 'The chain rattles, and the shutter lifts.', 'turn the winch', 'First');
  await addToCanvas(page, 'Reach', 'Boathouse', 'First');
  await addToCanvas(page, 'Get', 'oar', 'Boathouse');
  await addWithText(page, 'Learn', 'She turns at dusk. Take my lantern.', 'ferryman', 'tide', 'First');
  await addToCanvas(page, 'Get', 'lantern', 'First');
  await addToCanvas(page, 'Get', 'river map', 'Cellar');
  await addWithText(page, 'Do', 'The gate swings open.', 'ring the bell', 'First');
  await addToCanvas(page, 'Get', 'coin', 'Boathouse');
  await addToCanvas(page, 'Reach', 'Jetty', 'First');
  await addWithText(page, 'Do', 'The boat slides into the water.', 'push the boat', 'Jetty');
  await drawWire(page, 'oil can', 'turn the winch', 'refused', 'It is rusted solid.');
  await drawWire(page, 'turn the winch', 'Boathouse', 'blocked', 'The shutter is down.');
  await drawWire(page, 'ask ferryman', 'lantern', 'hands');
  await drawWire(page, 'lantern', 'river map', 'dark');
  await drawWire(page, 'ring the bell', 'Jetty', 'blocked', 'The toll gate is shut.');
  await drawWire(page, 'coin', 'Jetty', 'Either');
  await drawWire(page, 'oar', 'push the boat', 'refused', 'Not without an oar.');
  await drawWire(page, 'river map', 'push the boat', 'refused', 'Not without a map.');
  await drawWire(page, 'push the boat', 'The far bank');
  // The ending has gone from the first column to the last, and the view has drawn back to hold it.
  for (const words of ['oil can', 'The far bank']) await expect(milestone(page, words)).toBeInViewport({ ratio: 0.99 });
  await givePoints(page, 'turn the winch', 5);
  await givePoints(page, 'river map', 10);
  await givePoints(page, 'push the boat', 15);
  await addToCanvas(page, 'More', 'Rank', 'Deckhand', '5');
  await addToCanvas(page, 'More', 'Rank', 'Pilot', '30');
  await makeChapter(page, 'Make ready', 'oar', 'river map');
  await makeChapter(page, 'Cast off', 'Jetty', 'push the boat');
}
