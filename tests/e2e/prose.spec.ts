import { lines } from '../support/stories';
import {
  button,
  expect,
  expectSource,
  inspector,
  openStudio,
  readSource,
  runCommand,
  selectCard,
  test,
} from './support/studio';
import type { Page } from '@playwright/test';

const STORY = lines(
  'story / title: Prose',
  'create the Hall / a room / north is blocked: wall\n / A hall{smell}.',
  'create the player / starts in the Hall',
  'define phrase smell / , musty / end phrase',
  'define phrase wall / Write this text. / end phrase',
);

async function find(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+k');
  const palette = page.getByRole('dialog', { name: 'Find anything' });
  await palette.getByRole('combobox').fill(name);
  await palette.getByRole('option', { name }).first().click();
}

test.beforeEach(({ page }) => openStudio(page, STORY));

test('typing in a marker makes no phrase until that is chosen', async ({ page }) => {
  await selectCard(page, 'Hall');
  const field = inspector(page).getByRole('textbox', { name: 'Description' });
  for (const key of ['smell-of-', 'smell-of-bleach']) {
    await field.fill(`A hall{${key}}.\n\nin the reign of kings\n\nLast.`);
    await expectSource(page, `{${key}}`);
  }
  await field.blur();
  await button(page, 'Add the phrase “smell-of-bleach”').click();
  await expectSource(page, 'define phrase smell-of-bleach');
  expect((await readSource(page)).match(/(?<=define phrase ).*/g)).toEqual(['smell', 'wall', 'smell-of-bleach']);
  await expect(field).toHaveValue('A hall{smell-of-bleach}.\n\nin the reign of kings\n\nLast.');
  await expect(button(page, /^Add the phrase/)).toHaveCount(0);
});

test('a text that waits for its phrase is marked, and is saved when its field goes', async ({ page }) => {
  await find(page, 'wall');
  await inspector(page).getByRole('textbox', { name: 'Variant 1' }).fill('Bricks{moss}.');
  await expect(inspector(page).getByRole('alert')).toContainText('Not saved.');
  expect(await readSource(page)).toBe(STORY);
  await find(page, 'Hall');
  await expectSource(page, 'Bricks{moss}.');
  await expectSource(page, 'define phrase moss');
});

test('the placeholder is an empty field, and a warning until it is written over', async ({ page }) => {
  const problems = button(page, /^Problems/);
  await expect(problems).toContainText('1');
  await runCommand(page, 'Publish');
  await expect(page.getByRole('group', { name: 'Warnings' })).toContainText('is not written yet');
  await button(page.getByRole('dialog'), 'Close').last().click();
  await find(page, 'wall');
  const field = inspector(page).getByRole('textbox', { name: 'Variant 1' });
  await expect(field).toHaveValue('');
  await field.pressSequentially('Bricks.');
  await expectSource(page, 'define phrase wall\n  Bricks.\n');
  await expect(problems).toContainText('0');
  await field.fill('');
  await field.blur();
  await expect.poll(() => readSource(page)).toBe(STORY);
  await expect(field).toHaveValue('');
});

test('prose that the story refuses is kept in History when its field goes', async ({ page }) => {
  await find(page, 'wall');
  await inspector(page).getByRole('textbox', { name: 'Variant 1' }).fill('Bricks{1}.');
  await find(page, 'Hall');
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText('It is kept in History: “Bricks{1}.”');
  expect(await readSource(page)).toBe(STORY);
});
