import type { Page } from '@playwright/test';
import { search } from './support/canvas';
import { selectHall, story } from './support/files';
import {
  button,
  card,
  expect,
  expectSource,
  inspector,
  openStudio,
  readSource,
  test,
  transcript,
} from './support/studio';

const description = (page: Page) => inspector(page).getByRole('textbox', { name: 'Description' });
const view = (page: Page, name: string) => button(page.getByRole('group', { name: 'View' }), name);

test('on a Mac, ⌘ gives the commands, and Option types its signs in a field', async ({ page, context }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await openStudio(page, story('Tide'));
  const devtools = await context.newCDPSession(page);
  /** As a Mac sends it: the key's place, and the sign that Option makes of it. */
  const option = (code: string, key: string) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', modifiers: 1, code, key });
  await page.evaluate(() => addEventListener('keydown', (event) => ((window as any).lastKey = event), true));
  const wasTaken = () => page.evaluate(() => (window as any).lastKey.defaultPrevented);
  await expect(page.getByRole('button', { name: /^Find/ })).toContainText('⌘');

  await selectHall(page);
  await description(page).fill('Cold.');
  await expectSource(page, 'Cold.');
  for (const [code, sign] of [
    ['Digit8', '{'],
    ['Digit3', '#'],
    ['KeyC', 'ç'],
  ] as const) {
    await option(code, sign);
    expect(await wasTaken(), sign).toBe(false);
  }
  await page.keyboard.press('Meta+z');
  await expectSource(page, 'Bare.');
  await page.keyboard.press('Meta+Shift+z');
  await expectSource(page, 'Cold.');

  await description(page).blur();
  await option('Digit2', '™');
  await expect(view(page, 'Rules')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Meta+k');
  await expect(page.getByRole('dialog', { name: 'Find anything' })).toBeVisible();
});

test('an input method composes in prose, in a name and in a command, and its Enter commits nothing', async ({
  page,
  context,
}) => {
  await openStudio(page, story('Tide'));
  const devtools = await context.newCDPSession(page);
  const compose = (text: string) =>
    devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  async function choose(text: string) {
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await devtools.send('Input.insertText', { text });
  }

  await selectHall(page);
  await description(page).press('End');
  await compose('うみ');
  // Prose is written into the story as it is typed, which must not end the composition.
  await expectSource(page, 'Bare.うみ');
  await compose('海');
  await choose('海');
  await expect.poll(() => readSource(page)).toBe(story('Tide', 'Bare.海'));

  await button(page, '+ Room').click();
  await expect(search(page).getByRole('combobox')).toBeFocused();
  await compose('にわ');
  await choose('庭');
  await expect(search(page).getByRole('combobox')).toHaveValue('庭');
  await page.keyboard.press('Enter');
  await expect(card(page, '庭').getByRole('textbox')).toBeFocused();

  await page.locator('#play-command').focus();
  await compose('みる');
  await choose('見る');
  await expect(page.locator('#play-command')).toHaveValue('見る');
  await expect(transcript(page)).not.toContainText('みる');
});
