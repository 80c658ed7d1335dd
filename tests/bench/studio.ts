import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { benchLargeStory, benchLongParagraph } from './large';
import { ANSWERED, inStudio, open, reportMemory } from './page';
import { gridStory, median, report } from './stories';

/** Every script and style sheet that the page or its worker asked for before the map and the play pane were on screen. */
async function watchFirstScreen(page: Page) {
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-card]') || !document.querySelector('.turn')) return;
    observer.disconnect();
    fetch('/drawn');
  }).observe(document, { childList: true, subtree: true })`);
  const paths: string[] = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  void page.waitForRequest('**/drawn').then(() => {
    const code = new Set(paths.slice(0, paths.indexOf('/drawn')).filter((path) => /\.(js|css)$/.test(path)));
    const bytes = [...code].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/studio${path}`)).length, 0);
    report('Code for the first screen, gzipped', bytes / 1000, 'kB');
  });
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
        await ${ANSWERED};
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
  await page.locator('.inspector').getByRole('textbox', { name: 'Description' }).fill('Edited.');
  await page.keyboard.press('Tab');
  const times: number[] = [];
  for (let count = 0; count < 16; count++) {
    await page.waitForTimeout(400);
    times.push(
      await page.evaluate(`(async () => {
      const start = performance.now();
      document.querySelector('[aria-label^=${count % 2 ? 'Redo' : 'Undo'}]').click();
      await ${ANSWERED};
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
      await ${ANSWERED};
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
        await fretboard.settled();
        await new Promise((done) => setTimeout(done));
      }
    })()`);
    report(`A command, to the next paint, after ${turns} turns`, await sample(), 'ms');
    await reportMemory(page, `After ${turns} turns`);
  }
}

export async function benchStudio(name: string, text: string, commands: readonly string[], isLong: boolean) {
  await inStudio(async (page) => {
    await open(page, text);
    await benchEdits(page, name, commands);
    if (isLong) await benchLongEditing(page, name);
    await benchLongPlay(page);
    await benchLongParagraph(page);
    await benchLargeStory(page);
  }, watchFirstScreen);
}
