import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from '../e2e/support/browser';
import { report } from './stories';

// Page scripts are strings, so that no bundler can make them depend on its helpers.
export const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

/** The story service has answered everything, and the answers are on screen. */
export const ANSWERED = `fretboard.settled().then(() => ${PAINTED})`;

/** Lends a new browser's page, on the built studio. `prepare` runs before the studio is fetched. */
export async function inStudio(use: (page: Page) => Promise<void>, prepare?: (page: Page) => Promise<void>) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1600, height: 950 }, serviceWorkers: 'block' });
  await prepare?.(page);
  await page.goto(server.resolvedUrls!.local[0]!, { waitUntil: 'networkidle' });
  await use(page);
  await browser.close();
  await server.close();
}

/** Drops a story on the page, and gives the time until it is drawn and playing. */
export function open(page: Page, text: string): Promise<number> {
  return page.evaluate(`(async () => {
    const [text, dataTransfer, start] = [${JSON.stringify(text)}, new DataTransfer(), performance.now()];
    dataTransfer.items.add(new File([text], 'bench.story'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    do await ${PAINTED}; while (fretboard.source() !== text || !document.querySelector('[data-card]'));
    await ${ANSWERED};
    return performance.now() - start;
  })()`);
}

/** The frame rate during a gesture, and the longest that the page is held until all that it set off has finished. */
export async function frames(page: Page, what: string, act: () => Promise<unknown>) {
  await page.waitForTimeout(1500);
  await page.evaluate(`{
    const watch = (window.watch = { stamps: [], held: 0, beat: performance.now() });
    (function tick() { requestAnimationFrame((time) => watch === window.watch && (watch.stamps.push(time), tick())); })();
    watch.timer = setInterval(() => {
      watch.held = Math.max(watch.held, performance.now() - watch.beat);
      watch.beat = performance.now();
    }, 4);
  }`);
  await page.waitForFunction('watch.stamps.length > 1');
  const before = await page.evaluate<number>('watch.stamps.length - 1');
  await act();
  const after = await page.evaluate<number>('watch.stamps.length - 1');
  await page.waitForTimeout(2000);
  const { stamps, held } = await page.evaluate<{ stamps: number[]; held: number }>(
    '{ const ended = watch; clearInterval(ended.timer); window.watch = undefined; ended }',
  );
  if (after - before < 30) return report(what, held, 'ms held at most');
  const rate = (1000 * (after - before)) / (stamps[after]! - stamps[before]!);
  report(what, rate, `Hz; held for ${Math.round(held)} ms at most`);
}

/** A second's drag, with a move for each frame. */
export async function drag(
  page: Page,
  button: 'left' | 'middle',
  [x, y]: [number, number],
  [dx, dy]: [number, number],
) {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + dx, y + dy, { steps: 60 });
  await page.mouse.up({ button });
}

export const pan = (page: Page) => drag(page, 'middle', [900, 600], [-240, -180]);

/** The script memory that survives a collection, and how many nodes the page has. */
export async function reportMemory(page: Page, what: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes }] = [
    await session.send('Runtime.getHeapUsage'),
    await session.send('Memory.getDOMCounters'),
  ];
  report(what, usedSize / 2 ** 20, `MB of script memory; ${nodes} nodes`);
}
