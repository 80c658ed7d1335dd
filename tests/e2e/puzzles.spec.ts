import type { Page } from '@playwright/test';
import { addToCanvas, answer, drag, exitPort, field, fit, laidOut, search, wireLabel } from './support/canvas';
import { chartTheFerry, dragWire, drawWire, makeChapter, milestone } from './support/chart';
import {
  button,
  card,
  expect,
  expectAccessibleInBothThemes,
  expectSaved,
  expectSource,
  openStudio,
  readSource,
  runCommand,
  showView,
  submit,
  test,
  transcript,
} from './support/studio';

const panel = (page: Page) => page.getByRole('region', { name: 'About the chart' });
const wires = (page: Page) => page.locator('.wire');

async function newChart(page: Page, Title: string) {
  await openStudio(page);
  await showView(page, 'Puzzles');
  await runCommand(page, 'New story');
  await submit(page, { Title });
  await expectSource(page, Title);
  await laidOut(page);
}

test('a whole game is made on the chart, the audit wins it, and a shortcut makes the right wire complain', async ({
  page,
}) => {
  await newChart(page, 'The Last Ferry');
  await chartTheFerry(page);
  expect(await readSource(page)).toMatchSnapshot('the-last-ferry.story');
  await button(page, /^Audit/).click();
  const checks = page.getByRole('region', { name: 'Checks' });
  for (const verdict of ['Winnable: in', 'Best score: 30 of 30', '8 of 8 drawn wires proved', 'No dead end'])
    await expect(checks).toContainText(verdict);

  await showView(page, 'World');
  await fit(page);
  await drag(await exitPort(card(page, 'Jetty'), 'northwest'), card(page, 'Boathouse').locator('strong').first());
  await expect.poll(() => readSource(page)).toMatch(/create the Jetty\n[^]*northwest to the Boathouse/);
  await showView(page, 'Puzzles');
  await fit(page);
  await expect(panel(page)).toContainText(
    'Reaching the Boathouse is drawn after turning the winch, but can come without it.',
  );
  await expect(panel(page)).toContainText('Reaching the Jetty is drawn after ringing the bell or getting the coin');
  await expect(wireLabel(page, 'can be skipped')).toHaveCount(2);
  await expectAccessibleInBothThemes(page);
  const shortcut = panel(page).locator('section', { hasText: 'turning the winch' });
  await button(shortcut, /^Play it/).click();
  await expect(transcript(page)).toContainText('Boathouse');
  await expect(milestone(page, 'Boathouse')).toContainText('✓');
  await expect(milestone(page, 'turn the winch')).not.toContainText('✓');
  await button(shortcut, 'Close the gap…').click();
  await answer(page, 'blocked');
  await expect(shortcut).toHaveCount(0);
  await button(panel(page), 'Allow it').click();
  await expect(page.locator('.wire.dashed')).toHaveCount(0);
});

test('circles, deleted wires and cards, ideas and chapters, through undo and a reload', async ({ page }) => {
  await newChart(page, 'Small');
  await addToCanvas(page, 'Idea', 'A <b>coin</b>?');
  await field(card(page, 'Idea'), 'Build it').click();
  await answer(page, 'Get', 'coin', 'First');
  await expect(milestone(page, 'coin')).toContainText('A <b>coin</b>?');
  await field(milestone(page, 'coin'), 'leads to').press('Enter');
  await answer(page, 'New Reach', 'Barn', 'First');
  // Nothing waits here for the field that the words are meant for.
  await expect(search(page)).toContainText('What stands in the way?');
  await page.keyboard.type('blocked\nPay first.\t');
  await expectSource(page, 'Pay first.');
  await expect(page.getByRole('region', { name: 'Notices' })).not.toContainText('not finished');
  await addToCanvas(page, 'Get', 'rake', 'First');
  await drawWire(page, 'Barn', 'rake', 'appears');
  const text = await readSource(page);

  await dragWire(page, 'rake', 'coin', () => expect(page.locator('.card.circled')).toHaveCount(3));
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText(
    'That would make a circle: Get the rake → Get the coin',
  );
  expect(await readSource(page)).toBe(text);

  await page.getByRole('group', { name: 'From Get to Reach' }).press('Enter');
  await page.keyboard.press('Delete');
  await expect(search(page)).toContainText('north is blocked while');
  await answer(page, 'Remove');
  await expect(wires(page)).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(wires(page)).toHaveCount(2);
  expect(await readSource(page)).toBe(text);

  await makeChapter(page, 'One', 'coin');
  await makeChapter(page, 'Two', 'rake');
  await fit(page);
  await drag(milestone(page, 'Barn').locator('strong'), page.locator('[data-frame=One]'));
  await expectSource(page, '"Get the coin"\n      when the coin is found\n    step reach-the-barn');

  await fit(page);
  await milestone(page, 'coin').locator('strong').click();
  await expect(milestone(page, 'coin')).toHaveClass(/chosen/);
  // The key comes while the coin is still marked as chosen.
  await milestone(page, 'rake').evaluate((rake: HTMLElement) => {
    rake.click();
    rake.dispatchEvent(new KeyboardEvent('keydown', { key: 'Delete', bubbles: true }));
  });
  await expect(search(page)).toContainText('rake');
  await answer(page, 'Delete');
  await expect(panel(page)).toContainText('1 wire dropped');
  await expectSaved(page);
  await page.reload();
  await button(panel(page), 'Dismiss').click();
  await expect(panel(page)).toHaveCount(0);
  await expect(wires(page)).toHaveCount(1);
});
