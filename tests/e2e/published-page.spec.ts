import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { FACES, THEMES } from '../../engine/export/presentation';
import {
  chooseFromMenu,
  ending,
  PHONE,
  place,
  presented,
  publishFile,
  publishText,
  watchSounds,
} from './support/published';
import { button, expect, expectAccessible, openFiles, openStudio, play, test, transcript } from './support/studio';

const FARM = `story
  title: Farm

create the Hall
  a room
  north to the Yard

create the Yard
  a room
  north to the Barn

  ${'Mud, and more mud. '.repeat(40).trim()}

  after entering it
    show image hen
    play music reel looping
  end after

create the Barn
  a room
  north to the Gate

  after entering it
    hide image
    stop music
  end after

create the Gate
  a room

  after entering it
    win
  end after

define image hen from "hen.svg"
define music reel from "reel.wav"
`;
const MEDIA = {
  'hen.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="900"><circle r="500"/></svg>',
  'reel.wav': 'RIFF',
};
const FIRST_LIGHT = 'samples/first-light/first-light.story';
const WIN = 'n. open coat. take key. s. unlock door with key. open door. e. take matches. u. light lamp';
const hen = (page: Page) => page.getByRole('img', { name: 'hen', exact: true });

async function expectScene(page: Page, pictures: number, sounds = pictures) {
  await expect(hen(page)).toHaveCount(pictures);
  if (pictures > 0) await expect(hen(page)).toBeInViewport({ ratio: 0.99 });
  await expect.poll(() => page.evaluate(() => (window as any).playing.size)).toBe(sounds);
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('a picture comes fully into view, and it and the music follow the state', async ({ page }) => {
    await page.addInitScript(watchSounds);
    await page.goto(publishText(FARM, MEDIA));
    await button(page, 'Begin').click();
    const steps = {
      'look. look. look. look. n': 1,
      undo: 0,
      'go north': 1,
      'save. n': 0,
      'undo. undo': 0,
      restore: 1,
      restart: 0,
      north: 1,
    };
    for (const [commands, count] of Object.entries(steps)) {
      await play(page, commands);
      await expectScene(page, count);
    }
    await page.reload();
    await button(page, 'Continue').click();
    await expectScene(page, 1);
    await button(page, 'Mute').click();
    await expectScene(page, 1, 0);
    await page.reload();
    await button(page, 'Continue').click();
    await button(page, 'Unmute').click();
    await expectScene(page, 1);
    await chooseFromMenu(page, 'Title');
    await expectScene(page, 0);
  });

  test('Start again asks first, and a hinted run is still marked after Continue', async ({ page }) => {
    await page.goto(publishText(FARM, MEDIA));
    await button(page, 'Begin').click();
    await play(page, 'hint. n');
    await page.reload();
    await button(page, 'Start again').click();
    await expect(page.getByRole('alert')).toContainText('lose the place');
    await expectAccessible(page);
    await button(page, 'Keep my place').click();
    await button(page, 'Continue').click();
    await expect(place(page)).toHaveText('Yard');
    await play(page, 'n. n');
    await expect(ending(page)).toContainText('with hints');
    await play(page, 'undo');
    await chooseFromMenu(page, 'Title');
    await button(page, 'Start again').click();
    await button(page, 'Yes, start again').click();
    await expect(place(page)).toHaveText('Hall');
  });

  test('Continue brings back undo, and the Menu asks before it starts again', async ({ page }) => {
    await page.goto(publishText(FARM, MEDIA));
    await button(page, 'Begin').click();
    await play(page, 'n. n');
    await page.reload();
    await button(page, 'Continue').click();
    await button(page, 'Undo').click();
    await expect(place(page)).toHaveText('Yard');
    await chooseFromMenu(page, 'Start again');
    await button(page, 'Keep my place').click();
    await expect(place(page)).toHaveText('Yard');
    await chooseFromMenu(page, 'Start again');
    await button(page, 'Yes, start again').click();
    await expect(place(page)).toHaveText('Hall');
  });

  test('every theme is legible in light and dark, with a face and a cover', async ({ page }) => {
    const url = publishText(FARM, MEDIA);
    const looks = new Set<string>();
    for (const [at, theme] of THEMES.entries()) {
      await page.goto(presented(url, { theme, face: FACES[at % FACES.length], cover: 'hen.svg' }));
      await expect(page.getByRole('img', { name: 'Cover' })).toBeInViewport({ ratio: 1 });
      await page.getByRole('button').first().click();
      await play(page, 'look');
      looks.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        await expectAccessible(page);
      }
    }
    expect(looks.size).toBe(THEMES.length);
  });
});

test('games on a disk keep their saves apart, and open a place from the first release', async ({ page }) => {
  const [one, other] = ['one/index.html', 'other/index.html'].map((name) => publishText(FARM, MEDIA, name));
  await page.goto(one);
  await button(page, 'Begin').click();
  await play(page, 'n. save');
  await page.goto(other);
  await button(page, 'Begin').click();
  await play(page, 'restore');
  await expect(place(page)).toHaveText('Hall');
  await page.evaluate(() => {
    const key = `fretboard.game.${JSON.stringify(['Farm', location.pathname.replace('index.html', '')])}`;
    const at = (room: string) => `{"format":"fretboard-save","version":1,"values":[["player.place","${room}"]]}`;
    localStorage.setItem(`${key}.place`, at('Barn'));
    localStorage.setItem(`${key}.save`, at('Yard'));
  });
  await page.reload();
  await button(page, 'Continue').click();
  await expect(place(page)).toHaveText('Barn');
  await play(page, 'restore');
  await expect(place(page)).toHaveText('Yard');
});

for (const how of ['throws', 'keeps nothing'])
  test(`a game does not claim to have saved where storage ${how}`, async ({ page }) => {
    await page.addInitScript((throws) => {
      Storage.prototype.setItem = () => {
        if (throws) throw new DOMException('No.', 'SecurityError');
      };
    }, how === 'throws');
    await page.goto(publishText(FARM, MEDIA));
    await button(page, 'Begin').click();
    await play(page, 'n. save');
    await expect(transcript(page)).toContainText('only until the page closes');
    await expect(page.getByRole('status')).toContainText('not keeping your place');
    await play(page, 'n. restore');
    await expect(place(page)).toHaveText('Yard');
    await expect(hen(page)).toHaveCount(1);
  });

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('a game shows its ending beside the score card', async ({ page }) => {
    await page.goto(publishFile(FIRST_LIGHT));
    await button(page, 'Begin').click();
    await expectAccessible(page);
    await play(page, WIN);
    for (const part of [transcript(page).locator('.ending'), ending(page), button(page, 'Play again')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test('the pane’s card leaves the ending’s text in view', async ({ page }) => {
    await openStudio(page, readFileSync(FIRST_LIGHT, 'utf8'));
    await play(page, `hint. ${WIN}`);
    await expect(ending(page)).toContainText('with hints');
    await expect(button(page, 'Play again')).toBeVisible();
    await expect(transcript(page).locator('.ending')).toBeInViewport({ ratio: 0.99 });
    await expect(ending(page)).toBeInViewport();
  });

  test('the pane shows the whole of a picture, and follows the state', async ({ page }) => {
    await page.addInitScript(watchSounds);
    await openStudio(page);
    await openFiles(page, { 'farm.story': FARM, ...MEDIA });
    await expect(transcript(page)).toContainText('Farm');
    for (const [commands, count] of Object.entries({ 'look. look. look. look. n': 1, n: 0, undo: 1, restart: 0 })) {
      await play(page, commands);
      await expectScene(page, count);
    }
  });
});
