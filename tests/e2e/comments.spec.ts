import { expect, expectAccessible, expectAccessibleInBothThemes, openStudio, runCommand, test } from './support/studio';

const STORY = `story
  title: Tide

create the Hall
  a room
  north to the Yard

  Dust lies on every stair.

create the Yard
  a room

  Rain fills the trough.

create the player
  starts in the Hall
`;

test('comments on a card, a turn and a line', async ({ page }) => {
  await openStudio(page, STORY);
  const thread = page.getByRole('group', { name: 'Thread', exact: true });
  const field = page.getByRole('textbox', { name: 'Your comment' });
  await page.locator('[data-card="Yard"] .card-title').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Comment' }).click();
  await expect(field).toBeFocused();
  await page.keyboard.type('Is it <b>always</b> raining?');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Designer');
  await page.keyboard.press('Enter');
  await expect(thread).toContainText('Is it <b>always</b> raining?');
  await expect(page.getByRole('textbox', { name: 'Your reply' })).toBeFocused();
  await page.keyboard.type('Only at night.\n');
  await expect(page.getByRole('button', { name: '2 comments on Yard' })).toBeVisible();

  await page.locator('#play-command').fill('north');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Rain fills');
  await page.keyboard.press('Alt+C');
  await expect(field).toBeFocused();
  await page.keyboard.type('Too short.\n');
  await expect(page.getByRole('button', { name: '1 comment on turn 2' })).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await runCommand(page, 'Show or hide the source');
  await page.locator('.view-line', { hasText: 'Dust' }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('Alt+C');
  await expect(field).toBeFocused();
  await page.keyboard.type('Whose dust?\n');
  await expect(page.getByRole('button', { name: '1 comment on Hall' })).toBeVisible();
  await page.locator('.view-line', { hasText: 'Dust' }).click();
  for (const key of [...Array(5).fill('ArrowDown'), 'End']) await page.keyboard.press(key);
  await page.keyboard.type(' Cold.');
  await page.getByRole('button', { name: '1 comment on turn 2' }).click();
  await expect(thread).toContainText('Now reads differently');
  await expectAccessible(page);

  await page.locator('.comment-mark').last().click();
  await expect(thread).toContainText('Only at night.');
  await thread.getByRole('button', { name: 'Resolve' }).click();
  await expect(page.getByRole('button', { name: '2 comments on Yard' })).toBeHidden();
  await expect(page.getByRole('button', { name: 'Resolved 1' })).toBeVisible();
});
