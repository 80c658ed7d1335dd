import type { Page } from '@playwright/test';
import { HALL, lines } from '../support/stories';
import { block } from '../support/tiny-stories';
import {
  button,
  expect,
  expectAccessible,
  expectSaved,
  expectSource,
  openStudio,
  submit,
  test,
  transcript,
} from './support/studio';

const vault = (key: string, ...more: string[]) =>
  lines(
    'story / title: The Vault / use scoring',
    ...HALL,
    'create the chest / a container, openable, lockable with the brass key, scenery, starts locked / in the Hall',
    `create the brass key${key}`,
    `create the crown / in the chest / score crowned worth 5 / ${block('after taking it', 'award crowned', 'win')}`,
    ...more,
  );
const tab = (page: Page, name: string) => button(page, new RegExp(`^${name}`));
const cause = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('Problems says why a game cannot be won, with no search, and its fix mends that', async ({ page }) => {
  await openStudio(page, vault(''));
  await tab(page, 'Problems').click();
  const chain = cause(page, 'Not winnable');
  await expect(chain.getByRole('listitem').first()).toContainText('taking the crown');
  await expect(chain.getByRole('listitem').last()).toContainText('brass key starts nowhere');
  await expect(chain).toContainText('“crowned”');
  await expectAccessible(page);
  await tab(page, 'Audit').click();
  await expect(tab(page, 'Audit')).toContainText('not winnable');
  await button(chain, 'Put it in a room…').click();
  await submit(page, { Room: 'Hall' });
  await expectSource(page, 'create the brass key\n  in the Hall');
  await expect(tab(page, 'Audit')).toContainText('✓');
  await expect(transcript(page).locator('.differs')).toBeVisible();
  await button(page, 'Play it').first().click();
  await expect(transcript(page)).toContainText('take crown');
  await expect(transcript(page).locator('.differs')).not.toBeInViewport();
  await tab(page, 'Problems').click();
  await expect(chain).toHaveCount(0);
});

test('a dead end names its loss, can be played, and stays marked as meant', async ({ page }) => {
  await openStudio(page, vault(' / edible / in the Hall'));
  await tab(page, 'Audit').click();
  const deadEnd = cause(page, 'Dead end');
  await expect(deadEnd).toContainText('After eating the brass key, nothing returns the brass key.');
  await expect(tab(page, 'Audit')).not.toContainText('✓');
  await button(deadEnd, 'Play it').click();
  await expect(transcript(page)).toContainText('eat brass key');
  await button(deadEnd, 'Mark as meant').click();
  await expect(tab(page, 'Audit')).toContainText('✓');
  await expectSaved(page);
  await page.reload();
  await tab(page, 'Audit').click();
  await expect(button(page, 'It is not meant')).toBeVisible();
});

test('a result for older text loses its tick', async ({ page }) => {
  await openStudio(page, vault(' / in the Hall'));
  await tab(page, 'Audit').click();
  await expect(tab(page, 'Audit')).toContainText('✓');
  await tab(page, 'Problems').click();
  await page.locator('[data-card="Hall"] strong').first().click();
  await page.keyboard.press('Delete');
  await expect(tab(page, 'Audit')).toContainText('out of date');
});
