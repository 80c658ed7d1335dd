import type { Page } from '@playwright/test';
import { ANSWERED, inStudio, open, PAINTED } from './page';
import { gridStory, phrasedStory, rankedStory, report } from './stories';

const STORIES = {
  '10,000 phrases': () => phrasedStory(10_000),
  '2,000 scores and ranks': () => rankedStory(2000),
  '1,000 rooms': () => gridStory(1000),
};

/** From a click on the view until its cards, or its rows, are in their places and painted. */
export function timeToOpen(page: Page, view: string) {
  const shown =
    view === 'Script' ? '.script-row' : `.canvas[aria-label="The ${view.toLowerCase()} canvas"][aria-busy=false]`;
  return page.evaluate<number>(`(async () => {
    const start = performance.now();
    [...document.querySelectorAll('[aria-label=View] button')].find((one) => one.textContent === '${view}').click();
    do await ${PAINTED}; while (!document.querySelector('${shown}'));
    return performance.now() - start;
  })()`);
}

/** Each view is opened for the first time, once the story's checks have come to rest. */
export async function benchViews() {
  for (const [name, text] of Object.entries(STORIES))
    await inStudio(async (page) => {
      report(`${name}: opens in the studio`, await open(page, text()), 'ms');
      const [first, ...others] = await page.locator('[aria-label=View] button').allTextContents();
      for (const view of [...others, first!]) {
        await page.waitForTimeout(3000);
        await page.evaluate(ANSWERED);
        report(`${name}: the ${view} view opens`, await timeToOpen(page, view), 'ms');
      }
    });
}
