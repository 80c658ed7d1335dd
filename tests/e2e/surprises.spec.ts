import type { Page } from '@playwright/test';
import { write } from './support/canvas';
import {
  button,
  card,
  choose,
  expect,
  expectAccessible,
  expectSource,
  fillIn,
  inspector,
  openFiles,
  openStudio,
  readSource,
  runCommand,
  selectCard,
  submit,
  test,
  transcript,
} from './support/studio';

const HOUSE = `story
  title: House

create the Hall
  a room
  north to the Pantry through the oak door
  east to the Yard

  Bare boards.

create the Pantry
  a room

create the Yard
  a room

create the player
  starts in the Hall

create the oak door
  a door, lockable

create the box of matches
  in the Hall
  states: dry, damp

  after taking it
    change it to damp
  end after

define phrase drip
  Drip.
end phrase
`;

const dialog = (page: Page) => page.getByRole('dialog');
const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });
const picker = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const highlighted = (page: Page) => page.getByRole('listbox').getByRole('option', { selected: true });
const heading = (page: Page, name: string) => inspector(page).getByRole('heading', { level: 2, name, exact: true });

async function expectUnchanged(page: Page) {
  await page.evaluate('fretboard.settled().then(() => fretboard.settled())');
  expect(await readSource(page)).toBe(HOUSE);
}

/** Opens the house, and chooses something in the outline. */
async function inspect(page: Page, name: string) {
  await openStudio(page, HOUSE);
  await button(inspector(page), name).click();
  await expect(heading(page, name)).toBeVisible();
}

test('a picker takes its best match, cancels when it is left, and creates only by “New”', async ({ page }) => {
  await inspect(page, 'oak door');
  await button(inspector(page), 'lockable').click();
  const key = picker(page, 'Key');
  for (const ending of ['Enter', 'Tab']) {
    await key.fill('mat');
    await expect(highlighted(page)).toContainText('box of matches');
    await key.press(ending);
    await expectSource(page, 'lockable with the box of matches');
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => readSource(page)).toBe(HOUSE);
    await expect(key).toHaveValue('');
  }
  await key.fill('mat');
  await inspector(page).getByRole('heading', { level: 2 }).click();
  await expect(key).toHaveValue('');
  await key.fill('zither');
  await key.press('Tab');
  await expectUnchanged(page);
  await key.fill('mat');
  await expect(highlighted(page)).toBeVisible();
  await key.press('ArrowDown');
  await expect(highlighted(page)).toContainText('New thing');
  await key.press('Enter');
  await expectSource(page, 'create the mat\n');
});

test('a picker in a dialog takes its best match, and a search is never submitted', async ({ page }) => {
  await inspect(page, 'Yard');
  await button(inspector(page), 'Add an exit').click();
  await fillIn(dialog(page).first(), { Direction: 'northwest' });
  const to = picker(page, 'To');
  await to.fill('Pant');
  await expect(highlighted(page)).toHaveText('Pantry');
  await button(page, 'Add').last().focus();
  await page.keyboard.press('Enter');
  await expect(to).toBeFocused();
  await expectUnchanged(page);
  await to.press('Enter');
  await expect(to).toHaveValue('Pantry');
  await to.press('Enter');
  await expectSource(page, 'northwest to the Pantry');
});

test('undo takes back a field’s typing first, and then the story’s last step', async ({ page }) => {
  await inspect(page, 'box of matches');
  await picker(page, 'Add a trait').fill('scen');
  await page.keyboard.press('Enter');
  await expectSource(page, 'scenery');
  for (const field of [picker(page, 'Add a trait'), inspector(page).getByLabel('Also called')]) {
    await field.fill('box');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(field).toHaveValue('');
    expect(await readSource(page)).toContain('scenery');
  }
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => readSource(page)).toBe(HOUSE);
  for (const place of [inspector(page).getByLabel('Kind'), page.locator('#play-command')]) {
    await place.press('ControlOrMeta+Shift+z');
    await expectSource(page, 'scenery');
    await place.press('ControlOrMeta+z');
    await expect.poll(() => readSource(page)).toBe(HOUSE);
  }
});

test('a new variant takes all that is typed at once', async ({ page }) => {
  await inspect(page, 'drip');
  await button(inspector(page), 'Add a variant').click();
  await page.keyboard.type('A drop falls.');
  await expectSource(page, '  Drip.\nor\n  A drop falls.\nend phrase');
});

test('Delete works from the outline and not from the play pane, and says what went', async ({ page }) => {
  await inspect(page, 'Pantry');
  await button(page, 'Restart').focus();
  for (const key of ['Backspace', 'Delete', 'ControlOrMeta+d']) await page.keyboard.press(key);
  await expectUnchanged(page);
  await button(page, 'Outline').click();
  await button(inspector(page), 'Yard').click();
  await expect(heading(page, 'Yard')).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(notices(page)).toContainText(
    'Deleted the room “Yard”. With it went the exit “east to the Yard” from Hall.',
  );
  await button(notices(page), 'Undo').click();
  await expect.poll(() => readSource(page)).toBe(HOUSE);

  // The key comes before the canvas can have heard of the click.
  await selectCard(page, 'Hall');
  await expect(card(page, 'Hall')).toHaveClass(/chosen/);
  await card(page, 'Yard').evaluate((yard: HTMLElement) => {
    yard.click();
    yard.dispatchEvent(new KeyboardEvent('keydown', { key: 'F2', bubbles: true }));
  });
  await page.keyboard.type('Court\n');
  await expect.poll(() => readSource(page)).toBe(HOUSE.replaceAll('Yard', 'Court'));
});

test('a double click on a rule’s Delete spares its owner', async ({ page }) => {
  await inspect(page, 'box of matches');
  await button(inspector(page), /^after taking/).click();
  await expect(inspector(page).getByLabel('Runs')).toBeVisible();
  await button(inspector(page), 'Delete').click();
  await expect(heading(page, 'box of matches')).toBeVisible();
  await button(inspector(page), 'Delete').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(notices(page)).toContainText(
    'Deleted the rule “When the player takes the box of matches” from box of matches.',
  );
  await page.evaluate('fretboard.settled().then(() => fretboard.settled())');
  expect(await readSource(page)).toBe(HOUSE.replace(/\n {2}after taking.*end after\n/s, ''));
});

test('an exit is shown and turned as the room that it was opened from has it', async ({ page }) => {
  await inspect(page, 'Yard');
  await button(inspector(page), 'west Hall').click();
  const direction = inspector(page).getByLabel('Direction');
  await expect(direction).toHaveValue('west');
  await expect(button(inspector(page), 'part of Yard')).toBeVisible();
  await direction.selectOption('up');
  await expectSource(page, 'down to the Yard');
  await page.evaluate('fretboard.settled()');
  await expect(direction).toHaveValue('up');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(direction).toHaveValue('west');
});

test('a step that cannot go in a rule says why', async ({ page }) => {
  await inspect(page, 'box of matches');
  await button(inspector(page), /^after taking/).click();
  await button(inspector(page), 'Add a step').click();
  await dialog(page).getByRole('combobox').fill('Require');
  await expect(dialog(page)).toContainText('Require cannot go here. Only an “on” rule can stop an action');
  await expect(dialog(page)).not.toContainText('Nothing matches');
});

test('a new score shows its owner, which can be changed', async ({ page }) => {
  await inspect(page, 'Yard');
  await runCommand(page, 'Add a score');
  await expect(picker(page, 'Owner')).toHaveValue('Yard');
  await expectAccessible(page);
  await choose(picker(page, 'Owner'), 'Pantry');
  await submit(page, { Name: 'fed' });
  await expectSource(page, 'create the Pantry\n  a room\n  score fed worth 5');
});

test('a new region takes the selected rooms, in one step', async ({ page }) => {
  await openStudio(page, HOUSE);
  await selectCard(page, 'Yard');
  await card(page, 'Pantry')
    .locator('strong')
    .first()
    .click({ modifiers: ['Shift'] });
  await runCommand(page, 'Add a region');
  await expect(
    dialog(page).getByRole('checkbox', { name: /Put “(Yard|Pantry)” and “(Yard|Pantry)” in it/ }),
  ).toBeChecked();
  await submit(page, { Name: 'Back' });
  for (const room of ['Yard', 'Pantry']) expect(await readSource(page)).toContain(`  containing the ${room}\n`);
  await button(page, 'Undo: Add a region').click();
  await expect.poll(() => readSource(page)).toBe(HOUSE);
});

test('a chapter is asked for by its title, and known by it', async ({ page }) => {
  await openStudio(page, HOUSE);
  await runCommand(page, 'Add an arc');
  const inYard = { 'Kind of condition': 'visited', Room: 'the Yard' };
  await submit(page, { Name: 'supper', ...inYard });
  await runCommand(page, 'Add a chapter');
  await expect(dialog(page).getByLabel('Title')).toBeFocused();
  await page.keyboard.type('The Locked Study');
  await submit(page, inYard);
  await expectSource(page, 'chapter the-locked-study "The Locked Study"');
  await button(inspector(page), 'part of supper').click();
  await expect(button(inspector(page), 'The Locked Study')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('locked');
  await expect(dialog(page).getByRole('option').first()).toContainText('The Locked Study');
});

test('a state lists what uses it', async ({ page }) => {
  await inspect(page, 'box of matches');
  await inspector(page).getByText('“damp” is used by').click();
  await button(inspector(page), /change it to damp/).click();
  await expect(inspector(page).getByLabel('State', { exact: true })).toHaveValue('damp');
});

test('a new story asks only for a title, and can be converted to Chord 4.2', async ({ page }) => {
  await openStudio(page);
  await runCommand(page, 'New story');
  await expect(dialog(page).locator('input, select')).toHaveCount(1);
  await submit(page, { Title: 'Fresh' });
  await expect(card(page, 'First Room')).toBeVisible();
  await runCommand(page, 'Export or convert');
  await dialog(page).getByText('Chord 4.2').first().click();
  await button(page, 'Convert this project').click();
  await expect(notices(page)).toContainText('The project is now in Chord 4.2');
  await button(inspector(page), 'Fresh').click();
  await expect(inspector(page).getByText('chord 4.2', { exact: true })).toBeVisible();
});

test('the guide ticks only what was done, and covers nothing', async ({ page }) => {
  await openStudio(page, HOUSE);
  await runCommand(page, 'Show the first-steps guide');
  const guide = page.getByRole('region', { name: 'First steps' });
  const expectTicks = (marks: string) => expect(guide.locator('.tick')).toHaveText([...marks]);
  await selectCard(page, 'Yard');
  await expect(heading(page, 'Yard')).toBeVisible();
  await fillIn(inspector(page), { Description: 'Mud.' });
  await expectSource(page, 'Mud.');
  await expectTicks('○○○○○');
  await button(guide, /Rewrite the room/).click();
  await write(page, ' Waxed.');
  await expect(transcript(page)).toContainText('Waxed.');
  await button(guide, /Play a turn/).click();
  await expectTicks('✓✓○○○');
  const [fields, steps] = [await page.locator('.inspector').boundingBox(), await guide.boundingBox()];
  expect(fields!.y + fields!.height).toBeLessThanOrEqual(steps!.y);
  for (const step of [/can be won/, /as a chart/, /pacing/]) await button(guide, step).click();
  await expectTicks('✓✓✓✓✓');
});

test('the source moves “or” and “end” out to their block, and leaves prose where it is', async ({ page }) => {
  await openStudio(page, HOUSE);
  await button(page, 'Source').click();
  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('\ndefine phrase sky, cycling\norange\nor\nend of day\nend phrase\n', { delay: 20 });
  await expect
    .poll(() => readSource(page))
    .toBe(`${HOUSE}\ndefine phrase sky, cycling\n  orange\nor\n  end of day\nend phrase\n`);
});

test('the browser reads a story that was saved in Windows-1252', async ({ page }) => {
  await openStudio(page);
  await openFiles(page, { 'old.story': Buffer.from(HOUSE.replace('Bare boards.', '\x93Caf\xe9\x94'), 'latin1') });
  await expectSource(page, '“Café”');
});

test('a number is taken where a picker lists names', async ({ page }) => {
  const trait =
    'define trait worn-down\n  data\n    dents: number\n\n  after pushing it\n    set its dents to 1\n  end after\nend trait\n';
  await openStudio(page, `${HOUSE}\n${trait}`);
  await button(inspector(page), 'worn-down').click();
  await button(inspector(page), /^after pushing/).click();
  await button(inspector(page), /^set its dents/).click();
  await picker(page, 'Value').fill('12');
  await picker(page, 'Value').blur();
  await expectSource(page, 'set its dents to 12');
});

test.describe('before its code has arrived', () => {
  async function holdCode(page: Page) {
    let release!: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(/assets\/rest-.*\.js$/, (route) => released.then(() => route.continue()));
    return release;
  }

  test('the palette keeps what is typed, and gives the focus back', async ({ page }) => {
    const release = await holdCode(page);
    await openStudio(page);
    await page.locator('#play-command').focus();
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('nets hang from\n');
    release();
    await expect(heading(page, 'Net Loft')).toBeVisible();
    await expect(page.locator('#play-command')).toBeFocused();
    await expect(page.locator('#play-command')).toHaveValue('');
  });

  test('an Add dialog keeps what is typed', async ({ page }) => {
    const release = await holdCode(page);
    await openStudio(page);
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('>Add a room\nCold Store\n');
    release();
    await expectSource(page, 'create the Cold Store\n');
  });
});
