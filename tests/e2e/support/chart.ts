import { expect, type Page } from '@playwright/test';
import { addToCanvas, answer, drag, field, fit, laidOut, write } from './canvas';

/** A card of the puzzle chart, by some of its words. */
export const milestone = (page: Page, words: string) =>
  page
    .locator('.card')
    .filter({ has: page.locator(`[data-row^="${words}"]`) })
    .first();

export async function dragWire(page: Page, before: string, after: string, beforeLettingGo?: () => Promise<unknown>) {
  await fit(page);
  await drag(
    field(milestone(page, before), 'leads to'),
    milestone(page, after).locator('.card-title'),
    beforeLettingGo,
  );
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
  await milestone(page, words).locator('.card-title').hover();
  await field(milestone(page, words), label).click();
  await laidOut(page);
}

export async function givePoints(page: Page, words: string, points: number) {
  await useTool(page, words, 'Add points');
  await write(page, `${points}\n`);
}

export async function makeChapter(page: Page, title: string, ...cards: string[]) {
  await fit(page);
  for (const [at, words] of cards.entries())
    await milestone(page, words)
      .locator('.card-title strong')
      .click({ modifiers: at > 0 ? ['Shift'] : [] });
  await addToCanvas(page, 'Chapter', title);
}

/** Twelve milestones: two chains side by side, and two ways onto the jetty. */
export async function chartTheFerry(page: Page) {
  const addDoing = async (kind: string, text: string, ...answers: string[]) => {
    await addToCanvas(page, kind, ...answers);
    await write(page, text);
    await laidOut(page);
  };
  await addToCanvas(page, 'Ending', 'Win', 'The far bank rises out of the mist.');
  await addToCanvas(page, 'Get', 'oil can', 'First');
  await addDoing('Do', 'The chain rattles, and the shutter lifts.', 'turn the winch', 'winch', 'First');
  await expect(milestone(page, 'turn the winch')).toBeVisible();
}
