import { hall, phrase, thing, trial } from '../export/sharpee/case';
import { dialog, svg } from './support/files';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectSource,
  inspector,
  openFiles,
  openStudio,
  readSource,
  test,
} from './support/studio';

test.use({ viewport: { width: 1280, height: 720 } });

const storyOf = (...blocks: string[]) => trial('', '', ...blocks).text;
const DAMP = [hall('', 'A bare hall{damp}.'), phrase('damp', ', wet from the rain')];

test('Export leads with the version that Sharpee runs, and each difference leads to its line', async ({ page }) => {
  const text = storyOf(...DAMP, thing('boat', 'pronouns she'));
  await openStudio(page, text);
  await button(page, 'Export').click();
  await expect(button(page, /^Chord 3\.3/)).toHaveAttribute('aria-pressed', 'true');
  await expect(dialog(page)).toContainText('Ready for Sharpee, with 1 difference');
  await dialog(page).getByText('1 rewrite that').click();
  await expect(page.getByRole('list', { name: 'Rewrites' })).toContainText('{damp}');
  await expectAccessible(page);
  const exported = (await downloaded(page, () => button(page, 'Download Chord 3.3').click())).bytes.toString();
  expect(exported).toBe(text.replace('  pronouns she\n', '').replace(', wet', 'wet'));

  await button(page, /^As written/).click();
  await expect(dialog(page).getByRole('status')).toContainText('may not run in Sharpee');
  await button(page, /^Chord 3\.3/).click();
  const line = text.split('\n').indexOf('  pronouns she') + 1;
  await button(page.getByRole('list', { name: 'Differences' }), `Line ${line}`).click();
  await expect(page.locator('.monaco-editor .active-line-number')).toHaveText(String(line));
  expect(await readSource(page)).toBe(text);
});

test('a story that Sharpee would refuse is not downloaded, except as written', async ({ page }) => {
  await openStudio(page, storyOf(thing('чашка')));
  await button(page, 'Export').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Sharpee would refuse this story');
  await expect(page.getByRole('list', { name: 'Differences' })).toContainText('“чашка”');
  await expect(button(page, 'Download Chord 3.3')).toBeDisabled();
  await button(page, /^As written/).click();
  await expect(button(page, 'Download as written')).toBeEnabled();
});

test('Problems hints at what Sharpee refuses, and respells a line in one click', async ({ page }) => {
  await openStudio(page, storyOf(thing('box', 'a container'), 'create the peg / in box'));
  await button(page, /^Problems/).click();
  const checks = page.getByRole('region', { name: 'Checks' });
  await expect(checks).toContainText('Sharpee needs an article before this name.');
  await button(checks, 'Rewrite it now').click();
  await expectSource(page, 'create the peg\n  in the box\n');
  await expect(checks).toContainText('No problems');
});

test('Export lists absent media, warns of tests, and names each download for its dialect', async ({ page }) => {
  await openStudio(page, storyOf(thing('cart', 'a vehicle'), 'define image chart from "gone.png"'), 'tide.story');
  await openFiles(page, { 'map.svg': svg(10), 'tide.tests.json': '{}' });
  await expect(button(page, 'Undo: Add files')).toBeEnabled();
  await button(page, 'Export').click();
  const differences = page.getByRole('list', { name: 'Differences' }).getByRole('listitem');
  await expect(differences.filter({ hasText: 'gone.png' })).toHaveText(/Line \d+.*has no image/);
  await expect(dialog(page)).toContainText('The tests may fail in Sharpee');
  await dialog(page).getByText('The 3 files in the zip').click();
  await expect(page.getByRole('list', { name: 'Files in the zip' })).toContainText('tide.tests.json');
  for (const target of ['4.2', '3.3']) {
    await button(page, new RegExp(`^Chord ${target}`)).click();
    const { path } = await downloaded(page, () => button(page, `Download Chord ${target}`).click());
    expect(path).toContain(`tide-chord-${target}.zip`);
    await expect(dialog(page).getByText('Ready for Sharpee')).toHaveCount(target === '3.3' ? 1 : 0);
  }
  await button(differences.filter({ hasText: 'a vehicle' }).first(), /^Line/).click();
  await expect(inspector(page).getByRole('heading', { name: 'cart' })).toBeVisible();
});
