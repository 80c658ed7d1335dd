import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PHONE, place } from './support/published';
import { button, downloaded, expect, expectAccessible, openStudio, play, test, transcript } from './support/studio';

/** Each move is a button, and then the buttons of its menus. */
async function tap(page: Page, ...moves: string[][]) {
  for (const [first, ...picks] of moves) {
    await button(page, first).last().tap();
    for (const pick of picks) await button(page.getByRole('dialog'), pick).tap();
  }
}

test('First Light plays in French in the pane, is published in French, and is won by touch', async ({
  page,
  browser,
}) => {
  await openStudio(page);
  await page.getByLabel('Language of play').selectOption('French');
  await play(page, 'north. open le ciré');
  await expect(transcript(page).getByRole('paragraph').filter({ hasText: 'Vous ouvrez le ciré.' })).toHaveAttribute(
    'lang',
    'fr',
  );

  await button(page, 'Publish').click();
  await expect(page.getByRole('dialog').getByLabel('Language')).toHaveValue('fr');
  const [download, { path }] = await Promise.all([
    page.waitForEvent('download'),
    downloaded(page, () => button(page, 'Download the game').click()),
  ]);
  expect(download.suggestedFilename()).toMatch(/lueur\.fr\.html$/i);
  await expect(page.getByRole('group', { name: 'Warnings' })).toHaveCount(0);

  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.goto(pathToFileURL(path).href);
  await expect(phone).toHaveTitle('Première Lueur');
  await expect(phone.locator('html')).toHaveAttribute('lang', 'fr');
  await tap(
    phone,
    ['Commencer'],
    ['au nord'],
    ['ciré', 'ouvrir'],
    ['clé de fer', 'prendre'],
    ['chat', 'Plus…', 'caresser'],
  );
  await tap(
    phone,
    ['au sud'],
    ['Ici'],
    ['porte du phare', 'déverrouiller avec la clé de fer'],
    ['porte du phare', 'ouvrir'],
  );
  await tap(phone, ['Aller'], ['à l’est'], ['boîte d’allumettes', 'prendre'], ['en haut']);
  await expect(place(phone)).toHaveText('Salle de la lanterne');
  await expect(phone.getByRole('log')).toContainText('> prendre la boîte d’allumettes');
  await tap(phone, ['Ici'], ['grande lampe', 'Plus…', 'allumer']);
  await expect(phone.getByRole('region', { name: 'Tableau des scores' })).toContainText(
    /Gardien du feu.*30 sur 30 points.*Rejouer/,
  );
  await expectAccessible(phone);
  await phone.close();
});

test('a page in Arabic runs from the right, but for its compass and what is not translated', async ({ page }) => {
  const [story, game] = ['game.story', 'game.html'].map((name) => test.info().outputPath(name));
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(story, readFileSync('samples/first-light/first-light.story'));
  const rows = {
    'name:quay': { source: 'Quay', text: 'الرصيف' },
    'stock:page/begin': { source: 'Begin', text: 'ابدأ' },
  };
  writeFileSync(test.info().outputPath('game.ar.translation.json'), JSON.stringify({ version: 1, locale: 'ar', rows }));
  execFileSync(process.execPath, ['dist/cli/fretboard.js', 'publish', story, '--locale', 'ar', '-o', game], {
    stdio: 'pipe',
  });
  await page.goto(pathToFileURL(game).href);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await button(page, 'ابدأ').click();
  await expect(place(page)).toHaveText('الرصيف');
  const left = async (name: string) => (await button(page, name).boundingBox())!.x;
  expect(await left('Menu')).toBeLessThan(await left('Undo'));
  expect(await left('west, no way seen')).toBeLessThan(await left('east'));
  // In a paragraph that ran from the right, the full stop would stand before the sentence.
  await play(page, 'jump');
  const [start, stop] = await page.getByText('Your feet leave the ground').evaluate(({ firstChild }) =>
    [0, firstChild!.textContent!.length - 1].map((at) => {
      const range = new Range();
      range.setStart(firstChild!, at);
      range.setEnd(firstChild!, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(start).toBeLessThan(stop);
});
