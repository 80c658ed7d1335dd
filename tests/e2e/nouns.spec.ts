import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  expectSaved,
  expectSource,
  openStudio,
  pick,
  play,
  readSource,
  test,
  transcript,
} from './support/studio';

const STORY = `story
  title: The Mill

create the Mill
  a room

  Grey cobwebs hang from the rafters, over a millstone and a hopper.

create the stone
  scenery
  in the Mill

  Round and grooved.

create the player
  starts in the Mill
`;

const nouns = (page: Page) => page.getByRole('group', { name: 'Nouns with nothing behind them' });
const noun = (page: Page, name: string) => nouns(page).getByRole('group', { name, exact: true });

test('Problems lists the nouns with nothing behind them, and each is fixed or dismissed in a click', async ({
  page,
}) => {
  await openStudio(page, STORY);
  const tab = button(page, /^Problems/);
  await tab.click();
  await expect(noun(page, 'Mill').getByRole('group')).toHaveCount(4);
  await expect(tab).toHaveText('Problems 0');
  await expectAccessible(page);

  await button(noun(page, 'grey cobwebs'), 'Make scenery').click();
  await expectSource(page, 'create the grey cobwebs\n  plural, scenery\n  in the Mill');
  await expect(noun(page, 'grey cobwebs')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => readSource(page)).toBe(STORY);
  await expect(noun(page, 'grey cobwebs')).toBeVisible();

  await button(noun(page, 'millstone'), 'Alias of the stone').click();
  await expectSource(page, 'aka millstone');

  await button(nouns(page), 'Dismiss hopper').click();
  await expect(noun(page, 'hopper')).toBeHidden();
  await expectSaved(page);
  await page.reload();
  await expect(noun(page, 'Mill').getByRole('group')).toHaveCount(2);
  await button(nouns(page), 'Bring back (1)').click();
  await page.getByRole('menuitem', { name: 'hopper' }).click();

  await button(noun(page, 'hopper'), 'hopper').click();
  await expect(page.locator('.monaco-editor .active-line-number')).toHaveText('7');
});

test('a command that failed in the pane is fixed in a click, and then plays', async ({ page }) => {
  await openStudio(page, STORY);
  await play(page, 'examine rafters');
  const fixes = transcript(page).getByRole('group', { name: 'Fixes for' });
  await expect(fixes).toBeInViewport();
  await expectAccessible(page);
  await button(fixes, 'Add “rafters” to the Mill, as scenery').click();
  await expectSource(page, 'create the rafters');
  await expect(transcript(page)).toContainText('First turn changed by an edit');
  await expect(fixes).toBeHidden();

  await play(page, 'examine quern');
  await fixes.getByRole('combobox', { name: 'Make it an alias of…' }).click();
  await pick(page, 'the stone');
  await expect(transcript(page)).toContainText('Round and grooved.');
});

test('a verb’s meaning is searched for, and a new action is opened with a word on what comes next', async ({
  page,
}) => {
  await openStudio(page, STORY);
  await play(page, 'appraise stone');
  const fixes = transcript(page).getByRole('group', { name: 'Fixes for' });
  await fixes.getByRole('combobox', { name: 'Take it to mean…' }).fill('exam');
  await expect(page.getByRole('option')).toHaveText(['examine the stone']);
  await page.keyboard.press('Enter');
  await expect(transcript(page)).toContainText('Round and grooved.');

  await play(page, 'winnow stone');
  await button(fixes, 'Make “winnow the target” a new action').click();
  await expect(page.getByText('The new action does nothing yet')).toBeVisible();
  await expect(page.locator('[data-card]').filter({ hasText: 'winnow the target' })).toContainText('then');
});

test('what is amiss in the prose is counted above a long list of problems', async ({ page }) => {
  const unused = Array.from({ length: 12 }, (_, at) => `define phrase spare-${at}\n  Write this text.\nend phrase\n`);
  const lever = 'create the lever\n  scenery, pushable\n  in the Mill\n\n  after pushing it\n    win\n  end after\n';
  await page.setViewportSize({ width: 1280, height: 720 });
  await openStudio(page, [STORY, lever, ...unused].join('\n'));
  await button(page, /^Problems/).click();
  const count = button(page, '4 nouns with nothing behind them');
  await expect(count).toBeInViewport();
  await expect(noun(page, 'grey cobwebs')).not.toBeInViewport();
  await count.click();
  await expect(noun(page, 'grey cobwebs')).toBeInViewport();
  await button(page, '1 thing that no prose mentions').click();
  await expect(button(page, 'the lever')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Write of it in the Mill').click();
  await expect(page.locator('.monaco-editor .active-line-number')).toHaveText('7');
});
