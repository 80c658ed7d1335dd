import { chromium, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { preview } from 'vite';
import { findBrowser } from '../e2e/support/browser';
import { gridStory, median, report } from './stories';

// Page scripts are strings, so that no bundler can make them depend on its helpers.
const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

/** Drops a story on the page, and gives the time until it is drawn and playing. */
function open(page: Page, text: string): Promise<number> {
  return page.evaluate(`(async () => {
    const [text, dataTransfer, start] = [${JSON.stringify(text)}, new DataTransfer(), performance.now()];
    dataTransfer.items.add(new File([text], 'bench.story'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    do await ${PAINTED}; while (fretboard.source() !== text || !document.querySelector('[data-card]'));
    await ${PAINTED};
    return performance.now() - start;
  })()`);
}

/** The frame rate during a gesture, and the longest frame until everything that it set off has finished. */
async function frames(page: Page, what: string, act: () => Promise<unknown>) {
  await page.waitForTimeout(1500);
  await page.evaluate(
    `window.stamps = []; (function tick(own) { requestAnimationFrame((time) => own === stamps && (own.push(time), tick(own))); })(stamps)`,
  );
  await page.waitForFunction('stamps.length > 1');
  const before = await page.evaluate<number>('stamps.length - 1');
  await act();
  const after = await page.evaluate<number>('stamps.length - 1');
  await page.waitForTimeout(2500);
  const stamps = await page.evaluate<number[]>('stamps.splice(0, Infinity, ...(window.stamps = []))');
  const longest = Math.max(...stamps.slice(1).map((time, at) => time - stamps[at]!));
  if (after - before < 10) return report(what, longest, 'ms for the longest frame');
  report(
    what,
    (1000 * (after - before)) / (stamps[after]! - stamps[before]!),
    `Hz; longest frame ${Math.round(longest)} ms`,
  );
}

/** A second's drag, with a move for each frame. */
async function drag(page: Page, button: 'left' | 'middle', [x, y]: [number, number], [dx, dy]: [number, number]) {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + dx, y + dy, { steps: 60 });
  await page.mouse.up({ button });
}

const pan = (page: Page) => drag(page, 'middle', [900, 600], [-240, -180]);

/** The script memory that survives a collection, and how many nodes the page has. */
async function reportMemory(page: Page, what: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes }] = [
    await session.send('Runtime.getHeapUsage'),
    await session.send('Memory.getDOMCounters'),
  ];
  report(what, usedSize / 2 ** 20, `MB of script memory; ${nodes} nodes`);
}

/** Every script and style sheet that was asked for before the map and the play pane were on screen. */
async function benchFirstScreen(page: Page, url: string) {
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('[data-card]') && document.querySelector('.turn')) window.drawnAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url, { waitUntil: 'networkidle' });
  const paths = await page.evaluate<string[]>(
    `performance.getEntriesByType('resource').filter(({ startTime }) => startTime < drawnAt).map(({ name }) => new URL(name).pathname)`,
  );
  const code = paths.filter((path) => /\.(js|css)$/.test(path));
  const bytes = code.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/studio${path}`)).length, 0);
  report('Code for the first screen, gzipped', bytes / 1000, 'kB');
}

/** Rewrites the description that is in the inspector, once for each frame. */
async function benchLongEditing(page: Page, name: string) {
  for (const done of [1500, 3000]) {
    await page.evaluate(`(async () => {
      const field = document.querySelector('.inspector textarea');
      const write = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, 'value').set;
      for (let count = 0; count < 1500; count++) {
        field.focus();
        write.call(field, 'Edit ' + count + '.');
        field.dispatchEvent(new Event('input', { bubbles: true }));
        field.blur();
        // Undo and redo end the run of typing, so that each edit is its own entry in the history.
        if (count % 2) for (const key of ['z', 'y']) dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true }));
        await ${PAINTED};
      }
    })()`);
    await reportMemory(page, `${name}: after ${done} more edits`);
  }
}

async function benchEdits(page: Page, name: string, commands: readonly string[]) {
  for (const command of [...Array(Math.max(0, 101 - commands.length)).fill('look'), ...commands.slice(0, -1)]) {
    await page.fill('#play-command', command);
    await page.keyboard.press('Enter');
  }
  await page.locator('[data-card] strong').first().click();
  await page.getByRole('textbox', { name: 'Description' }).fill('Edited.');
  await page.keyboard.press('Tab');
  const times: number[] = [];
  for (let count = 0; count < 16; count++) {
    await page.waitForTimeout(400);
    times.push(
      await page.evaluate(`(async () => {
      const start = performance.now();
      document.querySelector('[aria-label^=${count % 2 ? 'Redo' : 'Undo'}]').click();
      await ${PAINTED};
      return performance.now() - start;
    })()`),
    );
  }
  report(`${name}: an edit, to the next paint, with 100 turns played`, median(times.slice(6)), 'ms');
  await reportMemory(page, `${name}: memory`);
}

async function benchLongPlay(page: Page) {
  await open(page, gridStory(4));
  const send = async (command: string) => {
    await page.fill('#play-command', command);
    return page.evaluate<number>(`(async () => {
      const start = performance.now();
      document.getElementById('play-command').form.requestSubmit();
      await ${PAINTED};
      return performance.now() - start;
    })()`);
  };
  const sample = async () => {
    const times: number[] = [];
    for (let count = 0; count < 9; count++) times.push(await send('look'));
    return median(times);
  };
  // The pane draws a page of turns, so the fair comparison is with a transcript that fills one.
  for (const turns of [100, 5000]) {
    await page.evaluate(`(async () => {
      const field = document.getElementById('play-command');
      while (Number(/turn (\\d+)/.exec(document.querySelector('.play-header .muted').textContent)[1]) < ${turns}) {
        field.value = 'look';
        field.dispatchEvent(new Event('input', { bubbles: true }));
        await null;
        field.form.requestSubmit();
        await new Promise((done) => setTimeout(done));
      }
    })()`);
    report(`A command, to the next paint, after ${turns} turns`, await sample(), 'ms');
    await reportMemory(page, `After ${turns} turns`);
  }
}

export async function benchStudio(name: string, text: string, commands: readonly string[], isLong: boolean) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1600, height: 950 }, serviceWorkers: 'block' });
  await benchFirstScreen(page, server.resolvedUrls!.local[0]!);
  await open(page, text);
  await benchEdits(page, name, commands);
  if (isLong) await benchLongEditing(page, name);

  await benchLongPlay(page);

  report('1000 rooms: opens in the studio', await open(page, gridStory(1000)), 'ms');
  await reportMemory(page, '1000 rooms: memory');
  await frames(page, '1000 rooms: dragging a thing to another room', () =>
    page.locator('[data-row="alalalal bead"]').dragTo(page.locator('[data-card="Cell alalalbe"] strong')),
  );
  await page.waitForFunction(`fretboard.source().includes('alalalal bead\\n  in the Cell alalalbe')`);
  const title = page.locator('[data-card="Cell alalalal"] strong');
  const { x, y } = (await title.boundingBox())!;
  await frames(page, '1000 rooms: dragging a room', () => drag(page, 'left', [x + 9, y + 6], [40, 120]));
  // The first pans leave the map's corner, so that rooms fill the canvas.
  for (let count = 0; count < 3; count++) await pan(page);
  await frames(page, '1000 rooms: panning at 70%', () => pan(page));
  for (let count = 0; count < 2; count++) await page.getByRole('button', { name: 'Zoom in' }).click();
  await frames(page, '1000 rooms: panning at 100%', () => pan(page));
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('Cell alalalal\n');
  await page.getByRole('textbox', { name: 'Description' }).focus();
  await frames(page, '1000 rooms: typing in the inspector', () =>
    page.keyboard.type('A few more words for this room. ', { delay: 80 }),
  );
  await frames(page, '1000 rooms: typing a marker that makes a phrase', () =>
    page.keyboard.type('{a-new-phrase} And some more words after it. ', { delay: 80 }),
  );
  await page.waitForFunction(`fretboard.source().includes('define phrase a-new-phrase')`);
  await page.getByRole('textbox', { name: 'Add states' }).fill('cold, warm');
  await frames(page, '1000 rooms: adding states in the inspector', () => page.keyboard.press('Enter'));
  await page.getByRole('button', { name: 'Fit to view' }).click();
  await frames(page, '1000 rooms: panning with all in view', () => pan(page));
  await page.getByRole('button', { name: 'Split' }).click();
  await page.locator('.monaco-editor[role=code]').click();
  await page.keyboard.press('ControlOrMeta+End');
  await frames(page, '1000 rooms: typing in the source', () =>
    page.keyboard.type('## A comment of a few words.', { delay: 80 }),
  );
  await browser.close();
  await server.close();
}
