import type { Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chooseFromMenu } from './support/published';
import {
  button,
  card,
  downloaded,
  expect,
  expectAccessible,
  fillIn,
  inspector,
  openFiles,
  readSource,
  selectCard,
  openStudio,
  play,
  test,
  transcript,
} from './support/studio';

const SALT = readFileSync('samples/the-salt-observatory/the-salt-observatory.story', 'utf8');
const START =
  'w. take rake. rake crust. take lens. n. e. give tea to man. take key. unlock door with key. open door. n. w. take oil. e';
const LIBRARY = 'e. read log. open cabinet. take glass lens. w';
const END = 'mend telescope. look through telescope. s. d. s. e. push telegraph key';

async function publish(page: Page, text: string) {
  await openStudio(page, text);
  await button(page, 'Publish').click();
  const { path, bytes } = await downloaded(page, () => button(page, 'Download the game').click());
  return { url: pathToFileURL(path).href, bytes };
}

test('a published game is small, shows the near miss, the ghost and routes, and keeps them', async ({
  page,
  browser,
}) => {
  const { url, bytes: withHints } = await publish(page, SALT);
  await page.getByRole('checkbox', { name: 'Hints', exact: true }).uncheck();
  const { bytes } = await downloaded(page, () => button(page, 'Download the game').click());
  expect(gzipSync(bytes).length).toBeLessThan(100_000);
  expect(gzipSync(withHints).length).toBeLessThan(181_000);

  await page.goto(url);
  await expect(button(page, 'Begin')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Begin').click();
  await play(page, START);
  await page.reload();
  await button(page, 'Continue').click();
  await play(page, `e. open cabinet. take glass lens. w. u. n. oil wheel. ${END}`);
  const scoreCard = page.getByRole('region', { name: 'Score card' });
  await expect(scoreCard.locator('.near-miss')).toContainText(/^5 /);
  await expect(scoreCard).toContainText('90 of 105 points, and 2 of 3 stars');
  await expectAccessible(page);

  await button(page, /^Show me one of/).click();
  await button(page, 'Skip to the end').click();
  await expect(scoreCard).toContainText(
    /3 of 3 stars.*Your best: 90.*in all your runs: 0 of.*a three-star win still to find/,
  );
  const shown = (await transcript(page).getByText(/^> /).allTextContents()).map((line) => line.slice(2));
  await button(page, 'Play again').click();
  await play(page, shown.join('. '));
  await expect(scoreCard).toContainText(/in all your runs: 1 of.*✓/);
  await page.reload();
  await expect(page.getByRole('group', { name: 'Routes' })).toContainText(/in all your runs: 1 of.*✓/);

  const phone = await (
    await browser.newContext({ viewport: { width: 380, height: 720 }, colorScheme: 'dark' })
  ).newPage();
  await phone.addInitScript(() => {
    for (const method of ['getItem', 'setItem', 'removeItem'] as const)
      Storage.prototype[method] = () => {
        throw new DOMException('No.', 'SecurityError');
      };
  });
  await phone.goto(url);
  await button(phone, 'Begin').click();
  await play(phone, `${START}. save. ${LIBRARY}. u. n. oil wheel. wish. ${END}`);
  await expect(phone.getByRole('region', { name: 'Score card' })).toContainText('100 of 105 points, and 3 of 3 stars');
  await expectAccessible(phone);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  await phone.close();
});

test('an author’s text stays text', async ({ page }) => {
  const text = '</script> <!-- $& <img src=x onerror=alert(1)>';
  const { url } = await publish(
    page,
    `story\n  title: ${text}\n  use scoring\n    rank "${text}" at 0\n\ncreate the Hall\n  a room\n\n  ${text}\n`,
  );
  await expect(card(page, 'Hall')).toHaveCount(1);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await page.goto(url);
  await expect(page).toHaveTitle(text);
  await button(page, 'Begin').click();
  await expect(page.getByText(text)).toHaveCount(3);
});

test('imported files are edited in the graphs, and sounds and images play in the pane and in the game', async ({
  page,
}) => {
  await page.addInitScript(() => {
    (window as any).heard = [];
    HTMLMediaElement.prototype.play = async function () {
      (window as any).heard.push(this.src.split(':')[0]);
    };
  });
  await openStudio(page);
  await openFiles(page, {
    'farm.story':
      'create the Hall\n  a room\n  north to the Yard\n\nimport "yard"\n\ndefine image hen from "hen.png"\ndefine sound cluck from "cluck.wav"\n',
    'yard.chord':
      'create the Yard\n  a room\n\n  after entering it\n    show image hen\n    play sound cluck\n  end after\n',
    'hen.png': readFileSync('docs/images/world.png'),
    'cluck.wav': 'RIFF',
  });
  await selectCard(page, 'Yard');
  await fillIn(inspector(page), { Description: 'Muddy.' });
  await expect.poll(() => readSource(page, 'yard.chord')).toContain('  a room\n\n  Muddy.\n');
  const expectMedia = async (scheme: string) => {
    await play(page, 'north');
    await expect(page.getByRole('img', { name: 'hen', exact: true })).toHaveJSProperty(
      'naturalWidth',
      readFileSync('docs/images/world.png').readUInt32BE(16),
    );
    expect(await page.evaluate(() => (window as any).heard)).toEqual([scheme]);
  };
  await expectMedia('blob');
  await button(page, 'Publish').click();
  await page.goto(pathToFileURL((await downloaded(page, () => button(page, 'Download the game').click())).path).href);
  await button(page, 'Begin').click();
  await expectMedia('data');
});

test('two games on one host keep separate saves', async ({ page }) => {
  const { bytes } = await publish(
    page,
    'create the Hall\n  a room\n  north to the Yard\n\ncreate the Yard\n  a room\n',
  );
  await page.context().route('**/games/*', (route) => route.fulfill({ body: bytes, contentType: 'text/html' }));
  await page.goto('games/one.html');
  await button(page, 'Begin').click();
  await play(page, 'north. save');
  const told = await downloaded(page, () => chooseFromMenu(page, 'Transcript'));
  expect(String(told.bytes)).toMatch(/> north\s+Yard/);
  await page.goto('games/two.html');
  await button(page, 'Begin').click();
  await play(page, 'restore');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hall');
  await page.goto('games/one.html');
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Yard');
});
