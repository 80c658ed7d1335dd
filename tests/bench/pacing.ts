import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from '../e2e/support/browser';
import { benchCommand } from './limits';
import { open, PAINTED } from './page';
import { report } from './stories';

export function benchSimulation(name: string, path: string) {
  benchCommand(`${name}: 200 explorers for 500 turns`, ['simulate', path, '--runs', '200', '--turns', '500', '--json']);
}

/** From the click on Puzzles until every card has its place and is painted, each time in a new page. */
export async function benchChart(name: string, text: string) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const times: number[] = [];
  for (let count = 0; count < 5; count++) {
    const page = await browser.newPage({ viewport: { width: 1600, height: 950 }, serviceWorkers: 'block' });
    await page.goto(server.resolvedUrls!.local[0]!, { waitUntil: 'networkidle' });
    await open(page, text);
    await page.waitForTimeout(1500);
    const wait = await page.evaluate<number>(`(async () => {
      const start = performance.now();
      [...document.querySelectorAll('[aria-label=View] button')].find((one) => one.textContent === 'Puzzles').click();
      while (!document.querySelector('.puzzles .canvas[aria-busy=false] .wire')) await ${PAINTED};
      return performance.now() - start;
    })()`);
    times.push(wait);
    await page.context().close();
  }
  report(`${name}: the puzzle chart appears`, times.toSorted((a, b) => a - b)[2]!, 'ms');
  await Promise.all([browser.close(), server.close()]);
}
