import type { BrowserContext, Page } from '@playwright/test';
import { addToCanvas } from './support/canvas';
import { breakWrites, describeHall, notices, projects, selectHall, stallService, story } from './support/files';
import {
  button,
  expect,
  expectSaved,
  expectSource,
  inspector,
  openByDropping,
  openStudio,
  readSource,
  runCommand,
  submit,
  test,
} from './support/studio';

async function twoTabs(page: Page, context: BrowserContext) {
  await openByDropping(page, story('Tide'));
  await expectSaved(page);
  const other = await context.newPage();
  await openStudio(other);
  await expect(button(other, 'Project: Tide')).toBeVisible();
  return other;
}

const description = (page: Page) => inspector(page).getByRole('textbox', { name: 'Description' });

test('a project that is renamed in one tab and typed in from another stays one project', async ({ page, context }) => {
  const other = await twoTabs(page, context);
  await runCommand(page, 'Projects');
  await projects(page).getByText('First Light').click();
  await expect(button(page, 'Project: First Light')).toBeVisible();
  await runCommand(page, 'Projects');
  await button(page, 'Rename Tide').click();
  await submit(page, { Name: 'Ebb' });
  await describeHall(other, 'After the rename.');
  await expect(button(other, 'Project: Ebb')).toBeVisible();
  await expectSaved(other);
  await other.reload();
  await expectSource(other, 'After the rename.');
  await runCommand(other, 'Projects');
  await expect(projects(other).locator('strong')).toHaveText(['Ebb', 'First Light']);
});

test('two tabs type in one description at once, and lose no word or space', async ({ page, context }) => {
  const other = await twoTabs(page, context);
  for (const [tab, key] of [
    [page, 'ControlOrMeta+Home'],
    [other, 'ControlOrMeta+End'],
  ] as const) {
    await selectHall(tab);
    await description(tab).press(key);
  }
  await Promise.all([
    page.keyboard.type('One and two and three. ', { delay: 130 }),
    other.keyboard.type(' Four or five or six.', { delay: 150 }),
  ]);
  const both = 'One and two and three. Bare. Four or five or six.';
  for (const tab of [page, other]) {
    await expect.poll(() => readSource(tab)).toBe(story('Tide', both));
    await expect(description(tab)).toHaveValue(both);
  }
});

test('a caret that is resting in a description stays where it is while another tab types there', async ({
  page,
  context,
}) => {
  const other = await twoTabs(page, context);
  await selectHall(page);
  await description(page).press('ControlOrMeta+Home');
  await describeHall(other, 'Bare. Cold.');
  await expect(description(page)).toHaveValue('Bare. Cold.');
  await page.keyboard.type('Dark. ');
  await expect(description(other)).toHaveValue('Dark. Bare. Cold.');
});

test('a tab that cannot save still merges, and each tab undoes only its own work', async ({ page, context }) => {
  const other = await twoTabs(page, context);
  await breakWrites(other);
  await describeHall(other, 'From the second.');
  await addToCanvas(page, 'Room', 'Yard');
  for (const tab of [page, other]) for (const words of ['From the second.', 'Yard']) await expectSource(tab, words);
  await button(other, /^Undo: /).click();
  await expectSource(page, 'Bare.');
  await other.evaluate(() => (window as any).mend());
  for (const tab of [page, other]) {
    await expectSaved(tab);
    await expect(notices(tab)).toHaveText('');
    await tab.reload();
    await expectSource(tab, 'Bare.\n\ncreate the Yard');
  }
});

test('a closed tab’s last words, for a room that another then deletes, are kept and told of', async ({
  page,
  context,
}) => {
  const other = await twoTabs(page, context);
  await selectHall(other);
  await description(other).focus();
  await stallService(other);
  await description(other).fill('Orphaned words.');
  await other.close();
  await selectHall(page);
  await page.keyboard.press('Delete');
  await expect.poll(() => readSource(page)).not.toContain('Hall');
  await page.reload();
  await expect(notices(page)).toContainText('It is kept in History: “Orphaned words.”');
  await runCommand(page, 'History');
  await button(page, /^Typing that had no place/).click();
  await expect(page.getByRole('dialog').locator('ins')).toContainText('Orphaned words.');
});
