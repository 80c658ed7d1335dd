import { benchCommand } from './limits';
import { inStudio, open } from './page';
import { median, report } from './stories';
import { timeToOpen } from './views';

export function benchSimulation(name: string, path: string) {
  benchCommand(`${name}: 200 explorers for 500 turns`, ['simulate', path, '--runs', '200', '--turns', '500', '--json']);
}

/** From the click on Puzzles until every card has its place and is painted, each time in a new page. */
export async function benchChart(name: string, text: string) {
  // The studio gets the chart ready in the first lull.
  for (const [when, wait] of [
    ['after a lull', 3500],
    ['at once', 500],
  ] as const) {
    const times: number[] = [];
    for (let count = 0; count < 5; count++)
      await inStudio(async (page) => {
        await open(page, text);
        await page.waitForTimeout(wait);
        times.push(await timeToOpen(page, 'Puzzles'));
      });
    report(`${name}: the puzzle chart appears, ${when}`, median(times), 'ms');
  }
}
