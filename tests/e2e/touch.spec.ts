import { sized } from '../support/thorough';
import { block, define, looks, person, room, story, thing, under } from '../support/tiny-stories';
import { aids, BRIEFLY, ending, PHONE, place, presented, publishFile, publishText, tap } from './support/published';
import { button, expect, expectAccessible, test, transcript } from './support/studio';

const WINS = {
  'first-light':
    'north. oilskin coat > open. iron key > take. south. Here: tower door > unlock with iron key. Here: tower door > open. Go: east. ' +
    'box of matches > take. up. Here: great lamp > More… > light',
  'the-salt-observatory':
    'north. Carrying: tea flask > With something… > give to… > caretaker. Here: brass key > take. ' +
    'door > With something… > unlock with… > brass key. door > open. Go: north. west. oil can > take. east. east. ' +
    'Here: lens cabinet > open. glass lens > take. Go: west. up. north. telescope > More… > mend. ' +
    'Here: shutter wheel > More… > oil. Do… > wish. telescope > More… > look through. Go: south. down. Map: Courtyard. Go: east. ' +
    'Here: telegraph key > More… > push',
  'soup-for-the-ferry':
    'Here: pump > More… > wash. Go: north. leek > take. east. stalk of lovage > take. west. south. west. turnip > take. ' +
    'Driftwood > More… > chop. east. south. onion > take. tuft of sea fennel > take. north. west. Driftwood > More… > chop. ' +
    'Driftwood > More… > chop. Driftwood > More… > chop. east. pot > More… > stir. Here: stove > More… > stoke. ' +
    'pot > More… > stir. pot > More… > stir. Go: south. bell > More… > ring',
  'the-missing-marrow':
    'Hester > talk to. 1 Leave it to me. south. Posy > ask about… > tea. east. east. Wilf > ask about… > marrow. ' +
    'west. west. north. Do… > wait. Hester > ask about… > Wilf. south. east. east. Wilf > ask about… > wheelbarrow. ' +
    '2 Posy saw you at dawn. Here: shed door > open. Go: north. marrow > take. south. west. west. north. ' +
    'Carrying: marrow > With something… > give to… > Hester',
};
const HOUSE =
  'create the Hall\n  a room\n  north to the Yard\n\n  A hat hangs here.\n\ncreate the Yard\n  a room\n\ncreate the hat\n  in the Hall\n';

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  for (const [sample, moves] of sized(Object.entries(WINS).slice(-1), Object.entries(WINS)))
    test(`${sample} is won by taps, and again by following the hints`, async ({ page }) => {
      await page.goto(publishFile(`samples/${sample}/${sample}.story`, undefined, ...BRIEFLY));
      await button(page, 'Begin').tap();
      await expectAccessible(page);
      await tap(page, moves);
      await expect(ending(page)).toContainText('Won on turn');
      await expect(ending(page)).not.toContainText('with hints');
      for (const part of [
        transcript(page).locator('.ending'),
        ending(page),
        ...(await ending(page).locator('li, button, .near-miss:not(:empty)').all()),
      ])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await expectAccessible(page);

      await page.emulateMedia({ colorScheme: 'dark' });
      await button(page, 'Play again').tap();
      const hint = transcript(page).locator('.turn').last().locator('.hint');
      for (let asked = 1; !(await ending(page).isVisible()); asked++) {
        expect(asked).toBeLessThan(150);
        await button(page, 'Hint').tap();
        await expect(hint).not.toContainText('Thinking…');
        if (asked === 3) await expectAccessible(page);
        if (await hint.getByRole('button').isVisible()) await hint.getByRole('button').tap();
      }
      await expect(ending(page)).toContainText(/Won on turn.*with hints/);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });

  test('menus keep a secret word, fit the screen, and lead from a greeting to the subjects', async ({ page }) => {
    const text = story(
      room('Hall', block('passage to the Vault', under('grammar', 'plugh'))),
      room('Vault'),
      thing('note', '', looks('Ask about the heron, and then try plugh.')),
      person('Bo'),
      define('topics for Bo', under('about "heron":', 'phrase say-it-flew')),
    );
    await page.goto(publishText(text));
    await tap(page, 'Begin');
    await page.getByLabel('Command').fill('plu');
    await expect(button(page, 'plugh')).toHaveCount(0);
    await page.getByLabel('Command').fill('');
    for (const menu of ['Do…', 'note > More…', 'note > More… > Other verbs…']) {
      await tap(page, menu);
      await expect(page.locator('.offers button').last()).toBeInViewport({ ratio: 1 });
      await button(page, 'Close').tap();
    }
    await tap(page, 'note > examine. Here: Bo > talk to. ask Bo about…. heron');
    await expect(transcript(page)).toContainText('It flew.');
    await tap(page, 'Go: west, no way seen');
    await expect(button(page, 'west, no way seen')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await tap(page, 'plugh');
    await expect(place(page)).toHaveText('Vault');
  });

  test('the map names only visited rooms, and each aid can be switched off', async ({ page }) => {
    const url = publishText(HOUSE);
    await page.goto(url);
    await tap(page, 'Begin. Map');
    await expect(page.locator('.map button')).toHaveText(['Hall']);
    await tap(page, 'Go: north. Map: Hall');
    await expect(place(page)).toHaveText('Hall');
    await expectAccessible(page);

    const none = { names: false, compass: false, inventory: false, steps: false, map: false };
    for (const [aid, tabs] of Object.entries({
      names: ['Here', 'Do…'],
      compass: ['Go'],
      inventory: ['Carrying'],
      map: ['Map'],
      steps: [],
    })) {
      await page.goto(presented(url, { touch: { ...none, [aid]: true }, hints: false }));
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await button(page, 'Begin').tap();
      await expect(transcript(page)).toContainText('A hat');
      await expect(aids(page).locator('.tabs button')).toHaveText(tabs);
      await expect(transcript(page).getByRole('button')).toHaveCount(aid === 'names' ? 2 : 0);
      await expect(button(page, 'Hint')).toHaveCount(0);
    }
  });
});

test('a name’s menu is worked by the keyboard, which gets the focus back', async ({ page }) => {
  await page.goto(publishText(HOUSE));
  await button(page, 'Begin').click();
  const name = button(transcript(page), 'hat').first();
  await name.press('Enter');
  await expect(button(page, 'examine')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(name).toBeFocused();
  await expect(page.locator('dialog')).toHaveCount(0);
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Carrying' })).toContainText('hat');
  await expect(name).toBeFocused();
});
