import type { Page } from '@playwright/test';
import { loadavg } from 'node:os';
import { compile } from '../../engine/compiler/compile';
import { singleSource } from '../../engine/compiler/text/sources';
import { scriptOf } from '../../engine/script/script';
import { translationText } from '../../src/storage/translations';
import { ANSWERED, frames, inStudio, open, reportMemory } from './page';
import { gridStory, report } from './stories';
import { timeToOpen } from './views';

/** Each room has eight rows. */
const ROOMS = 1250;

/** Three seconds at 40 pixels a frame, which is about 35 rows a second. */
const scroll = (page: Page) =>
  page.evaluate(`(async () => {
    const list = document.querySelector('.script-list');
    for (let frame = 0; frame < 180; frame++) {
      list.scrollTop += 40;
      await new Promise(requestAnimationFrame);
    }
  })()`);

async function typeIn(page: Page, what: string, column: string) {
  const words = ' And then a few more words, typed at a brisk pace.';
  const rows = page.locator('.script-row').filter({ hasText: 'Description' });
  await rows.nth(2).locator(`[data-column=${column}] textarea`).click();
  await page.evaluate('void (window.before = document.querySelector("[aria-label^=Undo]").ariaLabel)');
  await frames(page, what, () => page.keyboard.type(words, { delay: 60 }));
  // Its time would mean nothing if it were never written.
  await page.waitForFunction('document.querySelector("[aria-label^=Undo]").ariaLabel !== before');
  await page.keyboard.press('Escape');
}

async function addTranslation(page: Page, json: string) {
  await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(json)}], 'bench.fr.translation.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }`);
  await page.getByRole('combobox', { name: 'Translation' }).selectOption('fr');
  await page.evaluate(ANSWERED);
}

export const benchScript = () => inStudio(benchRows);

async function benchRows(page: Page) {
  const text = gridStory(ROOMS);
  const rows = scriptOf(compile(singleSource(text)));
  const name = `${rows.length} rows`;
  await open(page, text);
  await page.waitForTimeout(4000);
  report(`${name}: open the Script view`, await timeToOpen(page, 'Script'), 'ms');
  await frames(page, `${name}: scroll`, () => scroll(page));
  await typeIn(page, `${name}: type in a row`, 'original');

  const entries = rows.map(({ id, text: source }) => [id, { source, text: source.replaceAll(' the ', ' le ') }]);
  await addTranslation(page, translationText({ locale: 'fr', rows: Object.fromEntries(entries) }));
  await frames(page, `${name}, all translated: scroll`, () => scroll(page));
  await typeIn(page, `${name}, all translated: type a translation`, 'translation');
  await typeIn(page, `${name}, all translated: type in a row`, 'original');
  await reportMemory(page, `${name}, all translated`);
  report('The machine’s load over the last minute', loadavg()[0]!, '');
}
