import { readFileSync } from 'node:fs';
import {
  button,
  card,
  expect,
  expectAccessibleInBothThemes,
  openStudio,
  play,
  runCommand,
  selectCard,
  showView,
  test,
} from './support/studio';

test('axe reports nothing in any view, in either theme', async ({ page }) => {
  await openStudio(page, readFileSync('samples/soup-for-the-ferry/soup-for-the-ferry.story', 'utf8'));
  await play(page, 'wash pump. west. chop wood');
  await expectAccessibleInBothThemes(page);
  await selectCard(page, 'Kitchen');
  const tabs = { Rules: 'Why', Talk: 'State', Scores: 'State', Phrases: 'Branches', Arcs: 'Arc', Puzzles: 'Ledger' };
  for (const [view, tab] of Object.entries(tabs)) {
    await showView(page, view);
    await button(page, tab).click();
    if (view === 'Puzzles') await expect(card(page, 'Win')).toHaveCount(1);
    await expectAccessibleInBothThemes(page);
  }
  await button(page, 'Source').click();
  await expect(page.locator('.monaco-editor .view-line').first()).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await button(page, 'Graph').click();
  for (const dialog of ['Export or convert', 'Projects', 'Add a phrase', 'Keyboard shortcuts']) {
    await runCommand(page, dialog);
    await expect(page.getByRole('dialog').getByRole('heading').first()).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await page.keyboard.press('Escape');
  }
  // The search takes a whole core, so it comes last.
  await button(page, /^Audit/).click();
  await expect(button(page, 'Play it').first()).toBeVisible();
  await expectAccessibleInBothThemes(page);
});
